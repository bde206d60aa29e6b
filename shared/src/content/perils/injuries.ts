import { defineFeature } from '../../engine/features/hooks.ts';
import type { System } from '../../engine/packs.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isHero } from '../../engine/world.ts';
import type { Peril, Symptoms } from '../../model/index.ts';
import { maxHpOf } from '../../rules/creatures/stats.ts';
import { isOn } from '../../rules/desk/options.ts';
import { rollInjury } from '../../rules/perils/injuries.ts';
import { rollSave } from '../../rules/rolls/checks.ts';
import { definePeril, span } from './define.ts';

const INJURY_DC = 12;

const injury = (name: string, symptoms: Symptoms, resolution: Peril['resolution']): Peril =>
  definePeril('hazard')(name, { trigger: {}, effect: { stages: [{ symptoms }] }, resolution });

const shortTerm = (name: string, symptoms: Symptoms): Peril =>
  injury(name, { text: 'First aid can mend it.', ...symptoms }, { firstAid: 10 });

const longTerm = (name: string, weeks: number, symptoms: Symptoms): Peril =>
  injury(name, { text: 'It needs a hospital, and time.', ...symptoms }, { care: span(weeks, 'week') });

function riskInjury(play: Play, who: Combatant): void {
  if (!isHero(who) || who.now.status === 'dead') return;
  if (!rollSave(play, who, { ability: 'con', dc: INJURY_DC, cause: 'injury' }).success) rollInjury(play, who);
}

export const injuries: System = {
  id: 'injuries',
  name: 'Injuries',
  summary: `A hero who drops to 0 hit points makes a DC ${INJURY_DC} Constitution save, or takes a random injury.`,
  everyone: defineFeature('effect')('Injury at 0 Hit Points', 'Dropping to 0 hit points risks an injury.', {
    onDown: ({ play, self }) => riskInjury(play, self),
  }),
  perils: [
    shortTerm('Twisted Ankle', { bars: ['dash'] }),
    shortTerm('Sprained Wrist', { checks: ['dex'] }),
    shortTerm('Wrenched Shoulder', { checks: ['str'] }),
    shortTerm('Bruised Ribs', { saves: ['con'] }),
    shortTerm('Swollen Eye', { blur: 2 }),
    shortTerm('Ringing Head', { bars: ['reaction'] }),
    longTerm('Broken Leg', 8, { halfSpeed: true, bars: ['dash'] }),
    longTerm('Broken Arm', 6, { attacks: true, checks: ['str'] }),
    longTerm('Broken Ribs', 4, { checks: ['str', 'con'], saves: ['con'] }),
    longTerm('Concussion', 2, { conditions: ['distracted'] }),
    longTerm('Damaged Eye', 4, { blur: 4 }),
    longTerm('Internal Injury', 3, { rest: 'poor' }),
  ],
};

export const frequentInjuries: System = {
  id: 'frequent-injuries',
  name: 'Frequent injuries',
  summary: 'With Injuries on, a critical hit also risks one, and so does falling below half of your hit points.',
  everyone: defineFeature('effect')('Frequent Injuries', 'A critical hit, or being bloodied, risks an injury.', {
    onDamaged({ play, self, damage, taken }) {
      const [{ hp }, half] = [self.now, maxHpOf(self) / 2];
      const isBloodied = hp < half && taken.reduce((before, { amount }) => before + amount, hp) >= half;
      if (isOn(play, injuries.id) && hp > 0 && (damage.critical || isBloodied)) riskInjury(play, self);
    },
  }),
};
