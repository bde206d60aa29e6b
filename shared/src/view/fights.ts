import type { World } from '../engine/world.ts';
import type { Area, Encounter, Prompt, Question } from '../model/index.ts';
import type { Knows } from './creatures.ts';

export function encounterForPlayers(encounter: Encounter, knows: Knows): Encounter {
  const { id, scene } = encounter;
  const order = encounter.order.filter(({ creature }) => knows(creature));
  if (encounter.phase === 'initiative') return { id, scene, order, phase: 'initiative' };
  const { round, turn } = encounter;
  const taken = encounter.taken.filter((one) => one.round === round && knows(one.creature));
  return {
    id,
    scene,
    order,
    phase: 'fighting',
    round,
    taken,
    turn: turn && knows(turn) ? turn : null,
    back: 0,
    waiting: encounter.waiting.filter(knows),
  };
}

export function areaForPlayers(area: Area, knows: Knows): Area[] {
  const { id, scene } = area;
  if (area.is !== 'field-of-fire') return [{ id, scene, is: area.is, centre: area.centre, radius: area.radius }];
  const {
    is,
    shooter,
    hazard,
    outline,
    damage: { dice, type },
  } = area;
  return knows(shooter)
    ? [{ id, scene, is, shooter, hazard, outline, damage: { dice, type }, struck: area.struck.filter(knows) }]
    : [];
}

/** Players see the questions put to heroes. Of any other they learn only that the GM is awaited. */
export function promptForPlayers({ state }: World, prompt: Prompt): Prompt {
  const { id, scene, action, hazard } = prompt;
  const isTheirs = ({ creature, forGm }: Question): boolean => state.sheets[creature]?.is === 'hero' && !forGm;
  const questions = prompt.questions.filter(isTheirs);
  if (questions.length === 0 && !hazard)
    return { id, scene, action, title: 'The GM is deciding', lines: [], questions };
  return { id, scene, action, hazard, title: prompt.title, lines: prompt.lines, questions };
}
