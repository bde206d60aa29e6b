/** A seat's part in making heroes: its draft, its dice, and the hero that ends up in its hands. */
import { sum } from '../engine/dice.ts';
import { recordOf, type World } from '../engine/world.ts';
import {
  applyChanges,
  type Command,
  type CommandOf,
  type DiceSource,
  type Draft,
  type DraftCommand,
  type GameCommand,
  GM_SEAT,
  type HeroBuild,
  type Id,
  type Outcome,
  type Seat,
  type State,
} from '../model/index.ts';
import { checkCommand } from '../rules/commands.ts';
import { blankBuild } from '../rules/heroes/build.ts';
import { idleDraft, isSameOrigin } from '../rules/heroes/drafts.ts';
import { heroIdOf, placeForNewcomer } from '../rules/heroes/making.ts';
import { entryLevel } from '../rules/heroes/milestones.ts';
import { originFault } from '../rules/heroes/origins.ts';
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
  'propose-origin',
  'settle-origin',
  'make-hero',
  'rebuild-hero',
  'import-hero',
];

export const isBuilding = (command: Command): command is Building => VERBS.some((verb) => verb === command.do);

/** Dice are the server's, so those of the build that it holds replace any that were sent. */
function withDiceOf(held: HeroBuild | undefined, { dice: _, ...sent }: HeroBuild): HeroBuild {
  return { ...sent, ...given({ dice: held?.dice }) };
}

const withDraft = (state: State, id: Id, draft: Draft | undefined): State =>
  applyChanges(state, [{ kind: 'drafts', id, record: draft ?? null }]);

const withBuild = (state: State, id: Id, build: HeroBuild): State =>
  withDraft(state, id, { id, build, ...given({ proposals: state.drafts[id]?.proposals }) });

function withProposals(state: State, id: Id, proposals: Draft['proposals']): State {
  const draft = state.drafts[id] ?? { id, build: blankBuild(), idle: true };
  return withDraft(state, id, { ...draft, proposals: { ...draft.proposals, ...proposals } });
}

function propose(
  { state, content }: World,
  seat: Seat,
  id: Id,
  { kind, origin }: CommandOf<'propose-origin'>,
): Outcome {
  const fault =
    unless(seat.role !== 'gm', 'The GM needs nobody’s approval.') ??
    originFault(content, { ...blankBuild(), [kind]: origin }, kind);
  if (fault) return refused(fault);
  return done(withProposals(state, seat.id, { [kind]: { origin } }), [
    notice(id, `${seat.name} asks the GM to approve a ${kind}, ${origin.name}.`, [GM_SEAT, seat.id]),
  ]);
}

function settle(world: World, id: Id, { seat, kind, origin, approved }: CommandOf<'settle-origin'>): Outcome {
  const { name } = recordOf(world, 'seats', seat);
  if (!isSameOrigin(origin, world.state.drafts[seat]?.proposals?.[kind]?.origin))
    return refused(`That is not the ${kind} that ${name} now asks for.`);
  return done(withProposals(world.state, seat, { [kind]: { origin, approved } }), [
    notice(id, `The GM ${approved ? 'approves' : 'refuses'} ${name}’s ${kind}, ${origin.name}.`, [GM_SEAT, seat]),
  ]);
}

function discard(world: World, id: Id, seat: Id): Outcome {
  const [{ name }, draft] = [recordOf(world, 'seats', seat), world.state.drafts[seat]];
  if (!draft) return refused(`${name} has no draft.`);
  return done(withDraft(world.state, seat, idleDraft(world, seat, undefined)), [
    notice(id, draft.idle ? `The GM lets ${name} roll afresh.` : `The GM discards ${name}’s draft of a hero.`),
  ]);
}

function rollScores(world: World, seat: Seat, id: Id, dice: DiceSource): Outcome {
  const draft = world.state.drafts[seat.id]?.build ?? blankBuild(entryLevel(world));
  if (draft.dice?.scores) return refused('Your scores are rolled. Only the GM can let you start afresh.');
  const rolls = Array.from({ length: 6 }, () => highestFirst(Array.from({ length: 4 }, () => dice(6))));
  const scores = rolls.map((faces) => sum(faces.slice(0, 3)));
  const told = rolls.map((faces, index) => `${scores[index]} (${faces.join(' ')})`).join(', ');
  return done(
    withBuild(world.state, seat.id, { ...draft, method: 'dice', scores: {}, dice: { ...draft.dice, scores } }),
    [notice(id, `${seat.name} rolls ability scores, the best three of 4d6 each: ${told}.`)],
  );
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
      return done(withBuild(state, seat.id, withDiceOf(state.drafts[seat.id]?.build, command.build)));
    case 'roll-scores':
      return rollScores(world, seat, id, dice);
    case 'propose-origin':
      return propose(world, seat, id, command);
    case 'discard-draft':
    case 'settle-origin':
      if (seat.role !== 'gm') return refused('Only the GM can do that.');
      return command.do === 'settle-origin' ? settle(world, id, command) : discard(world, id, command.seat);
    case 'import-hero': {
      const { scene } = placeForNewcomer(world, seat.id);
      return runAdmission(world, seat, id, { ...command, seat: seat.id, scene }, dice);
    }
    default:
      return finish(world, known, seat, id, command, dice);
  }
}
