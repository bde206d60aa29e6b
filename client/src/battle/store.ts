import {
  type Command,
  campaignOf,
  carriedBy,
  combatant,
  controls,
  DIVE,
  type GameCommand,
  type Id,
  maybeCombatant,
  playerOf,
  promptIn,
  type Ruling,
  refusalOf,
  type Seat,
  type State,
  turnIn,
  worldOf,
} from '@setpiece/shared';
import { useMemo } from 'react';
import { create } from 'zustand';
import { point, send, useScene, useSeat, useTable, useView } from '../connection/index.ts';
import { notify } from '../ui/index.ts';
import { IDLE, type Situation, type Spot, type Step, type Tool } from './tools/tool.ts';

/** What one browser has in hand. None of it is the game's. */
interface Battle {
  selected?: Id;
  tool: Tool;
  spot?: Spot;
  /** The GM's word on the next thing that a creature does. */
  ruling: Ruling;
  /** Whom the seat has chosen to answer the open prompt for. */
  answering?: Id;
  /** Whose figures the GM has open. */
  editing?: Id;
}

export const useBattle = create<Battle>(() => ({ tool: IDLE, ruling: {} }));

export const takeUp = (tool: Tool): void => useBattle.setState({ tool });

export const select = (selected: Id | undefined): void =>
  useBattle.setState((battle) =>
    battle.selected === selected ? {} : { selected, tool: IDLE, ruling: {}, editing: undefined },
  );

export const hasRuling = (ruling: Ruling): boolean => Object.values(ruling).some(Boolean);

function ruled<C extends Command>(command: C, ruling: Ruling): C {
  return 'by' in command && hasRuling(ruling) ? { ...command, ruling } : command;
}

/** Sends a command, with the GM's ruling if there is one. A ruling is good for one command. */
export async function order(command: Command): Promise<boolean> {
  const isDone = await send(ruled(command, useBattle.getState().ruling));
  if (isDone && 'by' in command) useBattle.setState({ ruling: {} });
  return isDone;
}

export function follow({ tool, send: command, select: selected, edit, ping, say }: Step): void {
  if (selected) select(selected);
  useBattle.setState(edit ? { tool, editing: edit } : { tool });
  if (command) void order(command);
  if (ping) point({ scene: campaignOf(useTable.getState().view).scene, at: ping });
  if (say) notify(say);
}

/** Whose creature it is to play: a hero's player's, and otherwise the GM's. */
export const isOwn = (view: State, seat: Seat, creature: Id): boolean =>
  (playerOf(view, creature)?.id ?? 'gm') === seat.id;

export function useSituation(): Situation {
  const [view, seat, scene] = [useView(), useSeat(), useScene()];
  const selected = useBattle((battle) => battle.selected);
  const ruling = useBattle((battle) => battle.ruling);
  const answering = useBattle((battle) => battle.answering);
  return useMemo(() => {
    const world = worldOf(view);
    const turn = turnIn(world, scene.id);
    const candidates = [selected, turn && isOwn(view, seat, turn) ? turn : undefined, ...seat.heroes];
    const actor = candidates
      .map((id) => maybeCombatant(world, id))
      .find((who) => who?.now.scene === scene.id && controls(seat, who.id));
    const prompt = promptIn(world, scene.id);
    const open =
      prompt?.questions.filter(
        ({ offer, answer, creature }) => offer === DIVE && !answer && controls(seat, creature),
      ) ?? [];
    const dive =
      open.find(({ creature }) => creature === answering) ?? open.find(({ creature }) => isOwn(view, seat, creature));
    const refusal = (command: GameCommand): string | undefined => refusalOf(world, seat, ruled(command, ruling));
    return { world, scene, seat, actor, prompt, diver: dive && combatant(world, dive.creature), refusal };
  }, [view, seat, scene, selected, ruling, answering]);
}

/** The tool in hand, unless the table has moved on and taken away what it was working with. */
export function useTool({ world, actor, prompt }: Situation): Tool {
  const tool = useBattle((battle) => battle.tool);
  if (prompt && tool.is !== 'pinging') return IDLE;
  if ('with' in tool && !(actor && carriedBy(actor).some(({ gear }) => gear.id === tool.with))) return IDLE;
  const named =
    tool.is === 'dragging'
      ? tool.creature
      : tool.is === 'aiming' && typeof tool.target === 'string'
        ? tool.target
        : undefined;
  return named && world.state.creatures[named]?.scene !== campaignOf(world.state).scene ? IDLE : tool;
}
