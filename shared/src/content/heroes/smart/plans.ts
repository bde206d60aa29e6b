/** What all plans have in common: their level and DC, their reach, and what follows one. */

import { sum } from '../../../engine/dice.ts';
import type { Activation, Menu } from '../../../engine/features/activation.ts';
import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import { defineFeature, featuresOf } from '../../../engine/features/hooks.ts';
import type { Hooks } from '../../../engine/features/stages.ts';
import { tellFigures, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant, World } from '../../../engine/world.ts';
import { type Ability, type Effect, type Id, idOf, MINUTES_IN_DAY, signed } from '../../../model/index.ts';
import { removeEffects } from '../../../rules/creatures/effects.ts';
import { abilityModifier, proficiencyOf } from '../../../rules/creatures/stats.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { timeNow } from '../../../rules/desk/time.ts';
import { classOf, heroLevel } from '../../../rules/heroes/classes.ts';
import type { SaveRequest } from '../../../rules/rolls/checks.ts';
import { feetTo } from '../../../rules/space/scene.ts';
import { type Resisted, savesAgainst } from '../../common/steps.ts';
import type { Details } from '../define.ts';
import { genius } from './archetype.ts';

/** What a feature can say about its bearer's plans. */
export interface Planning {
  /** A multiclass feat's cap on these plans, or with a `dc`, a stat block's printed figures. */
  enacts?: { plans: readonly Feature[]; level: number; dc?: number };
  /** Others from whose places its bearer can enact a plan. */
  enactsFrom?(self: Combatant): readonly Combatant[];
  afterPlan?(at: Bearer & { play: Play; enacted: Feature }): unknown;
}

export const planning = <T extends Feature>(feature: T, says: Planning): T => ({ ...feature, ...says });

const plannersOf = (who: Combatant): (Bearer & { feature: Feature & Planning })[] => featuresOf(who);

const termsFor = ({ self, feature: { id } }: Bearer): NonNullable<Planning['enacts']>[] =>
  plannersOf(self).flatMap(({ feature: { enacts } }) => (enacts?.plans.some((one) => one.id === id) ? enacts : []));

export function planLevel(bearer: Bearer): number {
  const { self, feature } = bearer;
  const caps = termsFor(bearer).map(({ level }) => level);
  if (caps.length === 0 || classOf(self)?.repertoire?.from.some(({ id }) => id === feature.id)) return heroLevel(self);
  return self.sheet.is === 'hero' ? Math.min(heroLevel(self), Math.max(...caps)) : Math.max(...caps);
}

export const intelligence = (who: Combatant): number => abilityModifier(who, 'int');

export const planDc = (who: Combatant): number =>
  plannersOf(who).find(({ feature }) => feature.enacts?.dc)?.feature.enacts?.dc ??
  8 + intelligence(who) + proficiencyOf(who);

export const planSave = (who: Combatant, ability: Ability): Resisted => ({ ability, dc: planDc(who) });

export const resistsPlan = (
  play: Play,
  bearer: Bearer,
  target: Combatant,
  ability: Ability,
  about: Partial<SaveRequest> = {},
): boolean => savesAgainst(play, bearer, target, { ...planSave(bearer.self, ability), ...about });

/** Rolls dice that are not damage, and shows the sum. */
export function rollForPlan(play: Play, { self, feature }: Bearer, count: number, sides: number, flat: number): number {
  const { faces } = play.roll(self, feature.name, sides, count);
  const total = Math.max(0, sum(faces) + flat);
  if (count > 0)
    tellFigures(
      play,
      self,
      words`${feature.name}: ${count}d${sides} rolled ${faces.join(' + ')}, ${signed(flat)}, for ${total}.`,
    );
  return total;
}

/** A plan's figures at levels 1, 3, 5, 7 and 9. */
export type ByTier<T> = readonly [T, T, T, T, T];

export const atTier = <T>(level: number, table: ByTier<T>): T => table[Math.ceil(level / 2) - 1] ?? table[4];

/** Its own place first. */
export const placesOf = (who: Combatant): Combatant[] => [
  who,
  ...plannersOf(who).flatMap(({ feature }) => feature.enactsFrom?.(who) ?? []),
];

/** How far a plan must reach to get to a creature. */
export const planFeet = (who: Combatant, other: Combatant): number =>
  Math.min(...placesOf(who).map((place) => feetTo(place, other)));

/** What lasts for days outlives rests, and goes by the campaign's clock. Its effect has `untilTheHour`. */
export const forDays = (world: World, days: number): Pick<Effect, 'amount'> => ({
  amount: timeNow(world) + days * MINUTES_IN_DAY,
});

export const untilTheHour: Hooks = {
  onTimePassed: ({ play, self, effect: held }) =>
    held?.amount !== undefined &&
    timeNow(play) >= held.amount &&
    removeEffects(play, self, ({ feature, source }) => feature === held.feature && source === held.source),
};

/** Each option is a label, or a label and what it means. */
export const menu = (label: string, options: readonly (string | readonly [string, string])[], count = 1): Menu => ({
  label,
  count,
  options: options.map((option) => {
    const [name, detail] = typeof option === 'string' ? [option] : option;
    return { id: idOf(name), label: name, detail };
  }),
});

export const radiusMenu = (radii: readonly number[]): Menu[] =>
  radii.length > 1
    ? [{ label: 'Radius', options: radii.map((radius) => ({ id: `${radius}-ft`, label: `${radius} ft`, radius })) }]
    : [];

export const radiusAmong = (radii: readonly number[], choices: readonly Id[]): number =>
  radii.find((feet) => choices.includes(idOf(`${feet} ft`))) ?? radii[0] ?? 0;

/** Whatever follows the enacting of a plan. A button's plan comes here by itself. */
export function followPlan(play: Play, { self, feature: enacted }: Bearer): void {
  for (const bearer of plannersOf(self)) bearer.feature.afterPlan?.({ ...bearer, play, enacted });
}

/** Offers a plan as a reaction. If it is taken, pays for it, enacts it and gives true. */
export function reactWithPlan(play: Play, bearer: Bearer, question: string, enact: () => unknown): boolean {
  if (!offer(play, bearer, question, 'reaction')) return false;
  enact();
  followPlan(play, bearer);
  return true;
}

export interface PlanDetails extends Omit<Details, 'use' | 'useFor'> {
  /** Its button, at the level at which its bearer enacts it. */
  enact?(at: Bearer & { level: number; dc: number }): Activation | false | undefined;
}

export const plan = (name: string, summary: string, { enact, ...details }: PlanDetails): Feature =>
  defineFeature('plan')(name, summary, {
    spends: genius,
    ...details,
    useFor(bearer) {
      const use = enact?.({ ...bearer, level: planLevel(bearer), dc: planDc(bearer.self) });
      return (
        use && {
          ...use,
          target: use.target && { ...use.target, from: placesOf(bearer.self) },
          run(at) {
            use.run(at);
            followPlan(at.play, bearer);
          },
        }
      );
    },
  });
