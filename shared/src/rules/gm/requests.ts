import { sum } from '../../engine/dice.ts';
import type { Feature } from '../../engine/features/feature.ts';
import { defineFeature, hasKnack } from '../../engine/features/hooks.ts';
import { reroll } from '../../engine/features/interrupts.ts';
import { tell, tellFigures, words } from '../../engine/narration.ts';
import type { Sequel } from '../../engine/packs.ts';
import type { Play } from '../../engine/play.ts';
import {
  type Combatant,
  combatant,
  isHero,
  isOfParty,
  recordOf,
  required,
  systemsOn,
  type World,
} from '../../engine/world.ts';
import {
  type Call,
  type Id,
  inScene,
  LIMITS,
  type RollRequest,
  type Side,
  signed,
  titleOf,
} from '../../model/index.ts';
import { addEffect, removeEffects } from '../creatures/effects.ts';
import { offer } from '../creatures/uses.ts';
import { needsSystem } from '../desk/options.ts';
import { passiveCheck } from '../rolls/checks.ts';
import { marginOf } from '../rolls/d20.ts';
import { cannotClaim, dcOf, namesNothing, rollTrial, trialName } from '../rolls/trials.ts';
import { type CreatureRules, type GmRules, given, type Refusal, unless } from '../rule.ts';
import { allNamedIn, livingIn, namedIn } from '../space/scene.ts';

export const grantedReroll: Feature = defineFeature('effect')(
  'Granted Reroll',
  'May roll one d20 again, and keeps the new face.',
  {
    optional: true,
    onFailedRoll({ play, total, success, ...bearer }) {
      const outcome = success === undefined ? '' : ', which fails';
      if (!offer(play, bearer, `The roll comes to ${total}${outcome}. Roll it again?`)) return false;
      removeEffects(play, bearer.self, bearer.feature.id);
      return reroll();
    },
  },
);

/** Those who are named, or else every hero in the scene. */
export const calledOn = (world: World, { scene, creatures }: { scene: Id; creatures?: Id[] }): Combatant[] =>
  creatures ? allNamedIn(world, scene, creatures) : livingIn(world, recordOf(world, 'scenes', scene).id).filter(isHero);

/** The open requests that this creature has yet to roll for. */
export const requestsFor = (who: Combatant): RollRequest[] =>
  inScene(who.world.state.requests, who.now.scene).filter(({ asked }) =>
    asked.some(({ creature, result }) => creature === who.id && !result),
  );

export const describeCall = (call: Call): string =>
  [
    trialName(call.trial),
    dcOf(call) && `DC ${dcOf(call)}`,
    call.mode !== 'normal' && call.mode,
    call.group && `group ${call.group}`,
  ]
    .filter(Boolean)
    .join(', ');

const leads = (world: World, { group, trial, asked }: RollRequest, who: Combatant): boolean =>
  !!group &&
  trial.is === 'check' &&
  hasKnack(who, 'leadsGroups') &&
  !asked.some(({ creature, result }) => result && isOfParty(combatant(world, creature)));

const sequelsOf = (play: Play, request: RollRequest): Sequel[] =>
  [play.content, ...systemsOn(play)].flatMap(({ sequel }) => sequel?.(play, request) ?? []);

function answered(play: Play, request: RollRequest, who: Combatant, using?: readonly Id[]): RollRequest {
  const roll = rollTrial(play, who, isOfParty(who) ? request : { ...request, ledBy: undefined }, using);
  for (const sequel of sequelsOf(play, request)) sequel.onRoll?.(who, roll);
  const { total, success } = roll;
  const result = dcOf(request) === undefined ? { total } : { total, success };
  const lead = success && leads(play, request, who) && { ledBy: who.name };
  return {
    ...request,
    ...lead,
    asked: request.asked.map((one) => (one.creature === who.id ? { ...one, result } : one)),
  };
}

const scoreOf = (world: World, { asked }: RollRequest, side: Side): number =>
  sum(
    asked.map(({ creature, result }) => (combatant(world, creature).now.side !== side ? 0 : result?.success ? 1 : -1)),
  );

/** By how much the heroes win a group contest. */
export const leadOfHeroes = (world: World, request: RollRequest): number =>
  scoreOf(world, request, 'heroes') - scoreOf(world, request, 'foes');

export const passedAsGroup = ({ asked }: RollRequest): boolean =>
  asked.filter(({ result }) => result?.success).length * 2 >= asked.length;

function judgeGroup(play: Play, request: RollRequest): void {
  const { group, asked } = request;
  const rollers = asked.map(({ creature, result }) => ({ who: combatant(play, creature), success: !!result?.success }));
  const passed = rollers.filter(({ success }) => success).length;
  const [heroes, foes] = [scoreOf(play, request, 'heroes'), scoreOf(play, request, 'foes')];
  const [verdict, figures] =
    group === 'challenge'
      ? [`The group ${passedAsGroup(request) ? 'succeeds' : 'fails'}`, `${passed} of ${rollers.length} made it`]
      : [
          heroes === foes ? 'Neither side wins' : `The ${heroes > foes ? 'heroes' : 'foes'} win`,
          `heroes ${signed(heroes)}, foes ${signed(foes)}`,
        ];
  // The figures would count a hidden NPC.
  tell(
    play,
    words`${verdict}: ${figures}.`,
    rollers.some(({ who }) => !play.knows(who)) ? words`${verdict}.` : undefined,
  );
}

/** Keeps it open while anyone has yet to roll. */
function file(play: Play, request: RollRequest): void {
  if (request.asked.some(({ result }) => !result)) {
    play.put('requests', request);
    return;
  }
  play.remove('requests', request.id);
  if (request.group) judgeGroup(play, request);
  for (const sequel of sequelsOf(play, request)) sequel.onClose?.(request);
}

