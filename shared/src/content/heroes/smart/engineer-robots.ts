import type { Feature } from '../../../engine/features/feature.ts';
import type { Combatant } from '../../../engine/world.ts';
import { principalOf } from '../../../rules/companions/bond.ts';
import { endOfNextTurn } from '../../../rules/creatures/durations.ts';
import { proficiencyOf } from '../../../rules/creatures/stats.ts';
import { heroLevel } from '../../../rules/heroes/classes.ts';
import { saveOr } from '../../common/steps.ts';
import { type NpcEntry, natural, ranged, times } from '../../npcs/stat-block.ts';
import { trait } from '../../npcs/traits/define.ts';
import { hover } from '../../npcs/traits/mobility.ts';
import { nightvision } from '../../npcs/traits/senses.ts';
import { mechanicalNature } from '../../npcs/traits/toughness.ts';
import { companionKind } from '../companions.ts';
import { intelligence, planSave } from './plans.ts';

export const aimOf = (engineer: Combatant): number => intelligence(engineer) + proficiencyOf(engineer);

const MACHINERY = [mechanicalNature, nightvision];

function chassis(hero: Combatant): Omit<NpcEntry, 'cr' | 'roles' | 'hp' | 'attacks'> {
  const level = heroLevel(hero);
  return {
    icon: 'robot',
    type: 'robot',
    size: 'small',
    defense: 12 + proficiencyOf(hero),
    modifiers: [-1, 2, 1, -3, 0, -5],
    passivePerception: 10,
    traits: MACHINERY,
    multiattack: level >= 5 ? [times(level >= 9 ? 3 : 2)] : [],
  };
}

const walker = companionKind('Walking Robot Companion', 'On legs or wheels, with a power saw and a turret.', {
  name: 'Robot',
  hitDie: 6,
  brings: MACHINERY,
  figures: (hero) => ({
    ...chassis(hero),
    speed: 40,
    attacks: [
      natural('Power Saw', { toHit: aimOf(hero), pv: 2, damage: '1d8+2', type: 'slashing' }),
      ranged('Turret', { toHit: aimOf(hero), pv: 2, range: [100, 200], damage: '1d8+2', natural: true }),
    ],
  }),
});

const drone = companionKind('Flying Drone Companion', 'Tiny, frail and fast, with a light gun.', {
  name: 'Drone',
  hitDie: 4,
  brings: [...MACHINERY, hover],
  figures: (hero) => ({
    ...chassis(hero),
    size: 'tiny',
    speed: 0,
    modes: { fly: 60 },
    modifiers: [-3, 2, 1, -3, 0, -5],
    traits: [...MACHINERY, hover],
    attacks: [
      ranged('Firearm', { toHit: aimOf(hero), pv: 2, range: [50, 100], damage: '1d6+2', natural: true }),
      natural('Nudge', { toHit: aimOf(hero), pv: 0, damage: '1', type: 'bludgeoning' }),
    ],
  }),
});

const jolt = trait('Jolt', 'Its shock stuns through the target’s next turn, but for a Constitution save.', {
  onHit: ({ play, target, ...bearer }) =>
    saveOr(play, bearer, target, planSave(principalOf(bearer.self), 'con'), {
      feature: 'stunned',
      ends: endOfNextTurn(target),
    }),
});

const amphibian = companionKind(
  'Amphibious Robot Companion',
  'Swims fast, fires darts under water, and stuns with a shock.',
  {
    name: 'Amphibot',
    hitDie: 6,
    brings: [...MACHINERY, jolt],
    figures: (hero) => ({
      ...chassis(hero),
      modes: { swim: 60 },
      attacks: [
        natural('Shock', { toHit: aimOf(hero), pv: 0, damage: '1d4', type: 'electrical', riders: [jolt] }),
        ranged('Flechette Gun', {
          toHit: aimOf(hero),
          pv: 2,
          range: [50, 100],
          damage: '1d8+2',
          type: 'piercing',
          natural: true,
          properties: ['aquatic'],
        }),
      ],
    }),
  },
);

export const robots: Feature[] = [walker, drone, amphibian];
