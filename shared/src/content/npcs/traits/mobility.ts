import { borrowed, figured, gmButton, leftToGm, type Trait, trait } from './define.ts';

export const parkour = borrowed('Parkour', 'Rough ground, climbing and swimming cost it nothing extra.', {
  automated: false,
});
export const flyby = leftToGm('Flyby', 'Flying away provokes no opportunity attack.');
export const spiderClimb = leftToGm('Spider Climb', 'Climbs anything, ceilings too, with no check.');
export const toTheNest = leftToGm('To the Nest', 'Drags anyone Medium or smaller at full speed.');
export const swimTraining = leftToGm('Swim Training', 'Holds its breath twice as long, and swims at full speed.');
export const amphibious = leftToGm('Amphibious', 'At home in air and water.');
export const waterBreathing = leftToGm('Water Breathing', 'Breathes water, and cannot breathe air.');
export const holdBreath = (minutes: number): Trait =>
  figured([minutes], leftToGm('Hold Breath', `One breath lasts it ${minutes} minutes.`));
export const sideStep = (feet: number): Trait =>
  figured([feet], leftToGm('Side Step', `Its dive for cover goes ${feet} ft at most, and leaves it standing.`));
export const hover = leftToGm('Hover', 'In flight, a dive for cover does not leave it Prone.');
export const amorphousForm = leftToGm(
  'Amorphous Form',
  'Never Prone, dives 5 ft at most, and oozes through a 6-inch gap.',
  { immuneTo: ['prone'] },
);
export const teleport = trait('Teleport', 'An action puts it anywhere within 120 ft.', gmButton('action'));
export const inkCloud = trait('Ink Cloud', 'Ink.', gmButton('action'));
export const fireBreath = trait('Fire Breath', 'Cone.', gmButton('action'));
export const reelsIn = leftToGm('Reel In', 'Pull.');
export const cuffEm = (dc: number): Trait => figured([dc], trait('Cuff ’Em', `DC ${dc}`, gmButton('action')));
