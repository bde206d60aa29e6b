import {
  areAllies,
  type Combatant,
  type CreatureCommand,
  campaignOf,
  chaseIn,
  encounterIn,
  GM_SEAT,
  type Id,
  isFighting,
  isTurnOf,
  isUnderWay,
  livingIn,
  maybeCombatant,
  promptIn,
  refusalOf,
  turnIn,
  type World,
  worldOf,
} from '@setpiece/shared';
import { type SuggestedStep, suggestAnswer, suggestTurn } from '@setpiece/shared/tactics';
import { send, useTable } from '../connection/index.ts';
import { notify } from '../ui/index.ts';
import { type Autopilot, stopPlaying, useTactics } from './store.ts';

/** Long enough for the table to follow each step, and for the GM to stop it. */
const PACE_MS = 600;

/** How often one turn is planned afresh, when the dice keep spoiling the plan. */
const MOST_PLANS = 3;

const table = (): World => worldOf(useTable.getState().view);

const sceneNow = (): Id => campaignOf(table().state).scene;

/** Settles when the table changes, after so long, or on a stop, whichever is first. */
function wait(signal: AbortSignal, ms?: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = ms === undefined ? undefined : setTimeout(done, ms);
    const leave = ms === undefined ? useTable.subscribe(done) : undefined;
    signal.addEventListener('abort', done);
    function done(): void {
      clearTimeout(timer);
      leave?.();
      signal.removeEventListener('abort', done);
      resolve();
    }
  });
}

/** Gives these creatures' answers to a prompt, one by one, since each may rule out another's. False if one is refused. */
export async function answerFor(id: Id, creatures: readonly Id[]): Promise<boolean> {
  for (const creature of creatures) {
    const prompt = table().state.prompts[id];
    const question = prompt?.questions.find((one) => one.creature === creature && !one.answer);
    if (!prompt || !question) continue;
    if (!(await send({ do: 'answer', prompt: id, creature, answer: suggestAnswer(table(), prompt, question) })))
      return false;
  }
  return true;
}

/** Waits until nothing holds up the scene, and answers for those who play themselves. */
async function settle(signal: AbortSignal): Promise<void> {
  for (let prompt = promptIn(table(), sceneNow()); prompt && !signal.aborted; prompt = promptIn(table(), sceneNow())) {
    const bots = useTactics.getState().autopilot?.creatures ?? [];
    const own = prompt.questions.filter(({ creature, answer, forGm }) => bots.includes(creature) && !answer && !forGm);
    if (own.length === 0) await wait(signal);
    else if (
      !(await answerFor(
        prompt.id,
        own.map(({ creature }) => creature),
      ))
    )
      stopPlaying();
  }
}

/** The rules would refuse it now, or it would be a blow at somebody who is already down. */
function isStale(command: CreatureCommand): boolean {
  const world = table();
  const seat = world.state.seats[GM_SEAT];
  const isBlow = command.do === 'attack' || command.do === 'off-hand';
  const target = isBlow && typeof command.target === 'string' && maybeCombatant(world, command.target);
  return !seat || !!refusalOf(world, seat, command) || (!!target && target.now.status !== 'up');
}

/** True if every step was played. */
async function playSteps(steps: readonly SuggestedStep[], signal: AbortSignal): Promise<boolean> {
  for (const [place, { command }] of steps.entries()) {
    if (signal.aborted || isStale(command)) return false;
    useTactics.setState({ ghost: steps.slice(place + 1) });
    if (!(await send(command))) stopPlaying();
    await settle(signal);
    if (!signal.aborted) await wait(signal, PACE_MS);
  }
  return !signal.aborted;
}

function withTheTurn(id: Id): Combatant | undefined {
  const who = maybeCombatant(table(), id);
  return who && isTurnOf(who) ? who : undefined;
}

async function endTurn(id: Id, signal: AbortSignal): Promise<void> {
  if (!signal.aborted && withTheTurn(id) && !(await send({ do: 'end-turn', by: id }))) stopPlaying();
}

/** Runs something that plays for the GM. Taking an action back, or turning to another scene or view, stops it. */
async function drive(autopilot: Autopilot | undefined, play: (signal: AbortSignal) => Promise<void>): Promise<void> {
  stopPlaying();
  const [playing, scene] = [new AbortController(), sceneNow()];
  const struck = new Set(useTable.getState().log.flatMap(({ id, undone }) => (undone ? [id] : [])));
  const leave = useTable.subscribe(({ view, log, own, status }) => {
    const isGone = own || status === 'refused' || status === 'connecting' || campaignOf(view).scene !== scene;
    if (!playing.signal.aborted && (isGone || log.some(({ id, undone }) => undone && !struck.has(id)))) stopPlaying();
  });
  useTactics.setState({ asked: undefined, playing, autopilot });
  try {
    await play(playing.signal);
  } finally {
    leave();
    if (useTactics.getState().playing === playing) stopPlaying();
    if (!useTactics.getState().asked) useTactics.setState({ ghost: [] });
  }
}

/** Plays what the GM has seen and no more. If the dice overtake it, the rest of the turn is suggested afresh. */
export const accept = (id: Id, steps: readonly SuggestedStep[], ends: boolean): Promise<void> =>
  drive(undefined, async (signal) => {
    if (await playSteps(steps, signal)) return ends ? endTurn(id, signal) : undefined;
    if (signal.aborted || !withTheTurn(id)) return;
    notify('Things have changed, so here is the rest of the turn.', 'news');
    useTactics.setState({ asked: id });
  });

const IDLE_VERBS: readonly CreatureCommand['do'][] = ['search', 'dodge', 'hide'];

/** True if it did more than wait. */
async function playTurn(id: Id, signal: AbortSignal): Promise<boolean> {
  let isBusy = false;
  for (let plans = 0; plans < MOST_PLANS; plans++) {
    const who = withTheTurn(id);
    const steps = who && !signal.aborted ? suggestTurn(who) : [];
    isBusy ||= steps.some(({ command }) => !IDLE_VERBS.includes(command.do));
    if (await playSteps(steps, signal)) break;
  }
  await endTurn(id, signal);
  return isBusy;
}

/** Why a group has nothing more to play for. */
function reasonToStop({ creatures }: Autopilot): string | undefined {
  const [world, scene] = [table(), sceneNow()];
  const chase = chaseIn(world, scene);
  const standing = livingIn(world, scene).filter((who) => who.now.status === 'up' && isFighting(who));
  const own = standing.find(({ id }) => creatures.includes(id));
  if (!encounterIn(world, scene) || chase?.phase === 'ended') return 'It is over.';
  if (!own) return 'None of them is left standing.';
  return isUnderWay(chase) || standing.some((other) => !areAllies(own, other))
    ? undefined
    : 'No opponent is left standing.';
}

/** The group takes its turns, and answers its prompts, until it is stopped or has nothing left to do. */
export const letPlay = (autopilot: Autopilot): Promise<void> =>
  drive(autopilot, async (signal) => {
    let idleTurns = 0;
    for (await settle(signal); !signal.aborted; await settle(signal)) {
      const isLost = idleTurns > autopilot.creatures.length * 2;
      const reason = reasonToStop(autopilot) ?? (isLost ? 'They can find nobody to fight.' : undefined);
      if (reason) return notify(`${reason} Suggested turns have stopped.`, 'news');
      const turn = turnIn(table(), sceneNow());
      if (turn && autopilot.creatures.includes(turn) && !campaignOf(table().state).paused) {
        idleTurns = (await playTurn(turn, signal)) ? 0 : idleTurns + 1;
      } else {
        idleTurns = 0;
        await wait(signal);
      }
    }
  });
