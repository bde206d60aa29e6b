import type { Behaviour, Feature } from '../../../../engine/features/feature.ts';
import { has } from '../../../../engine/features/hooks.ts';
import { advantage } from '../../../../engine/modifiers.ts';
import { tellFigures, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import { type Combatant, effectOn, isHero } from '../../../../engine/world.ts';
import { idOf, MINUTES_IN_DAY, MINUTES_IN_HOUR, type RawMaterial } from '../../../../model/index.ts';
import { forMinutes } from '../../../../rules/creatures/durations.ts';
import { addEffect, inflict, removeEffects } from '../../../../rules/creatures/effects.ts';
import { noticeHiders } from '../../../../rules/turns/hiding.ts';
import { addUnits, effect, property, shortOf } from './stash.ts';

export const wellFed = effect('Well-Fed', 'Advantage on Endurance checks, for a day.', {
  id: 'waste-well-fed',
  check: ({ skill }) => skill === 'endurance' && advantage(),
});

export const wellRested = effect('Well-Rested', 'Can hold a second inspiration, for a day.', { inspiredTwice: true });

export const forADay = (play: Play, who: Combatant, { id }: Feature): void =>
  inflict(play, who, { feature: id, ends: forMinutes(who, MINUTES_IN_DAY) });

export const sleepsWell: NonNullable<Behaviour['afterRest']> = ({ play, self, kind }) =>
  kind === 'long' && isHero(self) && self.now.status === 'up' && forADay(play, self, wellRested);

export const comfortable = effect('Comfortable', 'A long rest leaves it Well-Rested.', { afterRest: sleepsWell });

const BATTERY_MINUTES = 10 * MINUTES_IN_HOUR;

/** A switch on the action bar. One unit from the ledger runs it for a while from when it is first switched on. */
export function powered(
  name: string,
  does: string,
  material: RawMaterial,
  whileOn: Behaviour,
  drainedBy?: 'fight',
): Behaviour {
  const minutes = material === 'fuel' ? MINUTES_IN_DAY : BATTERY_MINUTES;
  const id = `waste-${idOf(name)}`;
  const on = effect(`${name} On`, does, { id: `${id}-on`, ...whileOn });
  const charge = effect(`${name} Charged`, `It can be switched on without more ${material}.`, {
    id: `${id}-charged`,
    onCombatEnd({ play, self, feature }) {
      if (drainedBy) removeEffects(play, self, (one) => one.feature === on.id || one.feature === feature.id);
    },
  });
  return {
    brings: [on, charge],
    switchesLight: true,
    use: {
      cost: 'free',
      check: ({ self }) => (has(self, charge.id) ? undefined : shortOf(self.world, material, 1)),
      run({ play, self }) {
        if (!has(self, charge.id)) {
          addUnits(play, material, -1);
          addEffect(play, self, { feature: charge.id, ends: forMinutes(self, minutes) });
          tellFigures(play, self, words`${self}’s ${name} takes 1 of the party’s ${material}.`);
        }
        const { ends } = effectOn(self, charge.id) ?? {};
        if (has(self, on.id)) removeEffects(play, self, on.id);
        else addEffect(play, self, { feature: on.id, ends });
        noticeHiders(play, self.now.scene);
      },
    },
  };
}

export function lamp(name: string, feet: number, material: RawMaterial): Feature {
  const [id, does] = [`waste-${idOf(name)}-switch`, `It lights ${feet} ft around.`];
  const shines = (self: Combatant): number => (self.sheet.is === 'glimpse' || has(self, id) ? feet : 0);
  return property(name, `${does} It runs on the party’s ${material}.`, {
    id,
    ...powered(name, does, material, { obvious: true, shines }),
  });
}
