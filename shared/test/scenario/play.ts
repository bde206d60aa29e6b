import { ZodError } from 'zod';
import {
  ChaseCommand,
  campaignOf,
  cannotOffHand,
  carriedBy,
  combatant,
  describeFault,
  featuresOf,
  GM_SEAT,
  has,
  idOf,
  usableBy,
  VehicleCommand,
} from '../../src/game.ts';
import { RefereeCommand } from '../../src/model/commands/referee.ts';
import { reloaded, Table } from '../table.ts';
import { chaseCommand, latestChase } from './chases.ts';
import { content } from './content.ts';
import { differences } from './expectations.ts';
import { Case } from './format.ts';
import { stage } from './stage.ts';

/** Cases name a feature as the book does; its id may be longer, to tell it from another NPC's. */
const nameOf = (id) => idOf(content.features.get(id)?.name ?? id);

/** Cases name an item; commands name one copy of it. */
function gearFor(who, item, verb) {
  const copies = carriedBy(who)
    .filter(({ gear }) => gear.item === item)
    .map(({ gear }) => gear);
  const usable =
    verb === 'off-hand' ? copies.find(({ id }) => !cannotOffHand(who, id)) : copies.find(({ hands }) => hands > 0);
  return (usable ?? copies[0])?.id ?? item;
}

const IN_SCENE = new Set(
  [RefereeCommand, ChaseCommand, VehicleCommand].flatMap(({ options }) =>
    options.flatMap(({ shape }) => ('scene' in shape ? [shape.do.value] : [])),
  ),
);

function commandOf(world, written) {
  const step = chaseCommand(written);
  if (!step.by) return IN_SCENE.has(step.do) ? { scene: campaignOf(world.state).scene, ...step } : step;
  const who = combatant(world, step.by);
  const lent = world.state.creatures[step.target] ? featuresOf(combatant(world, step.target)) : [];
  const featureId = (name) =>
    [...usableBy(who), ...featuresOf(who), ...lent].find(({ feature }) => nameOf(feature.id) === name)?.feature.id ??
    name;
  // Improved Command and its like have no button but that of the talent that they improve.
  const buttonId = (name) =>
    usableBy(who).some(({ feature }) => feature.id === featureId(name)) || !has(who, featureId(name))
      ? featureId(name)
      : featureId(name.replace(/^improved-/, ''));
  return {
    ...step,
    ...(step.with && { with: gearFor(who, step.with, step.do) }),
    ...(step.using && { using: step.using.map(featureId) }),
    ...(step.feature && { feature: buttonId(step.feature) }),
  };
}

/** The book seldom says whether a talent is declared or asked about, so a case may list it either way. */
function inItsPlace(world, { answers = [], ...step }) {
  if (!['attack', 'off-hand'].includes(step.do) || !world.state.creatures[step.by]) return { ...step, answers };
  const features = featuresOf(combatant(world, step.by)).map(({ feature }) => feature);
  const named = (name, fits) => features.some((feature) => idOf(feature.name) === name && fits(feature));
  const isAsked = (name) => named(name, ({ optional, declare, grantsAttack }) => optional && !declare && !grantsAttack);
  const isDeclared = ({ by, take }) => by === step.by && named(take, ({ optional, declare }) => declare && !optional);
  const { using = [], ...rest } = step;
  const declared = [...using.filter((name) => !isAsked(name)), ...answers.filter(isDeclared).map(({ take }) => take)];
  return {
    ...rest,
    ...(declared.length > 0 && { using: declared }),
    answers: [
      ...answers.filter((answer) => !isDeclared(answer)),
      ...using.filter(isAsked).map((take) => ({ by: step.by, take })),
    ],
  };
}

function scriptedDice(script) {
  const left = structuredClone(script);
  const roll = (sides) => {
    const face = left[`d${sides}`]?.shift();
    if (face === undefined) throw new Error(`a d${sides} is rolled that the step does not list`);
    if (face < 1 || face > sides) throw new Error(`a d${sides} cannot show ${face}`);
    return face;
  };
  return {
    roll,
    unrolled: () =>
      Object.entries(left).flatMap(([die, faces]) => (faces.length ? [`${die} left over: ${faces.join(', ')}`] : [])),
  };
}

function answerPrompts(table, answers, notOffered, roundTrip) {
  const unused = [...answers];
  const faults = [];
  while (table.prompt) {
    if (roundTrip) table.state = reloaded(table.state);
    const { creature, offer, options = [] } = table.prompt.questions.find(({ answer }) => !answer);
    const isThis = ({ by, take }) => by === creature && take === nameOf(offer);
    if (notOffered.some(isThis)) faults.push(`${nameOf(offer)} was offered to ${creature}`);
    const isOption = (name) => options.some(({ id }) => id === name);
    // An answer may name the choice itself: the trip, for a Takedown.
    const listed = unused.find(isThis) ?? unused.find(({ by, take }) => by === creature && isOption(take));
    if (listed) unused.splice(unused.indexOf(listed), 1);
    const isMove = listed?.path && isOption('move');
    const chosen = isMove ? 'move' : listed && !isThis(listed) ? listed.take : listed?.with;
    const weapon = chosen && gearFor(combatant(table.world, creature), chosen);
    table.play({
      do: 'answer',
      prompt: table.prompt.id,
      creature,
      answer: { take: !!listed, with: weapon, path: isMove ? undefined : listed?.path },
    });
    if (isMove) table.play({ do: 'move', by: creature, path: listed.path });
  }
  return [...faults, ...unused.map(({ by, take }) => `${take} was never offered to ${by}`)];
}

function playStep(table, { dice = {}, answers = [], notOffered = [], expect = {}, ...step }, roundTrip) {
  const script = scriptedDice(dice);
  table.dice = script.roll;
  table.events = [];
  const outcome = table.send(commandOf(table.world, step));
  const isRefused = outcome.is === 'refused';
  if (isRefused !== !!expect.refused)
    return [isRefused ? `refused: ${outcome.reason}` : 'refused: expected true, got false'];
  const faults = answerPrompts(table, answers, notOffered, roundTrip);
  table.lastChase = latestChase(table.world, table.lastChase);
  const cards = table.events.filter(({ to }) => to.includes(GM_SEAT)).map(({ card }) => card);
  return [...faults, ...script.unrolled(), ...differences(table.world, cards, expect, table.lastChase)];
}

/** Plays one case. Gives what went wrong at its first bad step: nothing, if it passes. */
export function playCase(written, { roundTrip = false } = {}) {
  let place = 'setting up';
  try {
    const scenario = Case.parse(written);
    const table = new Table(stage(scenario));
    for (const [index, step] of scenario.steps.entries()) {
      place = `step ${index + 1} (${step.do})`;
      const faults = playStep(table, inItsPlace(table.world, step), roundTrip);
      if (faults.length > 0) return faults.map((fault) => `${place}: ${fault}`);
    }
    return [];
  } catch (error) {
    return [`${place}: ${error instanceof ZodError ? describeFault(error) : error.message}`];
  }
}
