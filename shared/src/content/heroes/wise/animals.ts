import type { Feature } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import type { Hooks } from '../../../engine/features/stages.ts';
import type { Combatant } from '../../../engine/world.ts';
import type { DamageType } from '../../../model/index.ts';
import { strike } from '../../../rules/attacks/strike.ts';
import { principalOf } from '../../../rules/companions/bond.ts';
import { abilityModifier, proficiencyOf } from '../../../rules/creatures/stats.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { saveOr } from '../../common/steps.ts';
import { type NpcAttack, natural, ranged } from '../../npcs/stat-block.ts';
import { isCharging } from '../../npcs/traits/charges.ts';
import { type Trait, trait } from '../../npcs/traits/define.ts';
import { flyby } from '../../npcs/traits/mobility.ts';
import { keenSmell } from '../../npcs/traits/senses.ts';
import { companionKind } from '../companions.ts';

const aimOf = (hero: Combatant): number => abilityModifier(hero, 'wis') + proficiencyOf(hero);

const knockDown: NonNullable<Hooks['onHit']> = (at) =>
  saveOr(at.play, at, at.target, { ability: 'str', dc: 10 + aimOf(principalOf(at.self)) }, { feature: 'prone' });

const pullDown = trait('Pull Down', 'Its bite knocks Prone, but for a Strength save.', { onHit: knockDown });

const pounce = trait(
  'Pounce',
  'After a straight 20 ft run, its claw knocks Prone, but for a Strength save. It can then bite a Prone target.',
  {
    id: 'companion-pounce',
    optional: true,
    onHit(at) {
      const { play, self, attack, target } = at;
      if (!isCharging(attack, 'claw')) return;
      knockDown(at);
      if (has(target, 'prone') && target.now.status !== 'dead' && offer(play, at, `Bite ${target.name}?`))
        strike(play, self, { target: target.id, with: 'bite', timing: 'extra' });
    },
  },
);

const blow = (hero: Combatant, name: string, damage: string, type: DamageType, ...riders: Trait[]): NpcAttack =>
  natural(name, { toHit: aimOf(hero), pv: 1, damage, type, riders });

const canine = companionKind('Canine Companion', 'A dog with a keen nose, whose bite pulls foes down.', {
  name: 'Dog',
  hitDie: 8,
  brings: [keenSmell, pullDown],
  figures: (hero) => ({
    icon: 'paw',
    type: 'animal',
    defense: 12,
    speed: 40,
    modifiers: [2, 2, 2, -3, 2, 0],
    skills: { perception: 4 },
    passivePerception: 14,
    traits: [keenSmell],
    attacks: [blow(hero, 'Bite', '1d6+2', 'piercing', pullDown)],
  }),
});

const feline = companionKind('Feline Companion', 'A big cat that climbs, and pounces after a run.', {
  name: 'Cat',
  hitDie: 8,
  brings: [pounce],
  figures: (hero) => ({
    icon: 'paw',
    type: 'animal',
    defense: 12,
    speed: 40,
    modes: { climb: 40 },
    modifiers: [2, 2, 2, -3, 2, 0],
    passivePerception: 12,
    traits: [pounce],
    attacks: [blow(hero, 'Bite', '1d6+2', 'piercing'), blow(hero, 'Claw', '1d4+2', 'slashing')],
  }),
});

const ape = companionKind('Ape Companion', 'A strong climber that punches and throws rocks.', {
  name: 'Ape',
  hitDie: 8,
  brings: [],
  figures: (hero) => ({
    icon: 'paw',
    type: 'animal',
    defense: 12,
    modes: { climb: 30 },
    modifiers: [2, 2, 2, -2, 1, 0],
    skills: { athletics: 4 },
    passivePerception: 11,
    attacks: [
      blow(hero, 'Fist', '1d6+2', 'bludgeoning'),
      ranged('Rock', {
        toHit: aimOf(hero),
        pv: 1,
        range: [25, 50],
        damage: '1d6+2',
        type: 'bludgeoning',
        natural: true,
      }),
    ],
  }),
});

const bird = companionKind('Bird Companion', 'A fast flyer that strikes and gets away unharmed.', {
  name: 'Bird',
  hitDie: 6,
  brings: [flyby],
  figures: (hero) => ({
    icon: 'bird',
    type: 'animal',
    size: 'small',
    defense: 13,
    speed: 10,
    modes: { fly: 60 },
    modifiers: [-2, 3, 1, -3, 2, 0],
    passivePerception: 12,
    traits: [flyby],
    attacks: [blow(hero, 'Beak and Talons', '1d4+3', 'piercing')],
  }),
});

export const animals: Feature[] = [canine, feline, ape, bird];
