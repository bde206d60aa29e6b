import type { World } from '../engine/world.ts';
import type { Area, Device, Encounter, Hazard, Prompt, Question, RollRequest } from '../model/index.ts';
import { given } from '../rules/rule.ts';
import type { Knows } from './creatures.ts';

export function encounterForPlayers(encounter: Encounter, knows: Knows): Encounter {
  const { id, scene } = encounter;
  const order = encounter.order.filter(({ creature }) => knows(creature));
  const slotless = encounter.slotless?.filter(knows);
  const lineup = { id, scene, order, ...(slotless?.length ? { slotless } : {}) };
  if (encounter.phase === 'initiative') return { ...lineup, phase: 'initiative' };
  const { round, turn, nth } = encounter;
  const taken = encounter.taken.filter((one) => one.round === round && knows(one.creature));
  return {
    ...lineup,
    phase: 'fighting',
    round,
    taken,
    turn: turn && knows(turn) ? turn : null,
    ...(turn && knows(turn) && given({ nth })),
    back: 0,
    waiting: encounter.waiting.filter(knows),
  };
}

const hazardForPlayers = ({ caught, dived, ...hazard }: Hazard, knows: Knows): Hazard => ({
  ...hazard,
  ...given({ caught: caught?.filter(knows), dived: dived?.filter(knows) }),
});

export function deviceForPlayers({ id, scene, at, item, owner, ends, secret }: Device, knows: Knows): Device[] {
  return secret
    ? []
    : [{ id, scene, at, item, secret, ...(knows(owner) && { owner }), ...(knows(ends?.of) && { ends }) }];
}

export const requestForPlayers = (request: RollRequest, knows: Knows): RollRequest => ({
  ...request,
  asked: request.asked.filter(({ creature }) => knows(creature)),
});

export function areaForPlayers(area: Area, knows: Knows): Area[] {
  const { id, scene } = area;
  if (area.is === 'zone') {
    const { is, feature, centre, radius, caught, struck } = area;
    return [
      {
        id,
        scene,
        is,
        feature,
        centre,
        radius,
        struck: struck.filter(knows),
        ...given({ caught: caught?.filter(knows) }),
      },
    ];
  }
  if (area.is !== 'field-of-fire') return [{ id, scene, is: area.is, centre: area.centre, radius: area.radius }];
  const {
    is,
    shooter,
    hazard,
    outline,
    damage: { dice, type },
  } = area;
  return knows(shooter)
    ? [
        {
          id,
          scene,
          is,
          shooter,
          hazard: hazardForPlayers(hazard, knows),
          outline,
          damage: { dice, type },
          struck: area.struck.filter(knows),
        },
      ]
    : [];
}

/** Players see the questions put to heroes. Of any other they learn only that the GM is awaited, if play is. */
export function promptForPlayers({ state }: World, prompt: Prompt, knows: Knows): Prompt[] {
  const { id, scene, action, aside } = prompt;
  const hazard = prompt.hazard && hazardForPlayers(prompt.hazard, knows);
  const isTheirs = ({ creature, forGm }: Question): boolean => state.sheets[creature]?.is === 'hero' && !forGm;
  const questions = prompt.questions.filter(isTheirs);
  if (questions.length === 0 && !hazard)
    return aside ? [] : [{ id, scene, action, title: 'The GM is deciding', lines: [], questions }];
  return [{ id, scene, action, hazard, aside, title: prompt.title, lines: prompt.lines, questions }];
}
