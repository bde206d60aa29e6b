import { iLuredYouIntoDanger } from '../heroes/smart/foresight.ts';
import { iHadThemBugged, iHaveThePerfectDisguise } from '../heroes/smart/mastermind-plans.ts';
import { dirtyLittleSecrets } from '../heroes/smart/shared-plans.ts';
import { concealedPistol } from './arms.ts';
import { type Npc, natural, npc, times } from './stat-block.ts';
import { genius } from './traits/genius.ts';
import { bonusAttackAfter, freeHandAttack } from './traits/routines.ts';
import { knowWeakness, sixthSense } from './traits/tactics.ts';
import { evasion, hardcore } from './traits/toughness.ts';

const intelligenceAgent = npc('Intelligence Agent', {
  icon: 'suit',
  cr: 1 / 2,
  roles: ['ranged', 'support'],
  defense: 15,
  hp: 18,
  modifiers: [0, 2, 0, 3, 2, 3],
  skills: { deception: 5, insight: 4, investigation: 5, perception: 4, persuasion: 5 },
  passivePerception: 14,
  traits: [
    genius('intelligence-agent', {
      points: 2,
      level: 1,
      dc: 13,
      plans: [iLuredYouIntoDanger, iHaveThePerfectDisguise, iHadThemBugged, dirtyLittleSecrets],
    }),
  ],
  attacks: [
    natural('Unarmed Strike', { toHit: 4, pv: 1, damage: '1d4+2', type: 'bludgeoning' }),
    concealedPistol(4, 2),
  ],
});

const spy = npc('Spy', {
  icon: 'suit',
  cr: 2,
  roles: ['killer', 'ranged', 'fodder'],
  defense: 16,
  hp: 27,
  modifiers: [0, 2, 1, 2, 3, 3],
  skills: {
    deception: 5,
    vehicles: 4,
    insight: 7,
    investigation: 6,
    perception: 7,
    persuasion: 5,
    security: 6,
    'sleight-of-hand': 4,
    stealth: 4,
  },
  passivePerception: 17,
  traits: [knowWeakness, sixthSense, freeHandAttack, bonusAttackAfter(2)],
  multiattack: [times(3)],
  attacks: [
    natural('Unarmed Strike', { toHit: 5, pv: 1, damage: '1d4+3', type: 'bludgeoning' }),
    concealedPistol(5, 3),
  ],
});

const masterSpy = npc('Master Spy', {
  icon: 'suit',
  cr: 6,
  roles: ['killer', 'loner', 'ranged'],
  defense: 18,
  hp: 65,
  modifiers: [0, 5, 2, 3, 5, 4],
  saves: { dex: 8, con: 5, wis: 8, cha: 7 },
  skills: {
    deception: 10,
    vehicles: 8,
    insight: 11,
    investigation: 9,
    perception: 11,
    persuasion: 7,
    security: 9,
    'sleight-of-hand': 8,
    stealth: 8,
  },
  passivePerception: 21,
  traits: [evasion, hardcore(10), knowWeakness, sixthSense, freeHandAttack, bonusAttackAfter(2)],
  multiattack: [times(3)],
  attacks: [
    natural('Unarmed Strike', { toHit: 8, pv: 1, damage: '1d6+5', type: 'bludgeoning' }),
    concealedPistol(8, 5),
  ],
});

export const espionage: Npc[] = [intelligenceAgent, spy, masterSpy];
