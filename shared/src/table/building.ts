/** A seat's part in making heroes: its draft, its dice, and the hero that ends up in its hands. */
import { sum } from '../engine/dice.ts';
import { recordOf, type World } from '../engine/world.ts';
import {
  applyChanges,
  type Command,
  type CommandOf,
  type DiceSource,
  type DraftCommand,
  type GameCommand,
  type HeroBuild,
  type Id,
  type Outcome,
  type Seat,
  type State,
} from '../model/index.ts';
import { checkCommand } from '../rules/commands.ts';
import { blankBuild } from '../rules/heroes/build.ts';
import { heroIdOf, placeForNewcomer } from '../rules/heroes/making.ts';
import { entryLevel } from '../rules/heroes/milestones.ts';
import { highestFirst } from '../rules/heroes/scores.ts';
import { given, type Refusal, unless } from '../rules/rule.ts';
import { promptsIn, refusalOf } from './legality.ts';
import { done, notice, refused } from './outcomes.ts';
import { replayOf, run } from './run.ts';

type Finishing = CommandOf<'make-hero' | 'rebuild-hero'>;
type Building = DraftCommand | Finishing | CommandOf<'import-hero'>;

const VERBS: readonly Building['do'][] = [
  'save-draft',
  'roll-scores',
  'discard-draft',
  'make-hero',
  'rebuild-hero',
  'import-hero',
];

export const isBuilding = (command: Command): command is Building => VERBS.some((verb) => verb === command.do);

/** Dice are the server's, so those of the build that it holds replace any that were sent. */
function withDiceOf(held: HeroBuild | undefined, { dice: _, ...sent }: HeroBuild): HeroBuild {
  return { ...sent, ...given({ dice: held?.dice }) };
}

const withDraft = (state: State, id: Id, build: HeroBuild | undefined): State =>
  applyChanges(state, [{ kind: 'drafts', id, record: build ? { id, build } : null }]);

function rollScores(world: World, seat: Seat, id: Id, dice: DiceSource): Outcome {
  const draft = world.state.drafts[seat.id]?.build ?? blankBuild(entryLevel(world));
  if (draft.dice?.scores) return refused('Your scores are rolled. Only the GM can let you start afresh.');
  const rolls = Array.from({ length: 6 }, () => highestFirst(Array.from({ length: 4 }, () => dice(6))));
  const scores = rolls.map((faces) => sum(faces.slice(0, 3)));
  const told = rolls.map((faces, index) => `${scores[index]} (${faces.join(' ')})`).join(', ');
  return done(withDraft(world.state, seat.id, { ...draft, method: 'dice', scores: {}, dice: { scores } }), [
    notice(id, `${seat.name} rolls ability scores, the best three of 4d6 each: ${told}.`),
  ]);
}

function asSentBy(world: World, seat: Seat, command: Finishing): Finishing {
  if (command.do === 'rebuild-hero') {
    const sheet = world.state.sheets[command.target];
    return {
      ...command,
      seat: seat.id,
      build: withDiceOf(sheet?.is === 'hero' ? sheet.build : undefined, command.build),
    };
  }
  const { scene, near, ...rest } = command;
  const build = withDiceOf(world.state.drafts[seat.id]?.build, command.build);
  return { ...rest, seat: seat.id, build, ...(seat.role === 'gm' && given({ scene, near })) };
}

/** Why a seat may not finish this build. `known` is that seat's view, on the server as in the browser. */
export function buildingRefusal(known: World, seat: Seat, sent: Finishing): Refusal {
  const command = asSentBy(known, seat, sent);
  return command.do === 'make-hero' ? checkCommand(known, command) : refusalOf(known, seat, command);
}

/** Runs a command that brings in a hero with `admitHero`, and puts that hero in the seat's hands. */
function runAdmission(
  world: World,
  seat: Seat,
  id: Id,
  command: GameCommand & { scene: Id },
  dice: DiceSource,
): Outcome {
  const hindrance =
    unless(
      promptsIn(world, command.scene).every(({ aside }) => aside),
      'The table is waiting for an answer. Bring in your hero once it has been given.',
    ) ?? checkCommand(world, command);
  if (hindrance) return refused(hindrance);
  // Seats are never undone, so the deed is laid over a state in which the seat already has its hero.
  const heroes = seat.role === 'gm' ? [] : [heroIdOf(id), ...seat.heroes];
  const beneath = applyChanges(world.state, [{ kind: 'seats', id: seat.id, record: { ...seat, heroes } }]);
  return { ...run({ ...world, state: beneath }, id, replayOf(seat, command), dice), beneath };
}

function finish(world: World, known: World, seat: Seat, id: Id, sent: Finishing, dice: DiceSource): Outcome {
  const refusal = buildingRefusal(known, seat, sent);
  if (refusal) return refused(refusal);
  const command = asSentBy(world, seat, sent);
  return command.do === 'rebuild-hero'
    ? run(world, id, replayOf(seat, command), dice)
    : runAdmission(world, seat, id, { ...placeForNewcomer(world, seat.id), ...command }, dice);
}

export function build(world: World, known: World, seat: Seat, id: Id, command: Building, dice: DiceSource): Outcome {
  const { state } = world;
  switch (command.do) {
    case 'save-draft':
      return done(withDraft(state, seat.id, withDiceOf(state.drafts[seat.id]?.build, command.build)));
    case 'roll-scores':
      return rollScores(world, seat, id, dice);
    case 'discard-draft': {
      if (seat.role !== 'gm') return refused('Only the GM can do that.');
      const { name } = recordOf(world, 'seats', command.seat);
      if (!state.drafts[command.seat]) return refused(`${name} has no draft.`);
      return done(withDraft(state, command.seat, undefined), [
        notice(id, `The GM discards ${name}’s draft of a hero.`),
      ]);
    }
    case 'import-hero': {
      const { scene } = placeForNewcomer(world, seat.id);
      return runAdmission(world, seat, id, { ...command, seat: seat.id, scene }, dice);
    }
    default:
      return finish(world, known, seat, id, command, dice);
  }
}
