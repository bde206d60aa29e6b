import {
  areAllies,
  type Combatant,
  controls,
  type Door,
  divesFor,
  type GameCommand,
  isTurnOf,
  keyOf,
  maybeCombatant,
  type Point,
  pathOf,
  type Square,
  sameSquare,
  squareAt,
} from '@setpiece/shared';
import type { MapInput } from '../../map/index.ts';
import { dropAt, landing, type Move, walkTo } from './moves.ts';
import { aimAt, rowToward, shotAt, suppressRow, throwAt } from './shots.ts';
import { creatureAt, spotAt } from './spots.ts';
import { IDLE, type Situation, type Spot, type Step, type Tool, type ToolOf } from './tool.ts';

type Tap = Extract<MapInput, { is: 'tap' }>;

/** Sends it and puts the tool away, or keeps the tool and says why not. */
export function attempt(tool: Tool, { refusal }: Situation, command: GameCommand): Step {
  const say = refusal(command);
  return say ? { tool, say } : { tool: IDLE, send: command };
}

const go = (move: Move | undefined): Step => ({
  tool: IDLE,
  send: move?.refusal ? undefined : move?.command,
  say: move?.refusal,
});

export function grabbable(situation: Situation, at: Point): Combatant | undefined {
  const who = creatureAt(situation, squareAt(at));
  return who && controls(situation.seat, who.id) && !situation.prompt ? who : undefined;
}

/** The creature works the door if it can. Otherwise the GM's hand does. */
function workDoor(situation: Situation, { id: door, open }: Door): Step {
  const { actor, seat, refusal } = situation;
  const byHand: GameCommand | undefined = actor && { do: 'use-door', by: actor.id, door, open: !open };
  if (seat.role === 'gm' && (!byHand || refusal(byHand)))
    return attempt(IDLE, situation, { do: 'set-door', door, open: !open });
  return byHand ? attempt(IDLE, situation, byHand) : { tool: IDLE };
}

/** Whether a click on that creature takes aim at it. The GM's click selects, except on the turn of one of its opponents. */
export const isFairGame = ({ actor, seat }: Situation, other: Combatant): boolean =>
  !!actor && !areAllies(actor, other) && other.now.status !== 'dead' && (!controls(seat, other.id) || isTurnOf(actor));

function tapIdle(tool: ToolOf<'idle'>, { square, door }: Spot, { touch }: Tap, situation: Situation): Step {
  const { actor, seat } = situation;
  if (door) return workDoor(situation, door);
  const other = creatureAt(situation, square);
  if (other && actor && isFairGame(situation, other)) return { tool: aimAt(situation, actor, other) ?? IDLE };
  const walk = actor && walkTo(situation, actor, square);
  const isOverTheDead = other?.now.status === 'dead' && walk && !walk.refusal && isTurnOf(walk.who);
  if (other && !isOverTheDead) return { tool: IDLE, select: controls(seat, other.id) ? other.id : undefined };
  // A finger cannot hover, so its first touch shows the route.
  if (touch && !(tool.planned && sameSquare(tool.planned, square))) return { tool: { is: 'idle', planned: square } };
  return go(walk);
}

function tapDive({ prompt, diver }: Situation, square: Square): Step {
  if (!prompt?.hazard || !diver) return { tool: IDLE };
  const dive = divesFor(diver, prompt.hazard).get(keyOf(square));
  if (!dive) return { tool: IDLE, say: `${diver.name} cannot dive there.` };
  return {
    tool: IDLE,
    send: { do: 'answer', prompt: prompt.id, creature: diver.id, answer: { take: true, path: pathOf(dive) } },
  };
}

/** The first click fixes the aim, and another on the same spot fires. */
function tapAim(
  tool: ToolOf<'aiming' | 'throwing' | 'suppressing'>,
  square: Square,
  situation: Situation,
  actor: Combatant,
): Step {
  if (tool.is === 'throwing') {
    return tool.target && sameSquare(tool.target, square)
      ? attempt(tool, situation, throwAt(actor, tool, square))
      : { tool: { ...tool, target: square } };
  }
  if (tool.is === 'suppressing') {
    const { first, last } = tool;
    if (first && last && sameSquare(last, square))
      return attempt(tool, situation, suppressRow(actor, tool, first, last));
    return {
      tool:
        first && !last
          ? { ...tool, last: rowToward(actor, tool.with, first, square) }
          : { ...tool, first: square, last: undefined },
    };
  }
  const other = creatureAt(situation, square);
  if (other === actor) return { tool };
  const target = other && other.now.status !== 'dead' ? other.id : square;
  return String(tool.target) === String(target)
    ? attempt(tool, situation, shotAt(actor, tool, target))
    : { tool: { ...tool, target } };
}

function tapChoice(tool: ToolOf<'choosing'>, square: Square, situation: Situation): Step {
  const { choice } = tool;
  if (choice.wants === 'square') return attempt(tool, situation, choice.command(square));
  const other = creatureAt(situation, square);
  return other ? attempt(tool, situation, choice.command(other.id)) : { tool, say: 'Choose a creature.' };
}

function tap(tool: Tool, input: Tap, situation: Situation): Step {
  const spot = spotAt(situation, input.at);
  if (!spot) return { tool: IDLE };
  if (input.alt || tool.is === 'pinging') return { tool: tool.is === 'pinging' ? IDLE : tool, ping: input.at };
  if (input.button === 'secondary') {
    if (tool.is !== 'idle') return { tool: IDLE };
    const other = situation.seat.role === 'gm' ? creatureAt(situation, spot.square) : undefined;
    return other ? { tool, select: other.id, edit: other.id } : { tool, ping: input.at };
  }
  if (situation.prompt) return tapDive(situation, spot.square);
  if (tool.is === 'idle') return tapIdle(tool, spot, input, situation);
  if (tool.is === 'choosing') return tapChoice(tool, spot.square, situation);
  return tool.is === 'dragging' || !situation.actor
    ? { tool: IDLE }
    : tapAim(tool, spot.square, situation, situation.actor);
}

/** Every tool, as one pure step from its state and an input to its next state. */
export function step(tool: Tool, input: MapInput, situation: Situation): Step {
  switch (input.is) {
    case 'tap':
      return tap(tool, input, situation);
    case 'long-press':
      return { tool, ping: input.at };
    case 'cancel':
      return { tool: IDLE };
    case 'drag-start': {
      const who = grabbable(situation, input.at);
      if (!who) return { tool };
      const [x, y] = squareAt(input.at);
      return { tool: { is: 'dragging', creature: who.id, grip: [x - who.now.at[0], y - who.now.at[1]] } };
    }
    case 'drag-end': {
      if (tool.is !== 'dragging') return { tool };
      const [spot, who] = [spotAt(situation, input.at), maybeCombatant(situation.world, tool.creature)];
      return { ...go(spot && who && dropAt(situation, who, landing(spot.square, tool.grip))), select: tool.creature };
    }
    default:
      return { tool };
  }
}
