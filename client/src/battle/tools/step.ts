import {
  aboardOf,
  areAllies,
  type Combatant,
  controls,
  type Door,
  describeFault,
  divesFor,
  GameCommand,
  has,
  type Id,
  isHero,
  isTurnOf,
  keyOf,
  maybeCombatant,
  type Point,
  pathOf,
  type Square,
  sameSquare,
  squareAt,
  vehicleOf,
} from '@setpiece/shared';
import type { MapInput } from '../../map/index.ts';
import { stepRuler } from '../../map/stage/ruler.ts';
import { toggled } from '../../ui/index.ts';
import { manoeuvreAt } from '../../vehicles/manoeuvres.ts';
import { dropAt, landing, leadOf, type Move, steererOf, walkTo } from './moves.ts';
import { aimAt, rowToward, shotAt, smashAt, suppressRow, throwAt } from './shots.ts';
import { creatureAt, spotAt, targetAt } from './spots.ts';
import { isBeam, templateAt } from './templates.ts';
import { IDLE, type Situation, type Spot, type Step, type Target, type Tool, type ToolOf } from './tool.ts';

/** A `pick` is a click on a creature's card or chip. */
export type ToolInput = MapInput | { is: 'pick'; creature: Id };

type Tap = Extract<MapInput, { is: 'tap' }>;

/** Sends it and puts the tool away, or keeps the tool and says why not. */
export function attempt(tool: Tool, { refusal }: Situation, command: GameCommand): Step {
  const { error } = GameCommand.safeParse(command);
  const say = error ? `That cannot be sent (${describeFault(error)}).` : refusal(command);
  return say ? { tool, say } : { tool: IDLE, send: command };
}

const go = (move: Move | undefined): Step => ({
  tool: IDLE,
  send: move?.refusal ? undefined : move?.command,
  say: move?.refusal,
});

