import { sum } from '../../engine/dice.ts';
import type { Activation } from '../../engine/features/activation.ts';
import type { Bearer } from '../../engine/features/feature.ts';
import type { Combatant } from '../../engine/world.ts';
import type { CommandOf, Id, Square } from '../../model/index.ts';
import { outOfUses } from '../../rules/creatures/use-counts.ts';
import { usableBy } from '../../rules/creatures/uses.ts';
import { given } from '../../rules/rule.ts';
import { sees } from '../../rules/sight/sight.ts';
import { feetTo } from '../../rules/space/scene.ts';
import { cannot } from '../../rules/turns/economy.ts';
import { appraise } from '../appraisal.ts';
import { refusalTo } from '../legality.ts';
import { remembered } from '../memory.ts';
import type { Choice, Reading } from '../reading.ts';
import { clustersOf } from './areas.ts';

/** In hit points: the least for which it uses a feature, and one that it may want later. */
const [WORTHWHILE, WORTH_A_USE] = [0.3, 1.5];

/** Some of those in an area will dive clear. */
const AFTER_DIVES = 0.6;

const [MOST_TARGETS, MOST_OPTIONS] = [3, 6];

/** After so many tries, it stops trying out a kind of use that has never helped. */
const MOST_LETDOWNS = 4;

interface Use extends Choice {
  command: CommandOf<'use'>;
}

interface Aim {
  target?: Id | Square;
  /** The opponent against whom the gain is measured. */
  reference: Combatant;
  /** All that the worth depends on, besides the user. */
  key: string;
  /** The same, roughly: a foe, an area, or a friend who is so badly hurt. */
  kind: string;
}

function woundsOf({ tactician: { matchups } }: Reading, who: Combatant): string {
  const { hp, tempHp } = who.now;
  return `${Math.ceil((hp / matchups.profileOf(who).maxHp) * 2)}${tempHp > 0 ? '+' : ''}`;
}

/** A creature's effects, gear and wounds, in the detail that an appraisal needs. */
const stateOf = (reading: Reading, who: Combatant): string =>
  `${reading.tactician.matchups.profileOf(who).key}.${woundsOf(reading, who)}`;

function aimsOf(reading: Reading, { target }: Activation, reference: Combatant): Aim[] {
  const { who, targets, allies, foes } = reading;
  if (!target) {
    const near = [foes.map((foe) => foe.who), allies].map(
      (side) => side.filter((one) => feetTo(who, one) <= 10).length,
    );
    return [{ reference, key: `${near}`, kind: `${woundsOf(reading, who)} ${near[0] ? 'close' : 'clear'}` }];
  }
  if (target.is === 'square' && target.radius && reading.terrain)
    return clustersOf(reading, target.radius)
      .slice(0, MOST_TARGETS)
      .map(({ at, caught }) => ({ target: at, reference, key: `${caught.length}`, kind: 'area' }));
  const isInRange = (other: Combatant): boolean => feetTo(who, other) <= target.range;
  const opponents = targets
    .toSorted((a, b) => b.priority - a.priority)
    .map((foe) => foe.who)
    .filter((other) => isInRange(other) && sees(who, other))
    .slice(0, MOST_TARGETS);
  // The shape of such an area is the feature's own affair, so it is tried out afresh wherever anyone stands.
  const layout = target.is === 'square' ? [who, ...allies, ...foes.map((foe) => foe.who)].map(({ now }) => now.at) : '';
  const friends = target.is === 'square' ? [] : [who, ...allies.filter(isInRange)];
  return [
    ...opponents.map((other) => ({
      target: other.id,
      reference: other,
      key: `${stateOf(reading, other)}|${layout}`,
      kind: `${other.sheet.is === 'npc' && other.sheet.npc}`,
    })),
    ...friends.map((friend) => ({
      target: friend.id,
      reference,
      key: stateOf(reading, friend),
      kind: woundsOf(reading, friend),
    })),
  ];
}

export const usableNow = (who: Combatant): Bearer[] =>
  usableBy(who, (feature) => feature.automated && !outOfUses(who, feature));

const isAffordable = (who: Combatant, { cost, asAttack, despite, asks }: Activation): boolean =>
  !asks && (!!asAttack || !cannot(who, cost, despite));

/** Each option of its first menu, as many times over as it can be picked. Other menus keep their first. */
function picksFrom({ menus: [menu] = [] }: Activation): (Id[] | undefined)[] {
  if (!menu) return [undefined];
  return menu.options
    .slice(0, MOST_OPTIONS)
    .map(({ id, repeats }) => Array<Id>(repeats ? (menu.count ?? 1) : 1).fill(id));
}

/** A feature that takes several creatures is given all those on whom it would do some good, the best first. */
function gathered(uses: readonly Use[], count: number): Use[] {
  const [best, ...rest] = uses.toSorted((a, b) => b.worth - a.worth);
  if (!best || count === 1) return [...uses];
  const others = rest.filter(({ command }) => `${command.choices}` === `${best.command.choices}`).slice(0, count - 1);
  const also = others.flatMap(({ command: { target } }) => (typeof target === 'string' ? [target] : []));
  const worth = sum([best, ...others].map((one) => one.worth));
  return also.length > 0 ? [{ ...best, worth, command: { ...best.command, also } }, ...uses] : [...uses];
}

/** Each use of a feature that would do some good. `reference` is whom it would attack, and `hasShot` whether it will. */
export function featureChoices(
  reading: Reading,
  reference: Combatant,
  hasShot: boolean,
  used: ReadonlySet<Id>,
): Choice[] {
  const { who, tactician } = reading;
  return usableNow(who).flatMap(({ feature }) => {
    const { use } = feature;
    if (!use || used.has(feature.id) || !isAffordable(who, use)) return [];
    // What can also be declared with an attack is left until there is one to declare it with.
    if (feature.declare && use.cost !== 'action') return [];
    const circumstances = `${feature.id}|${stateOf(reading, who)}|${who.now.spent.action}|${hasShot}`;
    const uses = aimsOf(reading, use, reference).flatMap(({ target, reference: against, key, kind }) =>
      picksFrom(use).flatMap((choices): Use[] => {
        const rough = `${who.id}|${feature.id}|${choices}|${kind}|${who.now.spent.action}|${hasShot}`;
        const letdowns = tactician.letdowns.get(rough) ?? 0;
        if (letdowns >= MOST_LETDOWNS) return [];
        const command: Use['command'] = { do: 'use', by: who.id, feature: feature.id, ...given({ target, choices }) };
        const known = `${circumstances}|${key}|${choices}`;
        if (!tactician.appraisals.has(known) && refusalTo(who, command)) return [];
        const worth = remembered(tactician.appraisals, known, () => {
          const found = appraise(reading, command, against, hasShot) * (use.target?.is === 'square' ? AFTER_DIVES : 1);
          tactician.letdowns.set(rough, found >= WORTHWHILE ? Number.NEGATIVE_INFINITY : letdowns + 1);
          return found;
        });
        return worth >= WORTHWHILE ? [{ plan: 'feature', worth, command }] : [];
      }),
    );
    const isScarce = !!feature.spends || (!!feature.uses && !('per' in feature.uses && feature.uses.per === 'turn'));
    return gathered(uses, use.target?.count ?? 1).filter(({ worth }) => !isScarce || worth >= WORTH_A_USE);
  });
}