function withdraw(play: Play, request: RollRequest): void {
  play.remove('requests', request.id);
  for (const sequel of sequelsOf(play, request)) sequel.onWithdraw?.();
}

/** NPCs roll at once, and in secret everyone does. */
export function openRequest(
  play: Play,
  scene: Id,
  rollers: readonly Combatant[],
  terms: Omit<RollRequest, 'id' | 'scene' | 'asked'>,
): void {
  const { isSecret } = play;
  const asked = rollers.map(({ id }) => ({ creature: id }));
  let request: RollRequest = { ...given(terms), trial: terms.trial, id: play.newId('request'), scene, asked };
  const isUnseen = !rollers.some((who) => play.knows(who));
  const called = words`The GM ${isSecret ? 'secretly rolls' : 'asks for'} ${describeCall(request)}${terms.reason ? `: “${terms.reason}”` : '.'}`;
  tell(play, called, isUnseen ? null : called);
  for (const who of rollers) if (isSecret || !isOfParty(who)) request = answered(play, request, who);
  play.isSecret ||= isUnseen;
  file(play, request);
  play.isSecret = isSecret;
}

export const tooManyRequests = ({ state }: World, scene: Id): Refusal =>
  unless(
    inScene(state.requests, scene).length < LIMITS.openRequests,
    `${LIMITS.openRequests} rolls are already open. Withdraw some first.`,
  );

const cannotStake = (world: World, call: Call): Refusal =>
  unless(!(call.clock || call.dread) || dcOf(call), 'A roll with something at stake needs a DC.') ??
  (call.dread && needsSystem(world, 'dread')) ??
  (call.clock &&
    (needsSystem(world, 'clocks') ?? unless(world.state.trackers[call.clock], 'That clock is not on the table.')));

export function excuseFromRequests(play: Play, who: Combatant): void {
  const request = inScene(play.state.requests, who.now.scene).find(({ asked }) =>
    asked.some(({ creature }) => creature === who.id),
  );
  if (!request) return;
  const asked = request.asked.filter(({ creature }) => creature !== who.id);
  if (asked.length > 0) file(play, { ...request, asked });
  else withdraw(play, request);
  // Closing one step of a set piece can open the next.
  excuseFromRequests(play, who);
}

const requestOf = (who: Combatant, id: Id): RollRequest =>
  required(
    requestsFor(who).find((open) => open.id === id),
    `That roll is no longer asked of ${who.name}.`,
  );

export const answeringRules: CreatureRules<'roll-requested'> = {
  'roll-requested': {
    check: (who, { request, using }) => cannotClaim(who, requestOf(who, request).trial, using),
    run: (play, who, { request, using }) => file(play, answered(play, requestOf(who, request), who, using)),
  },
};

export const requestRules: GmRules<'ask-roll' | 'withdraw-roll' | 'passive-check' | 'contest' | 'grant-reroll'> = {
  'ask-roll': {
    check(world, command) {
      const asked = calledOn(world, command);
      return (
        namesNothing(command.trial) ??
        unless(asked.length > 0, 'There is no hero here to ask.') ??
        unless(!command.group || dcOf(command), 'A group roll needs a DC.') ??
        unless(
          command.group !== 'contest' || new Set(asked.map(({ now }) => now.side)).size > 1,
          'A group contest needs creatures of both sides.',
        ) ??
        cannotStake(world, command) ??
        (command.secret ? undefined : tooManyRequests(world, command.scene))
      );
    },
    run(play, command) {
      const { do: _, scene, creatures: __, secret = false, ...call } = command;
      play.isSecret = secret;
      openRequest(play, scene, calledOn(play, command), call);
    },
  },

  'withdraw-roll': {
    run(play, { request }) {
      tell(play, words`The GM no longer asks for ${trialName(recordOf(play, 'requests', request).trial)}.`);
      withdraw(play, recordOf(play, 'requests', request));
    },
  },

  'passive-check': {
    check: (world, command) => unless(calledOn(world, command).length > 0, 'There is no hero here to check.'),
    run(play, command) {
      const { skill, dc } = command;
      const results = calledOn(play, command).map((who) => {
        const total = passiveCheck(who, skill);
        return `${who.name} ${total}${dc ? (total >= dc ? ' succeeds' : ' fails') : ''}`;
      });
      tell(play, words`Passive ${titleOf(skill)}${dc ? ` against DC ${dc}` : ''}: ${results.join(', ')}.`, null);
    },
  },

  contest: {
    check: (world, { scene, first, second }) =>
      unless(
        namedIn(world, scene, first.creature) !== namedIn(world, scene, second.creature),
        'A contest takes two creatures.',
      ) ??
      namesNothing(first.trial) ??
      namesNothing(second.trial),
    run(play, { scene, first, second, secret = false }) {
      const [one, other] = [namedIn(play, scene, first.creature), namedIn(play, scene, second.creature)];
      play.isSecret = secret;
      tell(play, words`A contest: ${one} against ${other}.`);
      const lead = marginOf(rollTrial(play, one, first), rollTrial(play, other, second));
      // A save wins a tie with a check.
      const edge = lead || Number(first.trial.is === 'save') - Number(second.trial.is === 'save');
      const [winner, loser] = edge > 0 ? [one, other] : [other, one];
      tell(play, edge ? words`${winner} beats ${loser}.` : words`${one} and ${other} tie, and nothing changes.`);
    },
  },

  'grant-reroll': {
    run(play, { target }) {
      const who = combatant(play, target);
      addEffect(play, who, { feature: grantedReroll.id });
      tellFigures(play, who, words`The GM grants ${who} a reroll.`);
    },
  },
};
