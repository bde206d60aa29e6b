import { bearersOf, has, hasKnack, trigger } from '../../engine/features/hooks.ts';
import { announce, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, everyoneIn, maybeCombatant, required, type World } from '../../engine/world.ts';
import { type Duration, type Encounter, type Id, inScene, NOTHING_SPENT } from '../../model/index.ts';
import { lingerInZones } from '../areas/zones.ts';
import { meetComplication } from '../chase/encountering.ts';
import { closeRound, dropChase, endChaseTurn, haltsTurns, sitsOutChase } from '../chase/rounds.ts';
import { companionOf } from '../companions/bond.ts';
import { ROUNDS_IN_MINUTE } from '../creatures/durations.ts';
import { addEffect, ceaseFire, endEffects, passTime, removeEffects, saveToEndEffects } from '../creatures/effects.ts';
import { restoreUses, rollToRecharge } from '../creatures/use-counts.ts';
import { breathe, isSuffocating } from '../harm/breath.ts';
import { rollDeathSave } from '../harm/dying.ts';
import { goOff } from '../perils/springing.ts';
import { type CreatureRules, type GmRules, given, unless } from '../rule.ts';
import { livingIn, riderOf } from '../space/scene.ts';
import { startVehicleTurns } from '../vehicles/turns.ts';
import { renewReaction } from './economy.ts';
import { encounterIn, encounterOf, isTurnOf, sharesTurnWith } from './encounter.ts';
import { noticeHider } from './hiding.ts';
import { freeCompanions } from './initiative.ts';
import { transition } from './transition.ts';

export const fightIn = (world: World, scene: Id): Encounter =>
  required(encounterIn(world, scene), 'Nobody is fighting here.');

const creaturesNamed = (world: World, ids: readonly Id[]): Combatant[] =>
  [...new Set(ids)].flatMap((id) => maybeCombatant(world, id) ?? []);

const turnTakersOf = (world: World, { order }: Encounter): Combatant[] =>
  creaturesNamed(
    world,
    order.map(({ creature }) => creature),
  );

export const combatantsOf = (world: World, { order, slotless = [] }: Encounter): Combatant[] =>
  creaturesNamed(world, [...order.map(({ creature }) => creature), ...slotless]);

const isDead = (who: Combatant): boolean => who.now.status === 'dead';

/** A mount acts in its rider's turn. */
const sitsOut = (who: Combatant): boolean => isDead(who) || !!riderOf(who) || sitsOutChase(who);

const companionsInTurn = (who: Combatant): Combatant[] =>
  [companionOf(who) ?? []].flat().filter((companion) => sharesTurnWith(companion) && isTurnOf(who));

function startTurn(play: Play, who: Combatant): void {
  for (const area of inScene(play.state.areas, who.now.scene)) {
    if ('struck' in area && area.struck.length > 0) play.put('areas', { ...area, struck: [] });
  }
  for (const anyone of everyoneIn(play, who.now.scene)) {
    restoreUses(play, anyone, 'turn');
    renewReaction(play, anyone);
  }
  passTime(play, who, 'start');
  startVehicleTurns(play, who);
  if (isDead(who)) return;
  play.change(who, (it) => Object.assign(it, { spent: NOTHING_SPENT }));
  if (who.now.status === 'dying' && !isSuffocating(who)) rollDeathSave(play, who);
  if (who.now.status === 'up') rollToRecharge(play, who);
  if (!isDead(who)) trigger(play, who, 'onTurnStart', {});
  for (const other of bearersOf(play, who.now.scene, 'onOtherTurnStart'))
    if (other !== who && !isDead(who) && other.now.status === 'up') trigger(play, other, 'onOtherTurnStart', { who });
  lingerInZones(play, who, 'start');
  for (const companion of companionsInTurn(who)) startTurn(play, companion);
}

function endTurn(play: Play, who: Combatant): void {
  if (!isDead(who)) trigger(play, who, 'onTurnEnd', {});
  lingerInZones(play, who, 'end');
  if (!isDead(who)) breathe(play, who);
  saveToEndEffects(play, who);
  passTime(play, who, 'end');
  if (hasKnack(who, 'hidesOnTheMove')) noticeHider(play, who);
  for (const companion of companionsInTurn(who)) endTurn(play, companion);
}

