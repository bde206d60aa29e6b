import { type Command, campaignOf, type Id } from '@setpiece/shared';
import { useMemo } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { point, send, useScene, useSeat, useTable, useView } from '../connection/index.ts';
import { notify } from '../ui/index.ts';
import { anticipate } from './anticipation.ts';
import { type Hand, ruled, situationOf, stillInHand } from './tools/situation.ts';
import { step, type ToolInput } from './tools/step.ts';
import { IDLE, type Situation, type Spot, type Step, type Tool } from './tools/tool.ts';

/** What one browser has in hand. None of it is the game's. */
interface Battle extends Hand {
  tool: Tool;
  spot?: Spot;
  /** Whose figures the GM has open. */
  editing?: Id;
  /** Whose sheet is open. */
  reading?: Id;
  /** The last order that the server took. */
  done?: Command;
}

export const useBattle = create<Battle>(() => ({ tool: IDLE, ruling: {} }));

export const takeUp = (tool: Tool): void => useBattle.setState({ tool });

export const select = (selected: Id | undefined): void =>
  useBattle.setState((battle) =>
    battle.selected === selected ? {} : { selected, tool: IDLE, ruling: {}, mode: undefined, editing: undefined },
  );

/** Sends a command, with the GM's ruling if there is one. A ruling is good for one command. */
export async function order(command: Command): Promise<boolean> {
  const settle = anticipate(command);
  const isDone = await send(ruled(command, useBattle.getState().ruling));
  settle?.();
  if (isDone) useBattle.setState({ done: command, ...('by' in command && { ruling: {} }) });
  return isDone;
}

export function follow({ tool, send: command, select: selected, edit, read, ping, say }: Step): void {
  if (selected) select(selected);
  useBattle.setState(edit ? { tool, editing: edit } : { tool });
  if (read) useBattle.setState({ reading: read });
  if (command) void order(command);
  if (ping) point({ scene: campaignOf(useTable.getState().view).scene, at: ping });
  if (say) notify(say);
}

/** It reads the tool afresh, since a quick drag can end before React has drawn its start. */
export const feed = (situation: Situation, input: ToolInput): void =>
  follow(step(stillInHand(useBattle.getState().tool, situation), input, situation));

export function useSituation(): Situation {
  const [view, seat, scene] = [useView(), useSeat(), useScene()];
  const hand = useBattle(
    useShallow(({ selected, mode, ruling, answering }) => ({ selected, mode, ruling, answering })),
  );
  return useMemo(() => situationOf(view, seat, scene, hand), [view, seat, scene, hand]);
}

export const useTool = (situation: Situation): Tool =>
  stillInHand(
    useBattle((battle) => battle.tool),
    situation,
  );
