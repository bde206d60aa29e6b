import { expect, test } from 'vitest';
import { featuresOf, passiveCheck } from '../../src/game.ts';
import { Staged } from './staged.ts';

test('Companion Training raises the animal’s passive Perception', () => {
  const dogAt = (level) =>
    new Staged({ cast: { ann: { class: 'hunter', level, at: [2, 2], features: ['canine-companion'] } } }).who(
      'ann:companion',
    );
  expect(passiveCheck(dogAt(3), 'perception') - passiveCheck(dogAt(2), 'perception')).toBe(2);
});

test('an MMA fighter with Grappler has one Pin', () => {
  const ann = new Staged({ cast: { ann: { class: 'mma-fighter', at: [2, 2], features: ['grappler'] } } }).who('ann');
  expect(featuresOf(ann).filter(({ feature }) => feature.name === 'Pin')).toHaveLength(1);
});

test('the log names every target of a use, and to players only those that they know of', () => {
  const table = new Staged({
    cast: {
      ann: { class: 'scientist', level: 5, at: [2, 2], plans: ['can-of-whoop-ass'] },
      bob: { at: [3, 2] },
      mole: { npc: 'goon', side: 'heroes', at: [4, 2] },
    },
  });
  table.play({ do: 'edit-creature', target: 'mole', hidden: true });
  table.events = [];
  table.play({ do: 'use', by: 'ann', feature: 'can-of-whoop-ass', target: 'bob', also: ['mole'] });
  const [full, veiled] = table.events.map(({ card }) => card.text.map((part) => part.name ?? part).join(''));
  expect([full, veiled]).toEqual(['ann uses Can of Whoop Ass on bob and mole.', 'ann uses Can of Whoop Ass on bob.']);
  expect(table.seenBy('bob')).not.toContain('mole');
});

test('switching a feat off says what stays', () => {
  const table = new Staged({ cast: { ann: { at: [2, 2], features: ['strong-hero-training', 'fast-feet'] } } });
  table.play({ do: 'switch-feat', by: 'ann', feat: 'strong-hero-training', on: false });
  expect(table.lastLine).toContain('Still on the sheet: the equipment proficiencies and skills from this feat.');
  table.play({ do: 'switch-feat', by: 'ann', feat: 'fast-feet', on: false });
  expect(table.lastLine).toBe('ann’s Fast Feet is switched off.');
});
