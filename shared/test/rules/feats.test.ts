import { expect, test } from 'vitest';
import { claimsFor, combatant, content, passiveCheck, speedOf, summaryFor, worldOf } from '../../src/game.ts';
import { Case } from '../scenario/format.ts';
import { stage } from '../scenario/stage.ts';

function heroWith(features, figures = {}) {
  const state = stage(Case.parse({ name: 'feats', cast: { ann: { at: [0, 0], features } }, steps: [{ do: 'none' }] }));
  return combatant(worldOf({ ...state, sheets: { ann: { ...state.sheets.ann, figures } } }), 'ann');
}

test('a figure on the sheet replaces the book’s, and the summary says so', () => {
  const self = heroWith(['fast-feet'], { 'fast-feet': { feet: 5 } });
  expect([speedOf(heroWith(['fast-feet'])), speedOf(self)]).toEqual([40, 35]);
  expect(summaryFor({ self, feature: content.features.get('fast-feet') })).toMatch(/Edited\. Speed, in feet: 5\.$/);
});

test('only the claims that fit a roll are listed', () => {
  const ann = heroWith(['soothing', 'tracker', 'seductive']);
  const listed = (trial) => claimsFor(ann, trial).map(({ id }) => id);
  expect(listed({ is: 'check', skill: 'persuasion' })).toEqual(['soothing', 'seductive']);
  expect(listed({ is: 'save', ability: 'cha' })).toEqual([]);
});

test('a Scout’s passive Perception is 5 higher', () => {
  expect(passiveCheck(heroWith(['scout']), 'perception')).toBe(15);
});

test('the catalogue holds every origin, its gear, and the 57 feats that are not multiclass', () => {
  const origins = [...content.backgrounds.values(), ...content.professions.values()];
  const general = [...content.feats.values()].filter(({ rank }) => rank !== 'multiclass');
  expect([content.backgrounds.size, content.professions.size, general.length]).toEqual([25, 30, 57]);
  expect(origins.flatMap(({ gear = [] }) => gear).filter((id) => !content.items.has(id))).toEqual([]);
});
