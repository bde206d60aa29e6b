import { has } from '../../../engine/features/hooks.ts';
import { announce, tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, combatant, type World } from '../../../engine/world.ts';
import { type Id, NOTHING_SPENT, type ProcedureOf } from '../../../model/index.ts';
import { attackRules } from '../../attacks/attack-action.ts';
import { strike } from '../../attacks/strike.ts';
import { weaponsOf } from '../../gear/gear.ts';
import { calledOn, leadOfHeroes } from '../../gm/requests.ts';
import { namesNothing } from '../../rolls/trials.ts';
import { type Refusal, unless } from '../../rule.ts';
import { namedIn } from '../../space/scene.ts';
import { advance } from '../../turns/combat.ts';
import { hinderedFrom } from '../../turns/economy.ts';
import { encounterId, encounterIn } from '../../turns/encounter.ts';
import { initiativeRules, joinCombat } from '../../turns/initiative.ts';
import { ask, askHero, notAPair, opposed, type Script, skill } from './script.ts';
import { conclude, EXCHANGES } from './social.ts';

const GLARE = { trial: skill('intimidation'), reason: 'Stare them down' };

function endStareDown(play: Play, margin: number): void {
  if (margin > 0) tell(play, words`The opponents back down.`);
  else if (margin === 0) tell(play, words`Neither side blinks, and the standoff goes on.`);
  else tell(play, words`The opponents scent weakness, and call for surrender. The heroes may run, give up or fight.`);
}

export const stareDown: Script<ProcedureOf<'stare-down'>> = {
  title: 'Stare down',
  check: notAPair,
  begin: (act) => askHero(act, GLARE),
  onRoll(act, _, result) {
    const answer = opposed(act, result, GLARE.trial);
    if (answer) endStareDown(act.play, answer.margin);
  },
};

export const groupStareDown: Script<ProcedureOf<'group-stare-down'>> = {
  title: 'Stare down',
  check: (world, scene, { creatures }) =>
    unless(
      new Set(calledOn(world, { scene, creatures }).map(({ now }) => now.side)).size > 1,
      'A stare down needs creatures of both sides.',
    ),
  begin(act) {
    const { creatures, dc } = act.procedure;
    ask(act, calledOn(act.play, { scene: act.scene, creatures }), { ...GLARE, dc, group: 'contest' });
  },
  onClose: ({ play }, request) => endStareDown(play, leadOfHeroes(play, request)),
};

const isTooLate = (world: World, scene: Id): Refusal =>
  unless(!encounterIn(world, scene), 'A fight is already under way here.');

/** The contest stands in for initiative. Anyone else can join as a latecomer. */
function beginDuel(play: Play, scene: Id, winner: Combatant, loser: Combatant, totals: readonly number[]): void {
  const lower = Math.min(...totals);
  announce(play, words`Combat starts`);
  play.put('encounters', { id: encounterId(scene), scene, phase: 'initiative', order: [] });
  for (const who of [winner, loser]) {
    play.change(who, (it) => Object.assign(it, { spent: NOTHING_SPENT }));
    joinCombat(play, who, who === winner ? Math.max(lower + 1, ...totals) : lower);
  }
  advance(play, scene);
}

export const duel: Script<ProcedureOf<'duel'>> = {
  title: 'Duel',
  check: (world, scene, procedure) =>
    notAPair(world, scene, procedure) ??
    isTooLate(world, scene) ??
    unless(procedure.trial.is === 'check', 'A duel opens with a check.') ??
    namesNothing(procedure.trial),
  begin: (act) => askHero(act, { trial: act.procedure.trial, reason: 'Size up your opponent' }),
  onRoll(act, hero, result) {
    const { play, scene, procedure } = act;
    const answer = opposed(act, result, procedure.trial);
    if (!answer) return;
    if (answer.margin === 0) {
      tell(play, words`Neither finds an opening yet.`);
      duel.begin(act);
      return;
    }
    const [winner, loser] = answer.margin > 0 ? [hero, answer.npc] : [answer.npc, hero];
    conclude(play, words`${winner} has the drop on ${loser}, and acts first.`);
    if (!isTooLate(play, scene)) beginDuel(play, scene, winner, loser, [result.total, answer.total]);
  },
};

export const hostage: Script<ProcedureOf<'hostage'>> = {
  title: 'Hostage',
  check: notAPair,
  begin: (act) => askHero(act, { trial: EXCHANGES[act.procedure.approach].hero, reason: 'Talk the hostage free' }),
  onRoll(act, _, result) {
    const answer = opposed(act, result, EXCHANGES[act.procedure.approach].npc);
    if (!answer) return;
    const deed = answer.margin > 0 ? 'lets the hostage go' : 'keeps hold of the hostage';
    conclude(act.play, words`${answer.npc} ${deed}.`);
  },
};

const cannotStrike = (who: Combatant, target: Id, gear: Id): Refusal =>
  attackRules.attack.check?.(who, { do: 'attack', by: who.id, target, with: gear });

/** With what it has in hand, if that will do. */
function carryOutThreat(play: Play, villain: Combatant, victim: Combatant): void {
  conclude(play, words`${villain} carries out the threat against ${victim}.`);
  const weapon = weaponsOf(villain)
    .toSorted((a, b) => b.gear.hands - a.gear.hands)
    .find(({ gear }) => !cannotStrike(villain, victim.id, gear.id));
  if (weapon) strike(play, villain, { target: victim.id, with: weapon.gear.id });
  else tell(play, words`For the GM to rule: ${villain} has no attack that reaches ${victim}.`, null);
}

export const hostageShot: Script<ProcedureOf<'hostage-shot'>> = {
  title: 'Hostage',
  check(world, scene, procedure) {
    const [hero, victim] = [namedIn(world, scene, procedure.hero), namedIn(world, scene, procedure.hostage)];
    return (
      notAPair(world, scene, procedure) ??
      isTooLate(world, scene) ??
      unless(victim !== hero && victim.id !== procedure.npc, 'The hostage is somebody else.') ??
      hinderedFrom(hero, 'action') ??
      cannotStrike(hero, procedure.npc, procedure.with)
    );
  },
  begin({ play, scene, procedure }) {
    const [villain, victim] = [combatant(play, procedure.npc), combatant(play, procedure.hostage)];
    strike(play, combatant(play, procedure.hero), { target: villain.id, with: procedure.with });
    if (has(villain, 'incapacitated')) {
      conclude(play, words`${villain} is out of it, and ${victim} is free.`);
      return;
    }
    if (victim.now.status !== 'dead') carryOutThreat(play, villain, victim);
    initiativeRules['start-combat'].run(play, { do: 'start-combat', scene });
  },
};
