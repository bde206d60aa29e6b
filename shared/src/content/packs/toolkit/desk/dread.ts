import type { Feature } from '../../../../engine/features/feature.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { System } from '../../../../engine/packs.ts';
import type { Play } from '../../../../engine/play.ts';
import { type Combatant, combatant, effectOn, isOfParty, required } from '../../../../engine/world.ts';
import { type DreadTerm, type Id, MINUTES_IN_HOUR } from '../../../../model/index.ts';
import { ROUNDS_IN_MINUTE } from '../../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../../rules/creatures/effects.ts';
import { needsSystem } from '../../../../rules/desk/options.ts';
import { describeSpan } from '../../../../rules/desk/time.ts';
import { type GmRules, given, unless } from '../../../../rules/rule.ts';
import { alliesOf, feetTo } from '../../../../rules/space/scene.ts';
import { blindness, DREAD, deafness, luckyCharm, recover } from './dread-tables.ts';

const EFFECTS = [...new Set([...Object.values(DREAD).flatMap((rows) => rows.map(([, row]) => row)), blindness])];

/** For each face of the d10. */
const MINUTES: Record<DreadTerm, number | undefined> = {
  'short-term': 1,
  'long-term': 10 * MINUTES_IN_HOUR,
  indefinite: undefined,
};

export interface Suffered {
  feature: Feature;
  /** Missing if it lasts until it is cured. */
  minutes?: number;
}

export const dreadOf = (who: Combatant): Suffered[] =>
  who.now.effects.flatMap(({ feature: id, amount }) => {
    const feature = EFFECTS.find((one) => one.id === id);
    return feature ? { feature, minutes: amount && Math.ceil(amount / ROUNDS_IN_MINUTE) } : [];
  });

const nearestFriend = (who: Combatant): Combatant | undefined =>
  alliesOf(who)
    .filter((ally) => isOfParty(ally) === isOfParty(who))
    .sort((a, b) => feetTo(who, a) - feetTo(who, b))[0];

function afflict(play: Play, who: Combatant, term: DreadTerm, picked?: number): void {
  const roll = (purpose: string, sides: number): number => play.roll(who, purpose, sides).faces[0] ?? 1;
  const face = picked ?? roll('dread', 100);
  const [, row] = required(
    DREAD[term].find(([highest]) => face <= highest),
    'The table has no such row.',
  );
  const feature = row === deafness && roll('the sense that is lost', 4) === 1 ? blindness : row;
  const unit = MINUTES[term];
  const minutes = unit && unit * roll('how long the dread lasts', 10);
  const charm = feature === luckyCharm ? nearestFriend(who) : undefined;
  // A second bout of the same dread never cuts the first one short.
  const earlier = effectOn(who, feature.id)?.amount ?? 0;
  const amount = minutes && Math.max(earlier, minutes * ROUNDS_IN_MINUTE);
  const span = minutes ? `for ${describeSpan(minutes)}` : 'until it is cured';
  tell(play, words`${who} suffers ${feature.name} (${term}, ${face}) ${span}. ${feature.summary}`);
  if (charm) tell(play, words`${who}’s charm is ${charm}.`);
  removeEffects(play, who, feature.id);
  addEffect(play, who, { feature: feature.id, ...given({ amount, source: charm?.id }) });
}

export const dreadSystem: System = {
  id: 'dread',
  name: 'Dread',
  summary: 'Horrors leave their mark on a hero who fails a save: for minutes, for days, or until it is cured.',
  effects: EFFECTS,
  sequel: (play, { dread }) => ({
    onRoll(who, { success }) {
      if (dread && !success && who.now.status !== 'dead') afflict(play, who, dread);
    },
  }),
};

const sufferedBy = (who: Combatant, id: Id): Feature =>
  required(
    dreadOf(who).find(({ feature }) => feature.id === id),
    `${who.name} has no such dread.`,
  ).feature;

export const dreadRules: GmRules<'inflict-dread' | 'cure-dread'> = {
  'inflict-dread': {
    check(world, { target }) {
      const { now, sheet, name } = combatant(world, target);
      return (
        needsSystem(world, dreadSystem.id) ??
        unless(now.status !== 'dead' && sheet.is !== 'vehicle', `${name} feels no dread.`)
      );
    },
    run: (play, { target, term, roll }) => afflict(play, combatant(play, target), term, roll),
  },

  'cure-dread': {
    check: (world, { target, feature }) => void sufferedBy(combatant(world, target), feature),
    run(play, { target, feature }) {
      const who = combatant(play, target);
      recover(play, who, sufferedBy(who, feature));
    },
  },
};
