import { expect, test } from 'vitest';
import {
  blankBuild,
  combatant,
  completeBuild,
  content,
  heroFileOf,
  newCampaign,
  seatPlayer,
  worldOf,
} from '../../src/game.ts';
import { MARA, Sample, scene } from '../table/sample.ts';
import { reloaded, Table } from '../table.ts';

const built = (heroClass, level, changes = {}) =>
  completeBuild(content, { ...blankBuild(level), class: heroClass, name: 'Noor', ...changes });

function withNewcomer(build, table = new Sample()) {
  table.apply(seatPlayer(table.state, 'cy', 'Cy'));
  table.play({ do: 'make-hero', build }, 'cy');
  const [id] = table.state.seats.cy.heroes;
  const rebuild = (changes, more = {}, seat = 'cy') => {
    const build = completeBuild(content, { ...table.state.sheets[id].build, ...changes });
    return table.send({ do: 'rebuild-hero', target: id, build, ...more }, seat);
  };
  return { table, id, rebuild, sheet: () => table.state.sheets[id], now: () => table.state.creatures[id] };
}

test('a draft is kept, and shown to its seat and the GM alone', () => {
  const table = new Sample();
  table.play({ do: 'save-draft', build: { ...blankBuild(), name: 'Secret twin' } }, 'ann');
  table.state = reloaded(table.state);
  const sees = (seat) => JSON.stringify([table.view(seat), table.heard(seat)]).includes('Secret twin');
  expect(['ann', 'gm', 'bo'].map(sees)).toEqual([true, true, false]);
  expect(table.send({ do: 'discard-draft', seat: 'ann' }, 'bo').reason).toBe('Only the GM can do that.');
});

test('scores are rolled once, by the server, and no browser’s dice count', () => {
  const table = new Sample();
  const lucky = built('brawler', 1, { method: 'dice', dice: { scores: [18, 18, 18, 18, 18, 18] } });
  expect(table.send({ do: 'make-hero', build: lucky }, 'ann').reason).toBe('Roll the dice for your scores.');
  table.load(1, 2, 3, 4);
  table.play({ do: 'roll-scores' }, 'ann');
  table.play({ do: 'save-draft', build: lucky }, 'ann');
  expect(table.state.drafts.ann.build.dice.scores).toEqual([9, 18, 18, 18, 18, 18]);
  expect(table.send({ do: 'roll-scores' }, 'ann').reason).toContain('Your scores are rolled');
  expect(table.send({ do: 'make-hero', build: lucky }, 'ann').reason).toContain('18, 18, 18, 18, 18, 9.');
  table.play({ do: 'discard-draft', seat: 'ann' });
  table.play({ do: 'roll-scores' }, 'ann');
  table.play({ do: 'make-hero', build: lucky }, 'ann');
  expect(table.state.drafts.ann).toMatchObject({ idle: true, build: { scores: {} } });
});

test('finishing a hero gives no fresh dice, whether or not it used them, until the GM discards them', () => {
  const table = new Sample();
  table.play({ do: 'edit-campaign', options: { rolledHitPoints: true } });
  table.load(1, 2, 3, 4);
  table.play({ do: 'roll-scores' }, 'ann');
  const finish = (changes) => {
    table.play({ do: 'make-hero', build: built('brawler', 2, changes), rollHitPoints: true }, 'ann');
    table.state = reloaded(table.state);
    expect(table.send({ do: 'roll-scores' }, 'ann').reason).toContain('Your scores are rolled');
    return table.state.sheets[table.state.seats.ann.heroes[0]].build.dice;
  };
  table.load(1);
  const dice = { scores: [9, 18, 18, 18, 18, 18], hitPoints: [{ level: 2, sides: 10, face: 1 }] };
  expect([finish({}), finish({ method: 'dice', dice })]).toEqual([dice, dice]);
  table.play({ do: 'discard-draft', seat: 'ann' });
  expect(table.state.drafts).toEqual({});
});

const CIRCUS = { name: 'Circus', scores: ['dex'], skills: ['acrobatics'], equipment: [], feature: 'Never falls' };

