import { type Npc, natural, npc, variant } from './stat-block.ts';
import { amphibious, flyby, spiderClimb, waterBreathing } from './traits/mobility.ts';
import { envenoms, knocksDown } from './traits/riders.ts';
import { keenHearingAndSmell, keenSight, keenSmell, nightvision } from './traits/senses.ts';
import { packTactics } from './traits/tactics.ts';

const mostlyHarmlessAnimal = npc('Mostly Harmless Animal', {
  icon: 'paw',
  cr: 0,
  size: 'tiny',
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 12,
  hp: 2,
  modifiers: [-4, 2, 0, -4, 1, -2],
  skills: { perception: 3, stealth: 4 },
  passivePerception: 11,
  attacks: [natural('Harass', { toHit: 2, pv: 0, damage: '1', type: 'piercing' })],
});

const amphibiousAnimal = variant(mostlyHarmlessAnimal, 'Mostly Harmless Animal: Amphibious', {
  speed: 20,
  modes: { swim: 20 },
  traits: [amphibious],
});

const aquaticAnimal = variant(mostlyHarmlessAnimal, 'Mostly Harmless Animal: Aquatic', {
  icon: 'fish',
  speed: 0,
  modes: { swim: 40 },
  traits: [waterBreathing],
});

const climbingAnimal = variant(mostlyHarmlessAnimal, 'Mostly Harmless Animal: Climbing', { modes: { climb: 30 } });

const flyingAnimal = variant(mostlyHarmlessAnimal, 'Mostly Harmless Animal: Flying', {
  icon: 'bird',
  speed: 5,
  modes: { fly: 50 },
});

const nocturnalAnimal = variant(mostlyHarmlessAnimal, 'Mostly Harmless Animal: Nocturnal', { traits: [nightvision] });

const venomousBug = npc('Venomous Bug', {
  icon: 'bug',
  cr: 0,
  size: 'tiny',
  type: 'animal',
  roles: ['killer', 'melee', 'shadow'],
  defense: 12,
  hp: 1,
  speed: 20,
  modes: { climb: 20 },
  modifiers: [-4, 2, -1, -5, 0, -4],
  skills: { stealth: 6 },
  passivePerception: 10,
  traits: [nightvision, spiderClimb],
  attacks: [
    natural('Bite or Sting', { toHit: 4, pv: 0, damage: '1', type: 'piercing', riders: [envenoms(11, '1d6')] }),
  ],
});

const extremelyVenomousBug = variant(venomousBug, 'Venomous Bug: Extremely Venomous', {
  cr: 1 / 8,
  attacks: [
    natural('Bite or Sting', { toHit: 4, pv: 0, damage: '1', type: 'piercing', riders: [envenoms(14, '3d6')] }),
  ],
});

const deadlyBug = variant(venomousBug, 'Venomous Bug: Deadly', {
  cr: 1 / 4,
  attacks: [
    natural('Bite or Sting', { toHit: 4, pv: 0, damage: '1', type: 'piercing', riders: [envenoms(17, '6d6')] }),
  ],
});

const flyingBug = variant(venomousBug, 'Venomous Bug: Flying', { modes: { climb: 20, fly: 30 } });

const birdOfPrey = npc('Bird of Prey', {
  icon: 'bird',
  cr: 1 / 8,
  size: 'tiny',
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 13,
  hp: 6,
  speed: 10,
  modes: { fly: 60 },
  modifiers: [-3, 3, -1, -4, 2, -2],
  skills: { perception: 4, stealth: 5 },
  passivePerception: 14,
  traits: [flyby, keenSight],
  attacks: [natural('Talons', { toHit: 5, pv: 1, damage: '1d4+3', type: 'slashing' })],
});

const nocturnalBirdOfPrey = variant(birdOfPrey, 'Bird of Prey: Nocturnal', { traits: [nightvision] });

const dog = npc('Dog', {
  icon: 'paw',
  cr: 1 / 8,
  size: 'small',
  type: 'animal',
  roles: ['melee', 'fodder'],
  defense: 12,
  hp: 5,
  speed: 40,
  modifiers: [0, 2, 1, -3, 1, -2],
  skills: { perception: 3 },
  passivePerception: 13,
  traits: [keenHearingAndSmell],
  attacks: [natural('Bite', { toHit: 2, pv: 1, damage: '1d6', type: 'piercing', riders: [knocksDown(10)] })],
});

const guardDog = variant(dog, 'Guard Dog', {
  skills: { perception: 5 },
  passivePerception: 15,
  attacks: [natural('Bite', { toHit: 4, pv: 1, damage: '1d6', type: 'piercing', riders: [knocksDown(10)] })],
});

const huntingDog = variant(dog, 'Hunting Dog', { skills: { survival: 3 } });

const mastiff = variant(dog, 'Mastiff', {
  size: 'medium',
  modifiers: [1, 2, 1, -3, 1, -2],
  attacks: [natural('Bite', { toHit: 3, pv: 1, damage: '1d6+1', type: 'piercing', riders: [knocksDown(10)] })],
});

const racingDog = variant(dog, 'Racing Dog', { speed: 50, skills: { athletics: 2, endurance: 3 } });

const giantRat = npc('Rat, Giant Sewer', {
  icon: 'paw',
  cr: 1 / 8,
  size: 'small',
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 12,
  hp: 7,
  modifiers: [-2, 2, 0, -4, 0, -3],
  passivePerception: 10,
  traits: [nightvision, keenSmell, packTactics],
  attacks: [natural('Bite', { toHit: 4, pv: 1, damage: '1d4+2', type: 'piercing' })],
});

export const smallAnimals: Npc[] = [
  mostlyHarmlessAnimal,
  amphibiousAnimal,
  aquaticAnimal,
  climbingAnimal,
  flyingAnimal,
  nocturnalAnimal,
  venomousBug,
  extremelyVenomousBug,
  deadlyBug,
  flyingBug,
  birdOfPrey,
  nocturnalBirdOfPrey,
  dog,
  guardDog,
  huntingDog,
  mastiff,
  racingDog,
  giantRat,
];
