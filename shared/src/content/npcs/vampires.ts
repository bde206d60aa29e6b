import { type Npc, natural, npc, variant } from './stat-block.ts';
import { bonusAttackAfter, unnaturalSpeed } from './traits/routines.ts';
import { nightvision } from './traits/senses.ts';
import { flammable, hardcore, vampiricNature } from './traits/toughness.ts';
import {
  briefHypnosis,
  childrenOfNight,
  clawsGrapple,
  deepHypnosis,
  drinksBlood,
  mistyEscape,
  regeneration,
  shapechange,
  sunlightHypersensitivity,
  turnToMist,
} from './traits/vampirism.ts';

const fledgling = npc('Vampire, Fledgling', {
  icon: 'vampire',
  cr: 2,
  type: 'monster',
  roles: ['killer', 'melee'],
  defense: 13,
  hp: 32,
  modes: { climb: 30 },
  modifiers: [3, 3, 2, 0, 0, 1],
  saves: { dex: 5, wis: 2 },
  skills: { deception: 3, endurance: 6, intimidation: 3, perception: 2, security: 2, stealth: 5, streetwise: 2 },
  passivePerception: 12,
  traits: [nightvision, flammable(), vampiricNature, sunlightHypersensitivity, clawsGrapple, bonusAttackAfter(1)],
  multiattack: [[['any'], ['claws']]],
  attacks: [
    natural('Bite', { toHit: 5, pv: 2, damage: '3d6+3', type: 'piercing', riders: [drinksBlood] }),
    natural('Claws', { toHit: 5, pv: 1, damage: '2d4+3', type: 'slashing' }),
  ],
});

const experienced = npc('Vampire, Experienced', {
  icon: 'vampire',
  cr: 5,
  type: 'monster',
  roles: ['melee', 'tank'],
  defense: 15,
  hp: 82,
  modes: { climb: 30 },
  modifiers: [3, 3, 3, 2, 2, 3],
  saves: { dex: 6, wis: 5, cha: 6 },
  skills: {
    athletics: 6,
    acrobatics: 6,
    deception: 6,
    vehicles: 6,
    endurance: 8,
    intimidation: 6,
    perception: 5,
    security: 5,
    stealth: 6,
    streetwise: 8,
  },
  passivePerception: 15,
  traits: [
    nightvision,
    flammable(),
    vampiricNature,
    sunlightHypersensitivity,
    clawsGrapple,
    bonusAttackAfter(1),
    regeneration(10),
  ],
  multiattack: [[['any'], ['claws']]],
  attacks: [
    natural('Bite', { toHit: 6, pv: 2, damage: '3d6+3', type: 'piercing', riders: [drinksBlood] }),
    natural('Claws', { toHit: 6, pv: 1, damage: '2d4+3', type: 'slashing' }),
  ],
});

const hypnoticVampire = variant(experienced, 'Vampire, Experienced: Hypnotic', {
  roles: ['support'],
  traits: [briefHypnosis],
});

const ancient = npc('Vampire, Ancient', {
  icon: 'vampire',
  cr: 12,
  type: 'monster',
  roles: ['loner', 'melee', 'tank'],
  defense: 19,
  hp: 136,
  modes: { climb: 30 },
  modifiers: [7, 7, 4, 4, 3, 5],
  saves: { con: 8, dex: 11, wis: 7, cha: 9 },
  skills: { deception: 9, endurance: 12, intimidation: 9, perception: 7, persuasion: 9, stealth: 11 },
  passivePerception: 17,
  traits: [
    nightvision,
    flammable(),
    vampiricNature,
    sunlightHypersensitivity,
    clawsGrapple,
    bonusAttackAfter(1),
    regeneration(20),
    unnaturalSpeed,
    hardcore(15),
  ],
  multiattack: [[['any'], ['claws']]],
  attacks: [
    natural('Bite', { toHit: 11, pv: 2, damage: '4d6+7', type: 'piercing', riders: [drinksBlood] }),
    natural('Claws', { toHit: 11, pv: 1, damage: '1d8+7', type: 'slashing' }),
  ],
});

const count = variant(ancient, 'Vampire, Ancient: Count', {
  roles: ['support'],
  traits: [childrenOfNight, deepHypnosis, mistyEscape, shapechange, turnToMist],
});

export const vampires: Npc[] = [fledgling, experienced, hypnoticVampire, ancient, count];