test('a player’s own origin waits for the GM, who approves exactly what was read', () => {
  const table = new Sample();
  const make = (background) => table.send({ do: 'make-hero', build: built('icon', 1, { background }) }, 'ann');
  const proposed = { kind: 'background', origin: CIRCUS };
  const approve = { do: 'settle-origin', ...proposed, seat: 'ann', approved: true };
  const swapped = { ...CIRCUS, feature: 'Flies' };
  expect(make(CIRCUS).reason).toBe('A background of your own needs the GM’s approval.');
  table.play({ do: 'propose-origin', ...proposed }, 'ann');
  table.play({ do: 'save-draft', build: blankBuild() }, 'ann');
  expect(make(CIRCUS).reason).toContain('waiting for the GM');
  expect(table.send(approve, 'ann').reason).toBe('Only the GM can do that.');
  expect(table.send({ ...approve, origin: swapped }).reason).toBe('That is not the background that Ann now asks for.');
  table.play({ ...approve, approved: false });
  expect(make(CIRCUS).reason).toContain('The GM has refused');
  table.play(approve);
  table.state = reloaded(table.state);
  expect(JSON.stringify([table.view('bo'), table.heard('bo')])).not.toContain('Circus');
  expect([make(swapped).is, make(CIRCUS).is]).toEqual(['refused', 'done']);
});

test('neither a rebuild nor a file gets round the GM’s approval, and a hero keeps the origin that it has', () => {
  const { table, id, rebuild } = withNewcomer(built('icon', 1));
  expect(rebuild({ background: CIRCUS }).reason).toContain('needs the GM’s approval');
  expect(rebuild({ background: CIRCUS }, {}, 'gm').is).toBe('done');
  expect(rebuild({ level: 2 }).is).toBe('done');
  const file = heroFileOf(table.who(id));
  expect(table.send({ do: 'import-hero', file }, 'ann').reason).toContain('needs the GM’s approval');
});

test('a finished hero joins the party’s fight in its player’s hands, wherever the GM is looking', () => {
  const sample = new Sample().fight(MARA);
  sample.play({ do: 'new-scene', name: 'Elsewhere', columns: 10, rows: 10 });
  const { table, id, now } = withNewcomer(built('hunter', 3), sample);
  expect(now()).toMatchObject({ name: 'Noor', scene, side: 'heroes' });
  expect(JSON.stringify(table.view('cy').encounters)).toContain(id);
  expect(Object.values(table.state.creatures).filter(({ name }) => name.startsWith('Noor’s'))).toHaveLength(1);
});

test('a player picks neither the place nor a level above the party’s, and undo gives the draft back', () => {
  const table = new Sample();
  expect(table.send({ do: 'make-hero', build: built('icon', 4) }, 'ann').reason).toContain('level 3 at most');
  const build = built('icon', 1);
  table.play({ do: 'save-draft', build }, 'ann');
  table.play({ do: 'make-hero', build, seat: 'gm', scene, near: [21, 5] }, 'ann');
  const [action, [id]] = [table.lastId, table.state.seats.ann.heroes];
  expect([table.who(id).now.at[0] < 14, table.who(id).sheet.earned]).toEqual([true, 3]);
  table.play({ do: 'undo', action });
  expect([table.state.creatures[id], table.state.drafts.ann.build.name]).toEqual([undefined, 'Noor']);
});

test('the first hero of an empty, paused campaign needs no GM', () => {
  const table = new Table(newCampaign('Empty'));
  table.play({ do: 'pause', paused: true });
  expect(withNewcomer(built('sleuth', 1), table).now().scene).toBe(scene);
});

test('restricted and dear goods wait for the GM, who grants or refuses them', () => {
  const { table, id, sheet, now } = withNewcomer(built('heavy-gunner', 1, { bought: ['smg', 'robot', 'knife'] }));
  const has = (item) => now().gear.some((gear) => gear.item === item);
  expect([sheet().requested, has('smg'), has('knife')]).toEqual([['smg', 'robot'], false, true]);
  const grant = { do: 'settle-request', target: id, item: 'smg', granted: true };
  expect(table.send(grant, 'cy').reason).toBe('Only the GM can do that.');
  table.play(grant);
  table.play({ ...grant, item: 'robot', granted: false });
  expect([sheet().requested, has('smg'), has('robot')]).toEqual([undefined, true, false]);
  for (const item of ['rope', 'c4']) table.play({ do: 'buy-item', target: id, item }, 'cy');
  expect([sheet().requested, has('rope')]).toEqual([['c4'], true]);
  expect(table.send({ do: 'buy-item', target: id, item: 'rope' }, 'ann').reason).toBe('Noor is not a hero of yours.');
});

