import {
  areAllies,
  bodiesIn,
  type Combatant,
  centreOf,
  distanceTo,
  doorsBeside,
  feetTo,
  fitsIn,
  type Square,
  sameSquare,
  spaceAt,
  spaceOf,
} from '@setpiece/shared';
import { byName } from '../battle/appearance.ts';
import { safeDives } from '../battle/tools/dives.ts';
import { aimAt } from '../battle/tools/shots.ts';
import { attempt } from '../battle/tools/step.ts';
import type { Situation, Step, Tool } from '../battle/tools/tool.ts';

/** Where the keyboard points, and the tool as that leaves it. */
export interface Pointing {
  tool: Tool;
  square?: Square;
  /** Whom it has just turned to. */
  who?: Combatant;
}

/** Where the cursor starts from, and what its distances are told from. */
export const homeOf = ({ diver, actor, scene }: Situation): Square =>
  (diver ?? actor)?.now.at ?? [Math.floor(scene.columns / 2), Math.floor(scene.rows / 2)];

/** The tool with its aim following the cursor again. */
function loosened(tool: Tool): Tool {
  switch (tool.is) {
    case 'aiming':
    case 'throwing':
    case 'manoeuvring':
      return { ...tool, target: undefined };
    case 'suppressing':
      return { ...tool, last: undefined };
    case 'smashing':
    case 'laying':
      return { ...tool, at: undefined };
    case 'idle':
    case 'choosing':
      return { ...tool, planned: undefined };
    default:
      return tool;
  }
}

export function nudged({ tool, square }: Pointing, [right, down]: Square, situation: Situation): Pointing {
  const from = square ?? homeOf(situation);
  const to: Square = [from[0] + right, from[1] + down];
  return { tool: loosened(tool), square: fitsIn(spaceAt(to), situation.scene) ? to : from };
}

export const nearestFirst = (others: Combatant[], actor: Combatant | undefined): Combatant[] =>
  others.sort((a, b) => (actor ? feetTo(actor, a) - feetTo(actor, b) : 0) || byName(a, b));

function targetsOf(tool: Tool, { world, scene, actor, refusal }: Situation): Combatant[] {
  const choice = tool.is === 'choosing' ? tool.choice : undefined;
  const fits = (who: Combatant): boolean =>
    choice?.wants === 'creature' ? !refusal(choice.command(who.id)) : !actor || !areAllies(actor, who);
  return nearestFirst(bodiesIn(world, scene.id).filter(fits), actor);
}

const following = <T>(list: T[], isNow: (one: T) => boolean, way: 1 | -1): T | undefined => {
  const now = list.findIndex(isNow);
  return list.at(now < 0 ? Math.min(0, way) : (now + way) % list.length);
};

/** The next target in order of distance, or in a dive the next safe square. */
export function cycled({ tool, square, who: was }: Pointing, way: 1 | -1, situation: Situation): Pointing | undefined {
  const { actor, diver, prompt, scene } = situation;
  const isPointedAt = (at: Square): boolean => !scene.mapless && !!square && sameSquare(at, square);
  if (prompt) {
    const dive = diver && !scene.mapless && following(safeDives(diver, prompt), ({ to }) => isPointedAt(to), way);
    return dive ? { tool, square: dive.to } : undefined;
  }
  // Those in one vehicle share a square, so a creature already chosen counts before the cursor.
  const chosen = 'target' in tool && typeof tool.target === 'string' ? tool.target : was?.id;
  const isNow = ({ id, now }: Combatant): boolean => (chosen ? id === chosen : isPointedAt(now.at));
  const who = following(targetsOf(tool, situation), isNow, way);
  if (!who) return undefined;
  const aimed =
    tool.is === 'aiming' || tool.is === 'manoeuvring'
      ? { ...tool, target: who.id }
      : tool.is === 'idle' && actor && aimAt(situation, actor, who);
  return { tool: aimed || loosened(tool), square: who.now.at, who };
}

/** Opens or closes a door beside the actor: of several, the one nearest the cursor. */
export function workNearestDoor({ tool, square }: Pointing, situation: Situation): Step {
  const { actor, scene } = situation;
  if (!actor || scene.mapless) return { tool };
  const near = centreOf(square ? spaceAt(square) : spaceOf(actor));
  const [door] = doorsBeside(actor).sort((a, b) => distanceTo(a, near) - distanceTo(b, near));
  if (!door) return { tool, say: `${actor.name} is next to no door.` };
  return attempt(tool, situation, { do: 'use-door', by: actor.id, door: door.id, open: !door.open });
}
