import type { Activation, Feature } from '../engine/feature.ts';
import type { Combatant } from '../engine/world.ts';
import { type CommandOf, HEALTH_BANDS, type Id, type Square } from '../model/index.ts';
import { checkCommand } from '../rules/commands.ts';
import { usesLeft } from '../rules/creatures/use-counts.ts';
import { usableBy } from '../rules/creatures/uses.ts';
import { feetTo } from '../rules/space/scene.ts';
import { sees } from '../rules/space/sight.ts';
import { cannot } from '../rules/turns/economy.ts';
import { appraise } from './appraisal.ts';
import { clustersOf } from './areas.ts';
import { remembered } from './memory.ts';
import type { Choice, Reading } from './reading.ts';

/** In hit points: the least for which it uses a feature, and one that it may want later. */
const [WORTHWHILE, WORTH_A_USE] = [0.3, 1.5];

/** Some of those in an area will dive clear. */
const AFTER_DIVES = 0.6;

const MOST_TARGETS = 3;

interface Aim {
  target?: Id | Square;
  /** The opponent against whom the gain is measured. */
  reference: Combatant;
  /** All that the worth depends on, besides the user. */
  key: string;
}

/** A creature's effects, gear and wounds, in the detail that an appraisal needs. */
function stateOf({ tactician: { matchups } }: Reading, who: Combatant): string {
  const { key, maxHp } = matchups.profileOf(who);
  return `${key}.${Math.ceil((who.now.hp / maxHp) * HEALTH_BANDS)}${who.now.tempHp > 0 ? '+' : ''}`;
}

function aimsOf(reading: Reading, { target }: Activation, reference: Combatant): Aim[] {
  const { who, targets, allies, foes } = reading;
  if (!target) {
    const near = [foes.map((foe) => foe.who), allies].map(
      (side) => side.filter((one) => feetTo(who, one) <= 10).length,
    );
    return [{ reference, key: `${near}` }];
  }
  if (target.is === 'square' && target.radius && reading.terrain)
    return clustersOf(reading, target.radius)
      .slice(0, MOST_TARGETS)
      .map(({ at, caught }) => ({ target: at, reference, key: `${caught.length}` }));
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
    ...opponents.map((other) => ({ target: other.id, reference: other, key: `${stateOf(reading, other)}|${layout}` })),
    ...friends.map((friend) => ({ target: friend.id, reference, key: stateOf(reading, friend) })),
  ];
}

const isAffordable = (who: Combatant, feature: Feature, { cost, asAttack, despite }: Activation): boolean =>
  feature.automated && usesLeft(who, feature) > 0 && (!!asAttack || !cannot(who, cost, despite));

/** Each use of a feature that would do some good. `reference` is whom it would attack, and `hasShot` whether it can. */
export function featureChoices(reading: Reading, reference: Combatant, hasShot: boolean): Choice[] {
  const { who, tactician } = reading;
  return usableBy(who).flatMap(({ feature }) => {
    const { use } = feature;
    if (!use || !isAffordable(who, feature, use)) return [];
    const circumstances = `${feature.id}|${stateOf(reading, who)}|${who.now.spent.action}|${hasShot}`;
    return aimsOf(reading, use, reference).flatMap(({ target, reference: against, key }): Choice[] => {
      const command: CommandOf<'use'> = { do: 'use', by: who.id, feature: feature.id, ...(target && { target }) };
      const known = `${circumstances}|${key}`;
      if (!tactician.appraisals.has(known) && checkCommand(who.world, command)) return [];
      const worth =
        remembered(tactician.appraisals, known, () => appraise(reading, command, against, hasShot)) *
        (use.target?.is === 'square' ? AFTER_DIVES : 1);
      return worth >= (feature.uses ? WORTH_A_USE : WORTHWHILE) ? [{ plan: 'feature', worth, command }] : [];
    });
  });
}