export function grabbable(situation: Situation, at: Point): Combatant | undefined {
  const under = creatureAt(situation, squareAt(at));
  const who = under && steererOf(under);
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

/** Whether a click on that creature takes aim at it. The GM's click selects, except while one of its opponents acts. */
export const isFairGame = ({ actor, seat }: Situation, other: Combatant): boolean =>
  !!actor &&
  !actor.now.helm &&
  other !== vehicleOf(actor) &&
  !areAllies(actor, other) &&
  other.now.status !== 'dead' &&
  (!controls(seat, other.id) || isTurnOf(actor) || (has(actor, 'readied-action') && !actor.now.spent.action));

/** With no tool in hand, a click takes aim at an opponent, and selects anyone else. */
function greet(situation: Situation, other: Combatant): Step {
  const { actor, seat } = situation;
  if (actor && isFairGame(situation, other)) return { tool: aimAt(situation, actor, other) ?? IDLE };
  // A vehicle leads to whoever in it has the turn, or to a player's own hero there.
  const crew = aboardOf(other).filter(({ id }) => controls(seat, id));
  const chosen = crew.find(isTurnOf) ?? (seat.role === 'gm' ? other : (crew[0] ?? other));
  return { tool: IDLE, select: controls(seat, chosen.id) ? chosen.id : undefined };
}

function tapIdle(tool: ToolOf<'idle'>, { square, door }: Spot, { touch }: Tap, situation: Situation): Step {
  const { actor } = situation;
  if (door) return workDoor(situation, door);
  const other = creatureAt(situation, square);
  const walk = actor && walkTo(situation, actor, landing(square, leadOf(actor)));
  const isOverTheDead = other?.now.status === 'dead' && walk && !walk.refusal && isTurnOf(walk.who);
  if (other && !isOverTheDead) return greet(situation, other);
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

function aimShot(tool: ToolOf<'aiming'>, target: Target, situation: Situation, actor: Combatant): Step {
  if (target === actor.id) return { tool };
  return String(tool.target) === String(target)
    ? attempt(tool, situation, shotAt(actor, tool, target))
    : { tool: { ...tool, target } };
}

function aimManoeuvre(tool: ToolOf<'manoeuvring'>, target: Target, situation: Situation): Step {
  const plan = situation.actor && manoeuvreAt(situation.actor, tool.kind, target);
  if (!plan) return { tool, say: tool.kind === 'ram' ? 'Choose something to ram.' : 'Choose another vehicle.' };
  return String(tool.target) === String(target)
    ? attempt(tool, situation, plan.command)
    : { tool: { ...tool, target } };
}

/** The first click fixes the aim, and another on the same spot fires. */
function tapAim(
  tool: ToolOf<'aiming' | 'throwing' | 'suppressing' | 'smashing'>,
  at: Point,
  situation: Situation,
  actor: Combatant,
): Step {
  const square = squareAt(at);
  if (tool.is === 'smashing') {
    return tool.at && sameSquare(squareAt(tool.at), square)
      ? attempt(tool, situation, smashAt(actor, tool, tool.at))
      : { tool: { ...tool, at } };
  }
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
  const target = targetAt(situation, square);
  // A second click on a vehicle fires at whoever in it was chosen.
  const chosen = typeof tool.target === 'string' ? maybeCombatant(situation.world, tool.target) : undefined;
  return aimShot(tool, chosen && chosen.now.aboard?.vehicle === target ? chosen.id : target, situation, actor);
}

/** A cone or a line first takes its start, and another click there lets go of that. */
function tapTemplate(tool: ToolOf<'laying'>, square: Square, situation: Situation): Step {
  const here = creatureAt(situation, square)?.id ?? square;
  if (isBeam(tool) && (!tool.from || String(tool.from) === String(here)))
    return { tool: { ...tool, from: tool.from ? undefined : here, at: undefined } };
  const command = tool.at && sameSquare(tool.at, square) && templateAt(situation, tool, square);
  return command ? attempt(tool, situation, command) : { tool: { ...tool, at: square } };
}

function tapChoice(tool: ToolOf<'choosing'>, square: Square, { touch }: Tap, situation: Situation): Step {
  const { choice, planned } = tool;
  // A finger cannot hover, so its first touch shows what the area would cover.
  if (touch && choice.radius && !(planned && sameSquare(planned, square)))
    return { tool: { ...tool, planned: square } };
  if (choice.wants === 'square') return attempt(tool, situation, choice.command(square));
  const other = creatureAt(situation, square);
  if (!other) return { tool, say: 'Choose a creature.' };
  const chosen = [other, ...aboardOf(other)].find(({ id }) => !situation.refusal(choice.command(id))) ?? other;
  return attempt(tool, situation, choice.command(chosen.id));
}

function tap(tool: Tool, input: Tap, situation: Situation): Step {
  const spot = spotAt(situation, input.at);
  if (!spot) return { tool: IDLE };
  if (input.alt || tool.is === 'pinging') return { tool: tool.is === 'pinging' ? IDLE : tool, ping: input.at };
  if (input.button === 'secondary') {
    if (tool.is !== 'idle') return { tool: IDLE };
    const other = creatureAt(situation, spot.square);
    if (other && situation.seat.role === 'gm') return { tool, select: other.id, edit: other.id };
    return other && isHero(other) ? { tool, read: other.id } : { tool, ping: input.at };
  }
  if (situation.prompt) return tapDive(situation, spot.square);
  if (tool.is === 'idle') return tapIdle(tool, spot, input, situation);
  if (tool.is === 'choosing') return tapChoice(tool, spot.square, input, situation);
  if (tool.is === 'manoeuvring') return aimManoeuvre(tool, targetAt(situation, spot.square), situation);
  if (tool.is === 'laying') return tapTemplate(tool, spot.square, situation);
  return !('with' in tool) || !situation.actor ? { tool: IDLE } : tapAim(tool, input.at, situation, situation.actor);
}

function pick(tool: Tool, other: Combatant, situation: Situation): Step {
  switch (tool.is) {
    case 'idle':
      return greet(situation, other);
    case 'aiming':
      return situation.actor ? aimShot(tool, other.id, situation, situation.actor) : { tool: IDLE };
    case 'manoeuvring':
      return aimManoeuvre(tool, other.id, situation);
    case 'choosing': {
      const { choice } = tool;
      return attempt(
        tool,
        situation,
        choice.wants === 'square' ? choice.command(other.now.at) : choice.command(other.id),
      );
    }
    case 'throwing':
    case 'suppressing':
    case 'laying':
    case 'naming':
      return { tool: { ...tool, caught: toggled(tool.caught ?? [], other.id) } };
    default:
      return { tool };
  }
}

/** Every tool, as one pure step from its state and an input to its next state. */
export function step(tool: Tool, input: ToolInput, situation: Situation): Step {
  if (tool.is === 'measuring' && input.is !== 'pick') return { tool: { ...tool, ruler: stepRuler(tool.ruler, input) } };
  switch (input.is) {
    case 'tap':
      return tap(tool, input, situation);
    case 'pick': {
      const other = maybeCombatant(situation.world, input.creature);
      return other && !situation.prompt ? pick(tool, other, situation) : { tool };
    }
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
