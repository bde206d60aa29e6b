import type { Activation, Aimed, Bearer, Cost, Feature } from '../../engine/feature.ts';
import { featuresOf } from '../../engine/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, required } from '../../engine/world.ts';
import { fitsIn, spaceAt } from '../../geometry/grid.ts';
import type { CommandOf, Id } from '../../model/index.ts';
import { attackCost, countAttack, SPECIAL } from '../attacks/attack-action.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { battlefieldOf } from '../space/battlefield.ts';
import { sceneOf, spaceOf } from '../space/scene.ts';
import { cannot, hinderedFrom, spend } from '../turns/economy.ts';
import { carriedBy } from './gear.ts';

export function usesLeft(who: Combatant, { id, uses }: Feature): number {
  if (!uses) return Number.POSITIVE_INFINITY;
  return Math.max(0, ('count' in uses ? uses.count : 1) - (who.now.used[id] ?? 0));
}

export function spendUse(play: Play, who: Combatant, { id, uses }: Feature): void {
  if (uses) play.change(who, (it) => Object.assign(it.used, { [id]: (it.used[id] ?? 0) + 1 }));
}

export const outOfUses = (who: Combatant, feature: Feature): Refusal =>
  unless(
    usesLeft(who, feature) > 0,
    feature.uses && 'recharge' in feature.uses
      ? `${feature.name} has not recharged.`
      : `${who.name} has no use of ${feature.name} left.`,
  );

function restore(play: Play, who: Combatant, isRestored: (feature: Feature) => boolean): void {
  for (const id of Object.keys(who.now.used).sort()) {
    const feature = play.content.features.get(id);
    if (feature && isRestored(feature)) play.change(who, (it) => delete it.used[id]);
  }
}

const RESTORED_BY = { turn: ['turn'], short: ['turn', 'short-rest'], long: ['turn', 'short-rest', 'long-rest'] };

export function restoreUses(play: Play, who: Combatant, after: keyof typeof RESTORED_BY): void {
  restore(
    play,
    who,
    ({ uses }) => !!uses && ('per' in uses ? RESTORED_BY[after].includes(uses.per) : after !== 'turn'),
  );
}

export function rollToRecharge(play: Play, who: Combatant): void {
  restore(play, who, ({ name, uses }) => {
    if (!uses || !('recharge' in uses)) return false;
    const [face = 0] = play.roll(who, `recharging ${name}`, 6).faces;
    tell(
      play,
      words`${who} rolls ${face}: ${name} ${face >= uses.recharge ? 'recharges' : 'does not recharge'}.`,
      null,
    );
    return face >= uses.recharge;
  });
}

/** Offers an optional feature, if it can be paid for. Pays for it and gives true if it is taken. */
export function offer(
  play: Play,
  { self, feature }: Bearer,
  question: string,
  cost: 'reaction' | 'none' = 'none',
): boolean {
  if (usesLeft(self, feature) === 0 || (cost === 'reaction' && cannot(self, 'reaction'))) return false;
  const [answer] = play.ask({ title: feature.name, lines: [question], asked: [{ who: self, offer: feature.id }] });
  if (!answer?.take) return false;
  if (cost === 'reaction') spend(play, self, 'reaction');
  spendUse(play, self, feature);
  tell(play, words`${self} uses ${feature.name}.`);
  return true;
}

/** The features that have a button, those of its gear among them. */
export function usableBy(who: Combatant): Bearer[] {
  const riders = carriedBy(who)
    .flatMap(({ item }) => item.riders ?? [])
    .flatMap((id) => who.world.content.features.get(id) ?? []);
  const all = [...featuresOf(who), ...riders.map((feature) => ({ self: who, feature }))];
  return all.filter(({ feature }, place) => feature.use && all.findIndex((one) => one.feature === feature) === place);
}

function activationOf(who: Combatant, id: Id): Bearer & Required<Pick<Feature, 'use'>> {
  const refusal = `${who.name} has no such feature to use.`;
  const bearer = required(
    usableBy(who).find(({ feature }) => feature.id === id),
    refusal,
  );
  return { ...bearer, use: required(bearer.feature.use, refusal) };
}

function aimOf(who: Combatant, { feature, target }: CommandOf<'use'>): Aimed {
  const wanted = activationOf(who, feature).use.target;
  if (!wanted) return {};
  const given = required(target, `Choose a ${wanted.is} first.`);
  if (typeof given !== 'string')
    return required(wanted.is === 'square' ? { square: given } : undefined, 'Choose a creature, not a square.');
  const other = combatant(who.world, given);
  return { target: other, square: other.now.at };
}

const priceOf = (who: Combatant, { cost, asAttack }: Activation): Cost => (asAttack ? attackCost(who, SPECIAL) : cost);

/** The usual check of a cost knows of no exceptions, so a use that has one is checked and paid for here. */
const isExcepted = ({ anyTime, despite }: Activation): boolean => !!(anyTime || despite);

function cannotPay(who: Combatant, use: Activation): Refusal {
  if (!isExcepted(use)) return undefined;
  return use.anyTime ? hinderedFrom(who, use.cost, use.despite) : cannot(who, priceOf(who, use), use.despite);
}

export const featureRules: CreatureRules<'use' | 'set-standing'> = {
  use: {
    cost(who, { feature }) {
      const { use } = activationOf(who, feature);
      return isExcepted(use) ? undefined : priceOf(who, use);
    },
    check(who, command) {
      const { use, ...bearer } = activationOf(who, command.feature);
      const aim = aimOf(who, command);
      const space = aim.target ? spaceOf(aim.target) : aim.square && spaceAt(aim.square);
      const range = use.target?.range ?? 0;
      const isHere = space && fitsIn(space, sceneOf(who)) && (aim.target ?? who).now.scene === who.now.scene;
      const isInRange = !space || (isHere && (command.ruling?.feet ?? battlefieldOf(who).feet(who, space)) <= range);
      return (
        cannotPay(who, use) ??
        outOfUses(who, bearer.feature) ??
        unless(isInRange, `${bearer.feature.name} reaches ${range} ft.`) ??
        use.check?.({ ...bearer, ...aim })
      );
    },
    run(play, who, command) {
      const { use, ...bearer } = activationOf(who, command.feature);
      const { feature } = bearer;
      const aim = aimOf(who, command);
      if (use.despite && !use.anyTime) spend(play, who, priceOf(who, use));
      if (use.asAttack) countAttack(play, who, SPECIAL);
      spendUse(play, who, feature);
      tell(
        play,
        aim.target ? words`${who} uses ${feature.name} on ${aim.target}.` : words`${who} uses ${feature.name}.`,
      );
      use.run({ ...bearer, ...aim, play });
      if (!feature.automated) tell(play, words`For the GM to rule: ${feature.summary}`, null);
    },
  },

  'set-standing': {
    run: (play, who, { offer: id, answer }) =>
      play.change(who, (it) =>
        answer === 'ask' ? delete it.standing[id] : Object.assign(it.standing, { [id]: answer }),
      ),
  },
};