/** A whole turn within the present one, and ending with it. */
export function giveTurn(play: Play, who: Combatant): void {
  endGivenTurn(play, who);
  startTurn(play, who);
  addEffect(play, who, { feature: 'given-a-turn' });
}

function endGivenTurn(play: Play, who: Combatant): void {
  if (!has(who, 'given-a-turn')) return;
  removeEffects(play, who, 'given-a-turn');
  endTurn(play, who);
}

/** Hands the turn on. The dead and the ridden get none, though whatever was timed by their turns still runs out. */
export function advance(play: Play, scene: Id): void {
  for (const who of everyoneIn(play, scene)) endGivenTurn(play, who);
  for (;;) {
    const before = fightIn(play, scene);
    const wasRevisit = before.phase === 'fighting' && before.back > 0;
    const outgoing = before.phase === 'fighting' ? maybeCombatant(play, before.turn) : undefined;
    // A turn that the GM stepped back to has already had its start and its end.
    if (outgoing && (wasRevisit || (before.phase === 'fighting' && before.ended)))
      for (const who of everyoneIn(play, scene)) removeEffects(play, who, 'disengaged');
    else if (outgoing) {
      endChaseTurn(play, outgoing);
      endTurn(play, outgoing);
      for (const other of sitsOut(outgoing) ? [] : bearersOf(play, scene, 'onOtherTurnEnd'))
        if (other !== outgoing) trigger(play, other, 'onOtherTurnEnd', { who: outgoing });
    }
    if (haltsTurns(play, scene)) return;
    freeCompanions(play, scene);
    const latest = fightIn(play, scene);
    const after = transition(latest, 'next');
    if (latest.phase === 'fighting' && after.round > latest.round && !wasRevisit && closeRound(play, latest)) return;
    play.put('encounters', after);
    const incoming = maybeCombatant(play, after.turn);
    if (!incoming) return;
    if (!wasRevisit) {
      if (before.phase === 'initiative' || after.round > before.round) announce(play, words`Round ${after.round}`);
      if (after.round > 1) for (const who of combatantsOf(play, after)) removeEffects(play, who, 'surprised');
      startTurn(play, incoming);
      if (!isDead(incoming)) meetComplication(play, incoming);
    }
    if (!sitsOut(incoming) || turnTakersOf(play, after).every(sitsOut)) return;
  }
}

/** Nothing can be timed by the turns of a creature that has left the fight, but for its own effects that have minutes to run. */
function stopClockOf(play: Play, whose: Combatant): void {
  for (const who of everyoneIn(play, whose.now.scene))
    endEffects(play, who, ({ ends }) => ends?.of === whose.id && (who !== whose || ends.turns < 2 * ROUNDS_IN_MINUTE));
  for (const area of inScene(play.state.areas, whose.now.scene))
    if (area.ends?.of === whose.id) play.remove('areas', area.id);
  for (const { id, ends } of inScene(play.state.devices, whose.now.scene)) if (ends?.of === whose.id) goOff(play, id);
  removeEffects(play, whose, ({ feature }) => feature === 'surprised' || feature === 'given-a-turn');
  removeEffects(play, whose, ({ feature }) => !!play.content.features.get(feature)?.untilCombatEnds);
  restoreUses(play, whose, 'turn');
  play.change(whose, (it) => Object.assign(it, { spent: NOTHING_SPENT }));
}

/** What a leaver's turns were timing for others runs on, timed by the start of the turn that would have followed its own. */
function handOnClock(play: Play, leaver: Combatant, encounter: Encounter): void {
  const all = turnTakersOf(play, encounter);
  const heir = all[(all.indexOf(leaver) + 1) % all.length] ?? leaver;
  const isMidTurn =
    encounter.phase === 'fighting' && encounter.taken.at(-1)?.creature === leaver.id && !encounter.ended;
  const handOn = ({ ends }: { ends?: Duration }): void => {
    if (ends?.of !== leaver.id) return;
    Object.assign(ends, { of: heir.id, at: 'start', turns: ends.turns + (isMidTurn && ends.at === 'start' ? 1 : 0) });
  };
  const { scene } = leaver.now;
  ceaseFire(play, leaver);
  for (const who of everyoneIn(play, scene)) if (who !== leaver) play.change(who, (it) => it.effects.map(handOn));
  for (const { id } of inScene(play.state.areas, scene)) play.update('areas', id, handOn);
  for (const { id } of inScene(play.state.devices, scene)) play.update('devices', id, handOn);
}

