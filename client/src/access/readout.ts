import {
  areAllies,
  type Combatant,
  divesFor,
  exposedTo,
  type Hazard,
  isExplored,
  keyOf,
  listed,
  type Square,
} from '@setpiece/shared';
import type { Aim } from '../battle/aim.ts';
import { byName, marksOf } from '../battle/appearance.ts';
import { landing, leadOf, walkTo } from '../battle/tools/moves.ts';
import { creatureAt } from '../battle/tools/spots.ts';
import type { Situation, Tool } from '../battle/tools/tool.ts';
import { oddsOfPlan, percentOf } from '../hud/aim/odds.ts';
import { homeOf } from './pointing.ts';
import { describeHealth, describeMove, describeOffset, describeShot, sentences } from './words.ts';

export function describeCreature(who: Combatant, actor: Combatant | undefined): string {
  const side = actor && actor !== who && (areAllies(actor, who) ? 'ally' : 'opponent');
  return [who.name, side, describeHealth(who), ...marksOf(who).map(({ name }) => name)].filter(Boolean).join(', ');
}

function describeCatch({ world, scene }: Situation, hazard: Hazard): string {
  const caught = exposedTo(world, scene.id, hazard).sort(byName);
  return `Catches ${caught.length > 0 ? listed(caught.map(({ name }) => name)) : 'nobody'}`;
}

function describeAim(situation: Situation, aim: Aim): string {
  const odds = aim.is === 'shot' ? oddsOfPlan(aim.plan) : undefined;
  const hazard =
    aim.is === 'throw' ? aim.blast.hazard : aim.is === 'field' ? aim.field.hazard : 'hazard' in aim && aim.hazard;
  return sentences(
    aim.is === 'shot' && describeShot(aim.plan, odds && percentOf(odds)),
    hazard && describeCatch(situation, hazard),
    aim.refusal ?? (aim.fixed ? 'Enter goes ahead' : 'Enter aims here'),
  );
}

function describeGoing(situation: Situation, tool: Tool, square: Square): string | undefined {
  const { world, scene, actor, diver, prompt } = situation;
  if (diver && prompt?.hazard) {
    const dive = divesFor(diver, prompt.hazard).get(keyOf(square));
    return dive ? `Dive ${dive.feet} ft, ${dive.safe ? 'safe' : 'still in danger'}` : 'Out of reach of the dive';
  }
  if (!isExplored(world.state, scene.id, [...square, square[0] + 1, square[1] + 1])) return 'Unexplored';
  const move = tool.is === 'idle' && actor && walkTo(situation, actor, landing(square, leadOf(actor)));
  return move ? (move.refusal ?? `Move ${describeMove(move)}`) : undefined;
}

/** What the map's previews show for the cursor, in words. */
export function readout(situation: Situation, tool: Tool, square: Square | undefined, aim: Aim | undefined): string {
  const at = situation.scene.mapless ? undefined : square;
  const who = (aim?.is === 'shot' && aim.plan.attack.target) || (at && creatureAt(situation, at));
  const isFree = !who || who.now.status === 'dead' || who === situation.diver;
  return sentences(
    who && describeCreature(who, situation.actor),
    at && describeOffset(homeOf(situation), at),
    aim ? describeAim(situation, aim) : at && isFree && describeGoing(situation, tool, at),
  );
}
