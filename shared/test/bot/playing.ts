import { expect } from 'vitest';
import { Change, changesBetween, everyoneIn, has, maxHpOf, mostUses, viewFor, weaponsOf } from '../../src/game.ts';
import { anyAnswer, pickFrom } from './choices.ts';

const MOST_ANSWERS = 200;

function expectSound(table, scene, before) {
  // What could not be stored, or shown to a player, would fail the command on the server.
  for (const change of changesBetween(before, table.state)) Change.parse(change);
  viewFor(table.state, 'a-player');
  for (const who of everyoneIn(table.world, scene)) {
    const { hp, status, spent, used, deathSaves } = who.now;
    const resources = [
      maxHpOf(who) - hp,
      spent.feet,
      3 - deathSaves.failures,
      ...weaponsOf(who).map(({ gear }) => gear.rounds ?? 0),
    ];
    const overspent = Object.entries(used).filter(
      ([id, count]) => count > mostUses(who, table.world.content.features.get(id)),
    );
    // Misty Escape alone leaves a creature up at 0, and only while it is mist. A wreck stays on the table.
    const isUp =
      hp > 0 || has(who, 'totaled') || (has(who, 'misty-escape') && has(who, 'mist-form') && status === 'up');
    if (resources.some((left) => left < 0) || overspent.length > 0 || isUp !== (status === 'up'))
      expect.fail(`unsound: ${JSON.stringify(who.now)}`);
  }
}

/** Plays one command through all its prompts. Now and then it is then undone, and played again. */
export function playThrough(table, scene, command, random) {
  const before = table.state;
  table.play(command);
  const action = table.lastId;
  for (let answers = 0; table.prompt; answers++) {
    expect(answers, 'answers to one command').toBeLessThan(MOST_ANSWERS);
    const { prompt } = table;
    const question = pickFrom(random)(prompt.questions.filter(({ answer }) => !answer));
    table.play({
      do: 'answer',
      prompt: prompt.id,
      creature: question.creature,
      answer: anyAnswer(table.world, prompt, question, random),
    });
  }
  expect(table.state.pauses).toEqual({});
  expectSound(table, scene, before);
  if (random() > 0.2) return;
  table.play({ do: 'undo', action });
  // What was explored stays explored.
  expect(
    changesBetween({ ...before, fogs: table.state.fogs }, table.state),
    `undoing ${JSON.stringify(command)}`,
  ).toEqual([]);
  playThrough(table, scene, command, random);
}

/** BOT_SEED plays other games than the usual ones. */
export const firstSeed = Number(process.env.BOT_SEED ?? 0) * 1000;

export function readyPair(table, scene) {
  const heroes = ['mara-voss', 'tobias-kerr'];
  for (const [row, hero] of heroes.entries()) table.play({ do: 'add-hero', scene, hero, near: [12, 9 + row] });
  return heroes;
}