export function disband(play: Play, scene: Id): void {
  const encounter = fightIn(play, scene);
  play.remove('encounters', encounter.id);
  for (const who of combatantsOf(play, encounter)) stopClockOf(play, who);
}

function endCombat(play: Play, scene: Id): void {
  announce(play, words`Combat ends`);
  dropChase(play, scene);
  disband(play, scene);
  for (const who of livingIn(play, scene)) trigger(play, who, 'onCombatEnd', {});
}

export function leaveCombat(play: Play, who: Combatant): void {
  const { scene } = who.now;
  const encounter = encounterOf(who);
  if (!encounter) return;
  const order = encounter.order.filter(({ creature }) => creature !== who.id);
  const lineup = { order, ...given({ slotless: encounter.slotless?.filter((id) => id !== who.id) }) };
  if (order.length === 0) {
    endCombat(play, scene);
    return;
  }
  handOnClock(play, who, encounter);
  stopClockOf(play, who);
  if (encounter.phase === 'initiative') {
    play.put('encounters', { ...encounter, ...lineup });
    return;
  }
  const { taken, turn } = encounter;
  const isOthers = ({ creature }: { creature: Id }): boolean => creature !== who.id;
  const back = taken.slice(taken.length - encounter.back).filter(isOthers).length;
  const latest = taken.at(-1);
  const hasGone = taken.some(({ creature, round }) => creature === who.id && round === latest?.round);
  play.put('encounters', {
    ...encounter,
    ...lineup,
    back,
    // Coming straight back gets it no second turn this round.
    waiting: hasGone ? [...encounter.waiting, who.id] : encounter.waiting,
    ended: encounter.ended || latest?.creature === who.id || undefined,
    taken: taken.filter(isOthers),
    turn: turn === who.id ? null : turn,
  });
  if (turn === who.id) advance(play, scene);
}

function passTurn(play: Play, who: Combatant): void {
  tell(play, words`End of ${sharesTurnWith(who) ?? who}’s turn.`);
  advance(play, who.now.scene);
}

const hasNotBegun = (world: World, scene: Id): string | undefined =>
  unless(fightIn(world, scene).phase === 'fighting', 'The first round has not begun.');

export const turnRules: CreatureRules<'end-turn'> = {
  'end-turn': {
    check: (who) =>
      unless(encounterOf(who), 'There are no turns outside combat.') ??
      unless(isTurnOf(who), `It is not ${who.name}’s turn.`),
    run: passTurn,
  },
};

export const combatRules: GmRules<'begin-combat' | 'end-combat' | 'next-turn' | 'step-back'> = {
  'begin-combat': {
    check: (world, { scene }) => unless(fightIn(world, scene).phase === 'initiative', 'The fight has already begun.'),
    run: (play, { scene }) => advance(play, scene),
  },

  'end-combat': {
    check: (world, { scene }) => void fightIn(world, scene),
    run: (play, { scene }) => endCombat(play, scene),
  },

  'next-turn': {
    check: (world, { scene }) => hasNotBegun(world, scene),
    run(play, { scene }) {
      const encounter = fightIn(play, scene);
      const who = encounter.phase === 'fighting' ? maybeCombatant(play, encounter.turn) : undefined;
      if (who) passTurn(play, who);
      else advance(play, scene);
    },
  },

  'step-back': {
    check(world, { scene }) {
      const encounter = fightIn(world, scene);
      return (
        hasNotBegun(world, scene) ??
        unless(
          encounter.phase === 'fighting' && encounter.taken.length > encounter.back + 1,
          'There is no earlier turn.',
        )
      );
    },
    run(play, { scene }) {
      let fight = transition(fightIn(play, scene), 'back');
      while (fight.turn && sitsOut(combatant(play, fight.turn)) && fight.taken.length > fight.back + 1)
        fight = transition(fight, 'back');
      play.put('encounters', fight);
      if (fight.turn) tell(play, words`The GM steps back to ${combatant(play, fight.turn)}’s turn.`);
    },
  },
};
