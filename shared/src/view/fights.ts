import { isOfParty, maybeCombatant, type World } from '../engine/world.ts';
import { squareAt } from '../geometry/grid.ts';
import type { Region } from '../geometry/region.ts';
import type { Area, Device, Encounter, Hazard, Prompt, Question, RollRequest } from '../model/index.ts';
import { squaresOfArea } from '../rules/areas/zones.ts';
import { outlineOf } from '../rules/perils/ground.ts';
import { given } from '../rules/rule.ts';
import { isAnyInSight } from '../rules/sight/party-sight.ts';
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

export interface Onlooker {
  world: World;
  knows: Knows;
  sight: Region;
}

/** Whoever is under fire can tell where it comes from, but not where an unseen hand threw a grenade from. */
const hazardForPlayers = ({ caught, dived, thrownFrom, ...hazard }: Hazard, { knows, sight }: Onlooker): Hazard => ({
  ...hazard,
  ...given({
    caught: caught?.filter(knows),
    dived: dived?.filter(knows),
    thrownFrom: thrownFrom && sight.has(squareAt(thrownFrom)) ? thrownFrom : undefined,
  }),
});

export const deviceForPlayers = (
  { id, scene, at, item, owner, ends, peril, analysis = {} }: Device,
  knows: Knows,
): Device => ({
  ...{ id, scene, at, item, secret: false },
  ...(peril && { peril: outlineOf(peril) }),
  ...(Object.keys(analysis).some(knows) && {
    analysis: Object.fromEntries(Object.entries(analysis).filter(([by]) => knows(by))),
  }),
  ...(knows(owner) && { owner }),
  ...(knows(ends?.of) && { ends }),
});

export function requestForPlayers(request: RollRequest, knows: Knows): RollRequest[] {
  const asked = request.asked.filter(({ creature }) => knows(creature));
  const { id, scene, trial, dc, mode, group, reason, ledBy, weighty } = request;
  return asked.length > 0 ? [{ id, scene, trial, asked, ...given({ dc, mode, group, reason, ledBy, weighty }) }] : [];
}

/** In place of the id of a shooter that the party cannot see. */
const UNSEEN = 'unseen';

/** Areas come and go, so they are shown while they are in sight, and not remembered. */
export function areaForPlayers(area: Area, onlooker: Onlooker): Area[] {
  const [{ id, scene }, { world, knows }] = [area, onlooker];
  const isKnownFire = area.is === 'field-of-fire' && knows(area.shooter);
  if (!isKnownFire && !isAnyInSight(world, scene, squaresOfArea(world, area))) return [];
  if (area.is === 'zone') {
    const { is, feature, centre, radius, square, source, caught, struck } = area;
    const inside = { struck: struck.filter(knows), ...given({ caught: caught?.filter(knows) }) };
    return [
      {
        id,
        scene,
        is,
        feature,
        centre,
        radius,
        ...given({ square, source: source && knows(source) ? source : undefined }),
        ...inside,
      },
    ];
  }
  if (area.is !== 'field-of-fire') return [{ id, scene, is: area.is, centre: area.centre, radius: area.radius }];
  const { is, outline, damage } = area;
  return [
    {
      ...{ id, scene, is, outline },
      shooter: isKnownFire ? area.shooter : UNSEEN,
      hazard: hazardForPlayers(area.hazard, onlooker),
      damage: { dice: damage.dice, type: damage.type },
      struck: area.struck.filter(knows),
    },
  ];
}

/** Players see the questions put to the party. Of any other they learn only that the GM is awaited, if play is. */
export function promptForPlayers(prompt: Prompt, onlooker: Onlooker): Prompt[] {
  const { id, scene, action, aside } = prompt;
  const isAboutTheKnown = prompt.questions.some(({ creature }) => onlooker.knows(creature));
  const hazard = prompt.hazard && isAboutTheKnown ? hazardForPlayers(prompt.hazard, onlooker) : undefined;
  const isTheirs = ({ creature, forGm }: Question): boolean => {
    const who = maybeCombatant(onlooker.world, creature);
    return !!who && isOfParty(who) && !forGm;
  };
  const questions = prompt.questions.filter(isTheirs);
  if (questions.length === 0 && !hazard)
    return aside ? [] : [{ id, scene, action, title: 'The GM is deciding', lines: [], questions }];
  return [{ id, scene, action, hazard, aside, title: prompt.title, lines: prompt.lines, questions }];
}
