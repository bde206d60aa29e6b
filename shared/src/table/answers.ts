import { combatant, required, type World } from '../engine/world.ts';
import { overlap } from '../geometry/grid.ts';
import {
  type Answer,
  applyChanges,
  type CommandOf,
  counted,
  type DiceSource,
  type Outcome,
  type Prompt,
  type Question,
  RULES_VERSION,
  type Seat,
} from '../model/index.ts';
import { DIVE, diveBudget } from '../rules/areas/dives.ts';
import { cannotFollow } from '../rules/movement/footing.ts';
import { type Refusal, unless } from '../rules/rule.ts';
import { spaceOf } from '../rules/space/scene.ts';
import { controls } from './legality.ts';
import { done, notice, refused } from './outcomes.ts';
import { run } from './run.ts';

/** Whoever has already chosen to dive onto that spot. */
export function diverBoundFor(
  known: World,
  prompt: Prompt,
  creature: string,
  to: Answer['path'] = [],
): string | undefined {
  const at = to.at(-1);
  if (!at) return undefined;
  const landing = { ...spaceOf(combatant(known, creature)), at };
  return prompt.questions
    .flatMap(({ creature: id, answer }) => {
      const [other, taken] = [combatant(known, id), answer?.take ? answer.path?.at(-1) : undefined];
      return taken && overlap(landing, { ...spaceOf(other), at: taken }) ? [other.name] : [];
    })
    .at(0);
}

function badAnswer(
  known: World,
  prompt: Prompt,
  { creature, offer, options, dice }: Question,
  answer: Answer,
): Refusal {
  if (!answer.take) return unless(!answer.faces, 'Dice are typed in only when they are asked for.');
  if (dice) {
    const { faces = [] } = answer;
    return unless(
      faces.length === dice.count && faces.every((face) => face <= dice.sides),
      `Type ${counted(dice.count, 'face')}, from 1 to ${dice.sides}.`,
    );
  }
  if (offer !== DIVE)
    return unless(!answer.with || options?.some(({ id }) => id === answer.with), 'That is not one of the choices.');
  const who = combatant(known, creature);
  const rival = diverBoundFor(known, prompt, creature, answer.path);
  return cannotFollow(who, answer.path ?? [], diveBudget(who)) ?? (rival && `${rival} is already diving there.`);
}

/** Puts an answer on the tape, and runs the paused command again from its start. */
export function answerPrompt(
  world: World,
  known: World,
  seat: Seat,
  command: CommandOf<'answer'>,
  dice: DiceSource,
): Outcome {
  const prompt = required(known.state.prompts[command.prompt], 'That question is no longer open.');
  const question = required(
    prompt.questions.find(({ creature }) => creature === command.creature),
    'Nothing is being asked of them.',
  );
  const { name } = combatant(known, question.creature);
  const refusal =
    unless(controls(seat, question.creature), `${name} is not yours to play.`) ??
    unless(!question.answer, `${name} has already answered.`) ??
    badAnswer(known, prompt, question, command.answer);
  if (refusal) return refused(refusal);

  const { id, replay, start, published } = required(
    world.state.pauses[prompt.action],
    'That question is no longer open.',
  );
  const state = applyChanges(world.state, [
    ...start,
    { kind: 'prompts', id: prompt.id, record: null },
    { kind: 'pauses', id, record: null },
  ]);
  if (replay.rules !== RULES_VERSION) {
    return {
      ...done(state, [
        notice(id, 'The rules were updated while this action waited, so it was cancelled. Take it again.'),
      ]),
      undone: [id],
    };
  }
  const tape = { ...replay.tape, answers: { ...replay.tape.answers, [question.key]: command.answer } };
  return run({ ...world, state }, id, { ...replay, tape }, dice, published);
}
