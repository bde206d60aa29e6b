import { has } from '../../../../engine/features/hooks.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { System } from '../../../../engine/packs.ts';
import {
  type Combatant,
  effectOn,
  isPerson,
  partyIn,
  statBlockOf,
  systemsOn,
  type World,
} from '../../../../engine/world.ts';
import { type DamageType, idOf, MINUTES_IN_DAY } from '../../../../model/index.ts';
import { addEffect, inflict, levelAfter, removeEffects } from '../../../../rules/creatures/effects.ts';
import { maxHpOf } from '../../../../rules/creatures/stats.ts';
import { rosterRules } from '../../../../rules/gm/roster.ts';
import { amountOf } from '../../../../rules/harm/damage.ts';
import { rollSave } from '../../../../rules/rolls/checks.ts';
import { definePeril, hurts, span } from '../../../perils/define.ts';
import { zombies } from '../monsters/zombies.ts';
import { spansEnded } from './days.ts';
import { wearDown } from './flaws.ts';
import { effect, thingsOn } from './stash.ts';

/** What its hazards are: weather that deals one of these, or foes. */
export type Apocalypse = System & { weather?: DamageType[]; foes?: string };

const apocalypse = (name: string, summary: string, rules: Partial<Apocalypse> = {}): Apocalypse => ({
  id: idOf(name),
  name,
  summary,
  ...rules,
});

const hazard = definePeril('hazard');

const killingCold = hazard('Killing Cold', {
  trigger: { text: 'The worst of the winter, without warm clothes.' },
  effect: { spares: 'cold-proof', bouts: [{ every: 'turn', harm: hurts('1', 'cold') }] },
  resolution: { text: 'Warm clothes or a fire end it.' },
});

const hotSpot = hazard('Radioactive Ground', {
  trigger: { by: 'step', feet: 30 },
  effect: { harm: hurts('1d6', 'radiation'), bouts: [{ every: span(1, 'minute'), harm: hurts('1d6', 'radiation') }] },
  resolution: { remains: 'itself', endsOnLeaving: true },
});

const RADIATION_DC = 15;
const SICKENING_DOSE = 10;

const irradiated = effect('Irradiated', 'It counts the radiation taken in this encounter.');
const radiationSickness = effect('Radiation-Sick', 'Sickened until a long rest.', {
  untilLongRest: true,
  implies: () => ({ condition: 'sickened' }),
});

const fallout = effect('Fallout', 'Radiation builds up, and sickens and exhausts.', {
  brings: [irradiated, radiationSickness],
  onCombatStart: ({ play, self }) => removeEffects(play, self, irradiated.id),
  onCombatEnd: ({ play, self }) => removeEffects(play, self, irradiated.id),
  onRest: ({ play, self }) => removeEffects(play, self, irradiated.id),
  onDamaged({ play, self, feature, taken }) {
    const dose = amountOf(taken, 'radiation');
    if (dose === 0 || self.now.status === 'dead') return;
    const before = effectOn(self, irradiated.id)?.amount ?? 0;
    const passes = (limit: number): boolean => before <= limit && before + dose > limit;
    const [sickens, exhausts] = [dose > SICKENING_DOSE || passes(SICKENING_DOSE), passes(maxHpOf(self) / 2)];
    addEffect(play, self, { feature: irradiated.id, amount: before + dose });
    const save = {
      ability: 'con',
      dc: RADIATION_DC,
      against: 'sickened',
      cause: 'radiation',
      source: { self, feature },
    } as const;
    if (sickens && !has(self, radiationSickness.id) && !rollSave(play, self, save).success)
      inflict(play, self, { feature: radiationSickness.id });
    if (exhausts)
      inflict(play, self, { feature: 'exhaustion', level: levelAfter(self, 'exhaustion', 1), cause: 'radiation' });
  },
});

const isZombie = (who: Combatant | undefined): boolean => {
  const block = who && statBlockOf(who);
  return !!block && (/zomb/i.test(block.name) || zombies.some(({ id }) => id === block.id));
};

const bitten = effect('Zombie-Bitten', 'If it dies before a long rest, it rises as a zombie.', {
  untilLongRest: true,
  onDeath({ play, self }) {
    const rising = { do: 'add-npc', scene: self.now.scene, npc: 'zombie', near: self.now.at } as const;
    const rule = rosterRules['add-npc'];
    removeEffects(play, self, 'zombie-bitten');
    tell(play, words`${self} rises as a zombie.`);
    if (!rule.check?.(play, rising)) rule.run(play, rising);
  },
});

const plague = effect('Zombie Plague', 'A person who dies with a zombie’s wound rises as one.', {
  brings: [bitten],
  onDamaged(at) {
    const { play, self, damage } = at;
    if (!isPerson(self) || isZombie(self) || !damage.attack || !isZombie(damage.source) || has(self, bitten.id)) return;
    if (self.now.status === 'dead') bitten.onDeath?.(at);
    else inflict(play, self, { feature: bitten.id });
  },
});

export const APOCALYPSES: Apocalypse[] = [
  apocalypse('Cold World', 'Hazards deal cold damage, and Killing Cold hurts the poorly dressed every round.', {
    weather: ['cold'],
    perils: [killingCold],
  }),
  apocalypse('Hot World', 'Hazards are heat, or now and then a sandstorm.', {
    weather: ['fire', 'fire', 'fire', 'explosive'],
  }),
  apocalypse('Nuclear World', 'Hazards deal radiation damage, which builds up to sickness and Exhaustion.', {
    weather: ['radiation'],
    everyone: fallout,
    effects: [irradiated, radiationSickness],
    perils: [hotSpot],
  }),
  apocalypse('Occupied World', 'A hazard is a battle with the occupiers.', { foes: 'The occupiers find the party' }),
  apocalypse('Pestilence World', 'Few are left, and the weather is kind: alone, it brings no hazards by chance.'),
  apocalypse('Zombie World', 'A hazard is a herd, and whoever dies with a zombie’s wound rises as one.', {
    foes: 'A herd of zombies closes in',
    everyone: plague,
    effects: [bitten],
  }),
];

export const apocalypsesIn = (world: World): Apocalypse[] =>
  APOCALYPSES.filter((one) => systemsOn(world).includes(one));

export const wearAndTear: System = {
  id: 'wear-and-tear',
  name: 'Wear and tear',
  summary: 'Every 30 days, each of the party’s weapons and armor loses a hit point.',
  onTimePassed(play, minutes) {
    const months = spansEnded(play, minutes, 30 * MINUTES_IN_DAY);
    for (const who of months > 0 ? partyIn(play) : [])
      for (const thing of thingsOn(who))
        if (thing.item.is === 'weapon' || thing.item.is === 'armor') wearDown(play, who, thing, months);
  },
};
