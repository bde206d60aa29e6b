import { centreOf, chaseIn, isUnderWay, maybeCombatant, spaceOf, turnIn } from '@setpiece/shared';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { Access } from '../access/index.tsx';
import { ChaseScreen } from '../chase/index.tsx';
import { FogTools } from '../fog/FogTools.tsx';
import { Unseeing } from '../fog/Unseeing.tsx';
import { Workshop } from '../gm/index.ts';
import { Aim } from '../hud/aim/Aim.tsx';
import { ToolHint } from '../hud/aim/ToolHint.tsx';
import { ActionBar } from '../hud/bar/ActionBar.tsx';
import { Board } from '../hud/board/Board.tsx';
import { Initiative } from '../hud/initiative/Initiative.tsx';
import { SideColumn } from '../hud/SideColumn.tsx';
import { ToolRail } from '../hud/ToolRail.tsx';
import { useCamera } from '../map/index.ts';
import { PackSlot } from '../packs/PackSlot.tsx';
import { Sheets } from '../sheet/index.tsx';
import { BattleMap } from './BattleMap.tsx';
import { select, takeUp, useBattle, useSituation } from './store.ts';
import { IDLE } from './tools/tool.ts';
import '../hud/hud.css';

/** Pixels to a square. */
const [SMALLEST_PLAYABLE, COMFORTABLE] = [24, 40];

export function Battle(): ReactElement {
  const situation = useSituation();
  const turn = turnIn(situation.world, situation.scene.id);
  const chase = chaseIn(situation.world, situation.scene.id);

  // With nothing selected, the action bar belongs to whoever's turn it is.
  const followTurn = useEffectEvent(() => {
    const who = maybeCombatant(situation.world, turn);
    if (!who) return;
    select(undefined);
    useBattle.setState({ tool: IDLE, mode: undefined });
    useCamera.getState().reveal(centreOf(spaceOf(who)));
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is the change of turn that calls for it.
  useEffect(() => followTurn(), [turn]);

  const enterScene = useEffectEvent(() => {
    takeUp(IDLE);
    useBattle.setState({ spot: undefined });
    // The camera follows turns even with no map to show, so the map that comes after is framed anew.
    if (situation.scene.mapless) useCamera.setState({ scene: undefined });
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: what was aimed in one scene means nothing in the next.
  useEffect(() => enterScene(), [situation.scene.id]);

  // A whole map fitted to a phone is too small to touch, so a player's view closes in on their hero.
  const closeIn = useEffectEvent(() => {
    const { square, zoomBy, centreOn } = useCamera.getState();
    if (!situation.actor || situation.seat.role === 'gm' || square >= SMALLEST_PLAYABLE) return;
    zoomBy(COMFORTABLE / square);
    centreOn(centreOf(spaceOf(situation.actor)));
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is a new hero or scene that calls for it.
  useEffect(() => closeIn(), [situation.actor?.id, situation.scene.id]);

  return (
    <>
      <Access situation={situation} />
      {isUnderWay(chase) ? (
        <>
          <ChaseScreen {...{ situation, chase }} />
          <Aim situation={situation} />
        </>
      ) : situation.scene.mapless ? (
        <Board situation={situation}>
          <Aim situation={situation} />
        </Board>
      ) : (
        <>
          <BattleMap situation={situation} />
          <Aim situation={situation} />
        </>
      )}
      {situation.seat.role === 'gm' ? <FogTools situation={situation} /> : <Unseeing situation={situation} />}
      <Initiative situation={situation} />
      <ToolRail situation={situation} />
      <ToolHint situation={situation} />
      <ActionBar situation={situation} />
      <SideColumn situation={situation} />
      {situation.seat.role === 'gm' && <Workshop situation={situation} />}
      <Sheets situation={situation} />
      <PackSlot name="Overlay" situation={situation} />
    </>
  );
}
