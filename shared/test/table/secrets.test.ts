import { expect, test } from 'vitest';
import { changesBetween } from '../../src/game.ts';
import { ENFORCER, GANGSTER, GOON, JUN, LOOKOUT, MARA, Sample, scene } from './sample.ts';

const everything = (table) => JSON.stringify([table.view('ann'), table.heard('ann')]);

test('a hidden NPC has no token, slot, turn or line in a player’s view', () => {
  const table = new Sample().fight(LOOKOUT);
  table.play({ do: 'move', by: LOOKOUT, path: [[21, 5]] });
  table.play({ do: 'dodge', by: LOOKOUT });
  table.play({ do: 'set-condition', target: MARA, condition: 'frightened', level: 1, source: LOOKOUT });
  expect(Object.values(table.view('ann').encounters)[0].turn).toBeNull();
  table.play({ do: 'end-turn', by: LOOKOUT });
  expect(everything(table)).not.toMatch(new RegExp(`Lookout|${LOOKOUT}`));
  expect(JSON.stringify(table.heard('gm'))).toContain('Lookout');
});

test('naming a hidden NPC gets the refusal that naming nobody gets', () => {
  const table = new Sample();
  const refusals = (target) =>
    [
      { do: 'attack', by: MARA, with: '9mm-pistol', target },
      { do: 'help', by: MARA, target },
      { do: 'dodge', by: target },
      { do: 'give-up-hero', hero: target },
    ].map((command) => table.send(command, 'ann'));
  expect(refusals(LOOKOUT)).toEqual(refusals('nobody'));
});

test('a move into a hidden NPC is not refused, but stops short', () => {
  const table = new Sample();
  table.play({ do: 'place', target: LOOKOUT, at: [13, 10] });
  table.play(
    {
      do: 'move',
      by: MARA,
      path: [
        [12, 10],
        [13, 10],
        [14, 10],
      ],
    },
    'ann',
  );
  expect(table.who(MARA).now.at).toEqual([12, 10]);
  expect(everything(table)).not.toContain('Lookout');
});

function withAndWithoutLookout(at, act) {
  return [true, false].map((isThere) => {
    const table = new Sample();
    table.play(isThere ? { do: 'place', target: LOOKOUT, at } : { do: 'remove', target: LOOKOUT });
    table.load(15, 4, 4, 4, 4);
    act(table);
    return {
      wasHurt: isThere && table.who(LOOKOUT).now.hp < 27,
      told: [table.heard('ann'), table.view('ann').creatures],
    };
  });
}

test('a shot at a square reads the same whether or not a hidden NPC is hit', () => {
  const [hit, empty] = withAndWithoutLookout([14, 10], (table) =>
    table.play({ do: 'attack', by: MARA, with: '9mm-pistol', target: [14, 10], ruling: { mode: 'normal' } }),
  );
  expect(hit.wasHurt).toBe(true);
  expect(hit.told).toEqual(empty.told);
});

test('a blast reads the same whether or not it catches a hidden NPC', () => {
  const [caught, empty] = withAndWithoutLookout([2, 16], (table) => {
    table.play({ do: 'place', target: MARA, at: [4, 10] });
    table.play({ do: 'throw', by: MARA, with: 'fragmentation-grenade', target: [2, 16], swap: true }, 'ann');
    if (table.prompt) {
      expect(Object.values(table.view('ann').prompts)[0].questions).toEqual([]);
      table.answer(LOOKOUT, { take: false });
    }
  });
  expect(caught.wasHurt).toBe(true);
  expect(caught.told).toEqual(empty.told);
});

test('a hidden NPC attacks with advantage, and is then revealed', () => {
  const table = new Sample();
  table.play({ do: 'place', target: LOOKOUT, at: [14, 6] });
  table.play({ do: 'attack', by: LOOKOUT, with: 'pocket-pistol', target: JUN });
  expect(table.heard('ann').find(({ is }) => is === 'roll').mode).toBe('advantage');
  expect(table.view('ann').creatures[LOOKOUT].name).toBe('Lookout');
});

test('players get an NPC’s health band, and neither its stat block nor its pockets', () => {
  const table = new Sample();
  table.play({ do: 'damage', target: ENFORCER, amount: 12, type: 'fire' });
  const view = table.view('ann');
  expect(view.creatures[ENFORCER].hp).toBe(3); // 27 of 39, in quarters
  expect(view.sheets[ENFORCER]).toEqual({ id: ENFORCER, is: 'glimpse', size: 'medium', defense: 16 });
  expect(JSON.stringify([view.creatures[ENFORCER], table.heard('ann')])).not.toMatch(/grenade|27|39/);
});

test('a change that players cannot see sends them nothing', () => {
  const table = new Sample();
  table.play({ do: 'set-hp', target: GOON, hp: 25 });
  const before = table.view('ann');
  table.play({ do: 'set-hp', target: GOON, hp: 24 });
  table.play({ do: 'set-rounds', target: GANGSTER, gear: 'pocket-pistol', rounds: 1 });
  table.play({ do: 'add-npc', scene, npc: 'goon', near: [25, 3], hidden: true });
  expect(changesBetween(before, table.view('ann'))).toEqual([]);
  expect(table.heard('ann')).toEqual([]);
});

test('a table that hides Defense keeps it out of the view and the log', () => {
  const table = new Sample();
  table.play({ do: 'edit-campaign', options: { hideDefense: true } });
  table.play({ do: 'attack', by: MARA, with: '9mm-pistol', target: GOON }, 'ann');
  expect(table.view('ann').sheets[GOON].defense).toBeUndefined();
  expect(table.heard('ann').find(({ is }) => is === 'roll').against).toBeUndefined();
  expect(table.heard('gm').find(({ is }) => is === 'roll').against.value).toBe(11);
});