test('a level takes a milestone, keeps wounds and gear, and can be redone', () => {
  const { table, id, sheet, now, rebuild } = withNewcomer(built('scoundrel', 3));
  table.play({ do: 'damage', target: id, amount: 5, type: 'psychic' });
  const [before, gear] = [sheet(), now().gear];
  expect(rebuild({ level: 4 }).reason).toBe('Level 4 takes a milestone, which the GM gives.');
  expect(table.send({ do: 'reach-milestone' }, 'cy').reason).toBe('Only the GM can do that.');
  table.play({ do: 'reach-milestone' });
  rebuild({ level: 4 });
  expect([sheet().level, sheet().earned, sheet().armor]).toEqual([4, undefined, before.armor]);
  expect([sheet().maxHp - now().hp, now().gear]).toEqual([5, gear]);
  expect(JSON.stringify(table.heard('ann').at(-1))).toContain(`Hit points ${before.maxHp} → ${sheet().maxHp}`);
  rebuild({ picks: { ...sheet().build.picks, '4.feats': ['hardy', 'scout'] } });
  expect(sheet().features).toContain('hardy');
  rebuild({ level: 3 });
  expect(sheet()).toEqual({ ...before, earned: 4 });
  table.fight();
  expect(rebuild({ level: 4 }).reason).toBe('That has to wait until the fight is over.');
});

test('rebuilding heals nothing', () => {
  const { table, id, now, rebuild } = withNewcomer(built('commando', 3));
  table.play({ do: 'damage', target: id, amount: now().hp - 1, type: 'psychic' });
  expect(rebuild({ level: 1 }).reason).toContain('Rest first');
});

test('hit points are rolled only where the table allows it, and once for each level', () => {
  const { table, sheet, rebuild } = withNewcomer(built('scoundrel', 2));
  const [before, roll] = [sheet().maxHp, { rollHitPoints: true }];
  expect(rebuild({ level: 3 }, roll).reason).toBe('This table does not roll for hit points.');
  table.play({ do: 'edit-campaign', options: { rolledHitPoints: true } });
  table.load(1);
  rebuild({ level: 3 }, roll);
  const rolled = before + 1 + Math.floor((sheet().scores.con - 10) / 2);
  expect(sheet().maxHp).toBe(rolled);
  rebuild({ level: 2, dice: undefined });
  rebuild({ level: 3, dice: undefined }, roll);
  expect(sheet().maxHp).toBe(rolled);
});

test('a hero without a build plays on, and can be given one', () => {
  const table = new Sample();
  const { build, class: _, wealth, ...written } = table.state.sheets[MARA];
  table.state = reloaded({ ...table.state, sheets: { ...table.state.sheets, [MARA]: { ...written, features: [] } } });
  table.play({ do: 'check', by: MARA, skill: 'stealth' }, 'ann');
  table.play({ do: 'rebuild-hero', target: MARA, build }, 'ann');
  expect(table.state.sheets[MARA]).toEqual({ ...written, build, class: 'sleuth', wealth });
});

test('a hero’s notes reach its own seat and the GM alone, and follow it to another player', () => {
  const table = new Sample();
  table.play({ do: 'write-notes', by: MARA, notes: 'I am the mole' }, 'ann');
  const reads = (seat) => {
    const file = heroFileOf(combatant(worldOf(table.view(seat)), MARA));
    return [table.view(seat), file, table.heard(seat)].map((got) => JSON.stringify(got).includes('the mole'));
  };
  const [own, other] = [
    [true, true, false],
    [false, false, false],
  ];
  expect(['ann', 'gm', 'bo'].map(reads)).toEqual([own, own, other]);
  table.play({ do: 'hand-over', creature: MARA, seat: 'bo' });
  expect(['ann', 'bo'].map(reads)).toEqual([other, own]);
});
