import { tell, words } from '../../../engine/narration.ts';
import type { Outcome } from '../../../engine/packs.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, combatant, isOfParty, maybeCombatant, type World } from '../../../engine/world.ts';
import type { Call, Id, Procedure, RollRequest, Skill, Trial } from '../../../model/index.ts';
import { openRequest } from '../../gm/requests.ts';
import { marginOf } from '../../rolls/d20.ts';
import { rollTrial } from '../../rolls/trials.ts';
import { type Refusal, unless } from '../../rule.ts';
import { namedIn } from '../../space/scene.ts';

/** A set piece, as far as it has got. */
export interface Act<P extends Procedure> {
  play: Play;
  scene: Id;
  procedure: P;
  step: number;
}

export interface Script<P extends Procedure> {
  title: string;
  check?(world: World, scene: Id, procedure: P): Refusal;
  begin(act: Act<P>): void;
  /** One of those asked has rolled. */
  onRoll?(act: Act<P>, who: Combatant, result: Outcome): void;
  /** All of them have. */
  onClose?(act: Act<P>, request: RollRequest): void;
  onWithdraw?(act: Act<P>): void;
}

export const skill = (name: Skill): Trial => ({ is: 'check', skill: name });

/** Asks for the rolls of this step. */
export function ask(act: Act<Procedure>, rollers: readonly Combatant[], call: Call): void {
  const { play, scene, procedure, step } = act;
  openRequest(play, scene, rollers, { ...call, weighty: true, script: { procedure, step } });
}

export interface Pair {
  hero: Id;
  npc: Id;
}

export function notAPair(world: World, scene: Id, pair: Pair): Refusal {
  const [hero, npc] = [namedIn(world, scene, pair.hero), namedIn(world, scene, pair.npc)];
  return (
    unless(isOfParty(hero) && !isOfParty(npc), 'It takes one of the party and one NPC.') ??
    [hero, npc].map((who) => unless(who.now.status === 'up', `${who.name} is down.`)).find(Boolean)
  );
}

export function askHero(act: Act<Procedure & { hero: Id }>, call: Call): void {
  ask(act, [combatant(act.play, act.procedure.hero)], call);
}

export interface Answered {
  npc: Combatant;
  total: number;
  /** Above 0 if the hero wins, and 0 for a tie. */
  margin: number;
}

/** The NPC's half of a contest. It rolls second, so that a player decides on inspiration without knowing its roll. */
export function opposed(act: Act<Procedure & Pair>, result: Outcome, trial: Trial): Answered | undefined {
  const { play, scene, procedure } = act;
  const npc = maybeCombatant(play, procedure.npc);
  if (npc?.now.scene !== scene || npc.now.status !== 'up') {
    tell(play, words`Nobody is left to oppose the roll.`);
    return undefined;
  }
  const answer = rollTrial(play, npc, { trial });
  // A save wins a tie with a check.
  return { npc, total: answer.total, margin: marginOf(result, answer) || -Number(trial.is === 'save') };
}
