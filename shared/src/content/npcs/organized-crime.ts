import { iKnewYoudDoThat, iLuredYouIntoDanger } from '../heroes/smart/foresight.ts';
import { iHadThemBugged } from '../heroes/smart/mastermind-plans.ts';
import { iHadItPoisoned } from '../heroes/smart/poisons.ts';
import { coordinatedManeuvers, dirtyLittleSecrets, whenAPlanComesTogether } from '../heroes/smart/shared-plans.ts';
import { concealedPistol, pumpShotgun, sniperRifle } from './arms.ts';
import { armor, melee, type Npc, npc, ranged, times } from './stat-block.ts';
import { genius } from './traits/genius.ts';
import { orders } from './traits/leadership.ts';
import { poisons } from './traits/riders.ts';
import { assassinate, bigGuns, fastReflexes, powerAttack, surpriseAttack, vitalStrike } from './traits/tactics.ts';
import { hardcore } from './traits/toughness.ts';

const enforcer = npc('Enforcer', {
  icon: 'knuckles',
  cr: 2,
  roles: ['melee', 'tank'],
  defense: 16,
  hp: 39,
  armor: armor('Light Ballistic Vest', 2, 2, 'ballistic', 'concealable'),
  modifiers: [3, 2, 2, 0, 1, 1],
  skills: {
    athletics: 5,
    vehicles: 4,
    endurance: 4,
    intimidation: 3,
    perception: 3,
    security: 2,
    stealth: 4,
    streetwise: 3,
  },
  passivePerception: 13,
  traits: [powerAttack],
  multiattack: [times(2, 'melee')],
  attacks: [melee('Brass Knuckles', { toHit: 5, pv: 1, damage: '1d6+3', type: 'bludgeoning' }), concealedPistol(4, 2)],
});

const hitman = npc('Hitman', {
  icon: 'suit',
  cr: 3,
  roles: ['killer', 'ranged', 'shadow'],
  defense: 16,
  hp: 44,
  modifiers: [3, 3, 1, 1, 2, 1],
  skills: { vehicles: 5, insight: 4, perception: 4, security: 3, stealth: 5, streetwise: 4 },
  passivePerception: 14,
  traits: [fastReflexes, vitalStrike('3d6'), surpriseAttack],
  multiattack: [times(2)],
  attacks: [
    melee('Knife', { toHit: 5, pv: 1, range: [30, 60], damage: '1d4+3', type: 'slashing' }),
    concealedPistol(5, 3),
  ],
});

const mobLieutenant = npc('Mob Lieutenant', {
  icon: 'fedora',
  cr: 4,
  roles: ['leader', 'ranged'],
  defense: 16,
  hp: 52,
  armor: armor('Light Ballistic Vest', 2, 2, 'ballistic', 'concealable'),
  modifiers: [3, 3, 2, 2, 2, 3],
  saves: { int: 4, wis: 4, cha: 5 },
  skills: { deception: 5, insight: 4, intimidation: 7, perception: 4, persuasion: 5, streetwise: 6 },
  passivePerception: 14,
  traits: [
    genius('mob-lieutenant', {
      points: 2,
      level: 3,
      dc: 12,
      plans: [iHadThemBugged, dirtyLittleSecrets, coordinatedManeuvers],
    }),
    orders,
  ],
  multiattack: [times(2)],
  attacks: [melee('Brass Knuckles', { toHit: 5, pv: 1, damage: '1d6+3', type: 'bludgeoning' }), pumpShotgun(5, 3)],
});

const assassin = npc('Assassin', {
  icon: 'ninja',
  cr: 6,
  roles: ['killer', 'ranged', 'shadow'],
  defense: 15,
  hp: 55,
  modifiers: [1, 4, 1, 2, 3, 1],
  skills: { vehicles: 7, insight: 6, perception: 6, security: 8, stealth: 10, streetwise: 6 },
  passivePerception: 16,
  traits: [assassinate(), vitalStrike('4d6'), surpriseAttack],
  multiattack: [times(2, 'melee')],
  attacks: [
    melee('Poisoned Dagger', {
      toHit: 7,
      pv: 2,
      range: [40, 80],
      damage: '1d4+4',
      type: 'slashing',
      riders: [poisons(15, '5d6')],
    }),
    sniperRifle(7, 4),
  ],
});

const mobKingpin = npc('Mob Kingpin', {
  icon: 'fedora',
  cr: 7,
  roles: ['leader', 'ranged', 'support'],
  defense: 18,
  hp: 75,
  armor: armor('Light Ballistic Vest', 2, 3, 'ballistic', 'concealable'),
  modifiers: [4, 1, 3, 4, 2, 4],
  saves: { dex: 4, int: 7, wis: 5, cha: 7 },
  skills: { deception: 7, endurance: 6, insight: 8, intimidation: 10, perception: 5, persuasion: 7, streetwise: 8 },
  passivePerception: 15,
  traits: [
    bigGuns,
    genius('mob-kingpin', {
      points: 4,
      level: 7,
      dc: 15,
      plans: [
        whenAPlanComesTogether,
        iLuredYouIntoDanger,
        iKnewYoudDoThat,
        iHadThemBugged,
        iHadItPoisoned,
        dirtyLittleSecrets,
        coordinatedManeuvers,
      ],
    }),
    orders,
    hardcore(10),
  ],
  multiattack: [times(2)],
  attacks: [
    melee('Brass Knuckles', { toHit: 7, pv: 1, damage: '1d6+4', type: 'bludgeoning' }),
    ranged('Hand Cannon', {
      toHit: 7,
      pv: 3,
      range: [100, 200],
      damage: '1d12+4',
      rounds: 7,
      reload: 'bonus',
      properties: ['semi-auto'],
    }),
  ],
});

export const organizedCrime: Npc[] = [enforcer, hitman, mobLieutenant, assassin, mobKingpin];
