import { expect, test } from 'vitest';
import {
  blankBuild,
  buildFault,
  completeBuild,
  content,
  HeroBuild,
  HeroSheet,
  outfitFault,
  outfitOf,
  reviewBuild,
  tidyBuild,
} from '../../src/game.ts';

/** The book's worked example, under another name. */
const EXAMPLE = {
  ...blankBuild(),
  name: 'Trick Shot',
  class: 'sharpshooter',
  background: 'rural-family',
  profession: 'daredevil',
  scores: { str: 8, dex: 15, con: 13, int: 10, wis: 12, cha: 14 },
  picks: {
    'native.language': ['English', 'Spanish'],
    'background.rural-family.score': ['con'],
    'profession.daredevil.score1': ['wis'],
    'sharpshooter.skill': ['sleight-of-hand', 'perception'],
  },
  pack: { id: 'sniper-pack' },
  bought: ['knife'],
};

const example = (changes = {}, picks = {}) => ({ ...EXAMPLE, ...changes, picks: { ...EXAMPLE.picks, ...picks } });
const faultOf = (changes, picks) => buildFault(content, example(changes, picks));
const sheetOf = (changes, picks) => reviewBuild(content, example(changes, picks)).sheet;
const ready = (heroClass, level, changes = {}) =>
  completeBuild(content, { ...blankBuild(level), class: heroClass, ...changes });

test('the book’s example hero comes out as printed', () => {
  const review = reviewBuild(content, EXAMPLE);
  expect(review.faults).toEqual([]);
  expect(review.sheet).toMatchObject({
    scores: { str: 8, dex: 16, con: 14, int: 10, wis: 13, cha: 14 },
    maxHp: 10,
    defense: 14,
    speed: 30,
    hitDie: 8,
    wealth: 3,
    saves: ['dex', 'int'],
    expertise: [],
  });
  expect(review.sheet.skills.toSorted().join()).toBe(
    'acrobatics,athletics,mechanics,perception,sleight-of-hand,survival,vehicles',
  );
  expect(review.sheet.equipment.toSorted()).toEqual(['advanced', 'basic', 'improvised']);
  expect(review.sheet.features).toEqual(expect.arrayContaining(['fast-reflexes', 'gunslinging', 'sharpshooting']));
  const { holding, carrying, requested } = outfitOf(content, review);
  expect([holding[0].id, carrying[0].id, requested]).toEqual(['sniper-rifle', 'knife', []]);
});

test.each([...content.classes.keys()])('one click gives a legal, armed %s at every level', (id) => {
  const { advice } = content.classes.get(id);
  for (let level = 1; level <= 10; level++) {
    const build = completeBuild(content, { ...blankBuild(level), class: id }, id.length * 10 + level);
    const review = reviewBuild(content, HeroBuild.parse(build));
    const { scores } = HeroSheet.parse({ ...review.sheet, id: 'hero' });
    expect({
      level,
      faults: [...review.faults, outfitFault(content, review)],
      isApt: scores[advice.abilities[0]] >= 16,
      isArmed: advice.weapons.length === 0 || outfitOf(content, review).holding.length > 0,
    }).toEqual({ level, faults: [undefined], isApt: true, isArmed: true });
  }
});

test('one click raises the key score to 20 and takes other feats too, not the same for everyone', () => {
  const featsOf = (id, variety) => {
    const { feats, sheet } = reviewBuild(content, completeBuild(content, { ...blankBuild(6), class: id }, variety));
    expect(sheet.scores[content.classes.get(id).advice.abilities[0]]).toBe(20);
    return feats.filter((feat) => content.feats.get(feat).rank !== 'basic').join();
  };
  const taken = [...content.classes.keys()].map(featsOf);
  expect(taken).not.toContain('');
  expect(new Set(taken).size).toBeGreaterThan(5);
});

test('a level’s feats leave the key score even', () => {
  for (const level of [2, 4])
    for (const [id, { advice }] of content.classes)
      expect([id, reviewBuild(content, ready(id, level)).sheet.scores[advice.abilities[0]]]).toEqual([id, 18]);
});

test('filling in spends the points that are left, and keeps a half-written origin', () => {
  const scores = { str: 13, dex: 8, con: 8, int: 8, wis: 8, cha: 8 };
  const profession = { name: 'Lion tamer', scores: ['cha'], skills: [], equipment: [] };
  const build = ready('engineer', 1, { method: 'points', scores, profession });
  expect(build).toMatchObject({ scores: { str: 13, int: 15, con: 14, dex: 13, wis: 9, cha: 8 }, profession });
});

test('every background and profession can be completed, and filling in keeps what was chosen', () => {
  const [backgrounds, classes] = [[...content.backgrounds.keys()], [...content.classes.keys()]];
  for (const [place, profession] of [...content.professions.keys()].entries()) {
    const chosen = { name: 'Kept', profession, background: backgrounds[place % backgrounds.length] };
    const build = ready(classes[place % classes.length], 2, chosen);
    expect([build, buildFault(content, build)]).toMatchObject([chosen, undefined]);
  }
  expect(completeBuild(content, EXAMPLE)).toEqual(EXAMPLE);
});

test('the ready heroes are legal builds of four archetypes', () => {
  const reviews = [...content.heroes.values()].map(({ sheet }) => reviewBuild(content, sheet.build));
  expect(reviews.flatMap(({ faults }) => faults)).toEqual([]);
  expect(new Set(reviews.map(({ heroClass }) => heroClass.archetype)).size).toBe(4);
  for (const { sheet } of reviews) expect(tidyBuild(content, sheet.build)).toEqual(sheet.build);
});

const POINTS = { method: 'points', scores: { str: 15, dex: 15, con: 15, int: 8, wis: 8, cha: 8 } };

test.each([
  [{ name: undefined }, {}, 'Give your hero a name.'],
  [{ class: 'wizard' }, {}, 'There is no class “wizard”.'],
  [{ scores: { ...EXAMPLE.scores, str: 15 } }, {}, 'Use each of these scores once: 15, 14, 13, 12, 10, 8.'],
  [{ method: 'dice' }, {}, 'Roll the dice for your scores.'],
  [POINTS, {}, undefined],
  [{ ...POINTS, scores: { ...POINTS.scores, int: 9 } }, {}, 'Those scores cost 28 points, and you have 27.'],
  [{ ...POINTS, scores: { ...POINTS.scores, str: 16 } }, {}, 'Points buy scores from 8 to 15.'],
  [{}, { 'sharpshooter.skill': ['stealth'] }, 'Sharpshooter: choose 1 more, for 2 skills.'],
  [
    {},
    { 'sharpshooter.skill': ['stealth', 'perception', 'medicine'] },
    'Sharpshooter: “medicine” is not among the choices.',
  ],
  [{}, { 'sharpshooter.skill': ['stealth', 'stealth', 'perception'] }, 'Sharpshooter: Stealth is picked twice.'],
  [{}, { 'native.language': ['Welsh', 'Decided in play'] }, undefined],
  [{ level: 2 }, {}, 'Level 2: choose one major feat or two minor ones.'],
  [{ level: 2 }, { '2.feats': ['hardy', 'scout'] }, undefined],
  [{ level: 2 }, { '2.feats': ['hardy', 'tough-hero-training', 'scout'] }, expect.stringContaining('is more than one')],
  [{ level: 2 }, { '2.feats': ['strong-hero-training'] }, expect.stringContaining('It takes: Strength 13')],
  [
    { level: 4 },
    { '2.feats': ['hardy', 'scout'], '4.feats': ['hardy'] },
    expect.stringContaining('You have it already'),
  ],
])('the build %j with %j: %s', (changes, picks, fault) => {
  expect(faultOf(changes, picks)).toEqual(fault);
});

test('a skill that comes twice gives any other in its place', () => {
  const twice = { 'sharpshooter.skill': ['vehicles', 'perception'] };
  expect(faultOf({}, twice)).toBe('Sharpshooter: choose a skill in place of Vehicles, which you have twice.');
  const replaced = { ...twice, 'sharpshooter.skill.vehicles': ['medicine'] };
  expect([faultOf({}, replaced), sheetOf({}, replaced).skills.length]).toEqual([undefined, 7]);
  expect(faultOf({}, { ...twice, 'sharpshooter.skill.vehicles': ['survival'] })).toContain('proficient already');
});

test('a higher Constitution counts for every level, and no score passes 20', () => {
  const twice = (level, ability) => ({
    [`${level}.feats`]: ['ability-score-training', 'ability-score-training'],
    [`${level}.ability-score-training.score`]: [ability],
    [`${level}.ability-score-training.again.score`]: [ability],
  });
  expect(sheetOf({ level: 3 }, twice(2, 'con')).maxHp).toBe(27); // 8 + 5 + 5, and 3 × 3
  expect(faultOf({ level: 6 }, { ...twice(2, 'dex'), ...twice(4, 'dex'), ...twice(6, 'dex') })).toContain('above 20');
});

test('a multiclass feat opens the next, and Military Equipment takes Advanced', () => {
  const opened = completeBuild(
    content,
    example(
      { level: 8 },
      { '2.feats': ['charming-hero-training'], '4.feats': ['icon-training'], '8.feats': ['advanced-icon-training'] },
    ),
  );
  const { faults, sheet } = reviewBuild(content, opened);
  const tricks = content.classes.get('icon').repertoire.from.filter(({ id }) => sheet.features.includes(id));
  expect([faults, tricks.length]).toEqual([[], 3]);
  expect(faultOf({ level: 4 }, { '2.feats': ['hardy', 'scout'], '4.feats': ['icon-training'] })).toContain('It takes');

  const trained = { ...ready('hacker', 1, { background: 'gamer', profession: 'science' }), level: 2 };
  trained.picks['2.feats'] = ['equipment-training'];
  const { choices } = reviewBuild(content, trained).questions.find(({ is }) => is === 'equipment');
  expect(choices.find(({ id }) => id === 'military').refusal).toBe('It takes Advanced Equipment.');
});

test('one trick can be exchanged at each new level', () => {
  const build = ready('icon', 2);
  const [old, kept] = build.picks['1.repertoire'];
  const exchanged = completeBuild(content, { ...build, picks: { ...build.picks, '2.exchange': [old] } });
  const { features } = reviewBuild(content, exchanged).sheet;
  const known = content.classes.get('icon').repertoire.from.filter(({ id }) => features.includes(id));
  expect(known.map(({ id }) => id)).toEqual([kept, exchanged.picks['2.repertoire'][0]]);
  expect(buildFault(content, { ...exchanged, picks: { ...exchanged.picks, '2.exchange': [old, kept] } })).toContain(
    'is more than',
  );
});

test('custom origins follow the book’s recipes', () => {
  const background = {
    name: 'Circus child',
    scores: ['con'],
    skills: ['performance'],
    equipment: [],
    feature: 'Heights',
  };
  const profession = {
    name: 'Pilot',
    scores: ['dex', 'wis'],
    skills: ['vehicles', 'mechanics'],
    equipment: ['basic'],
    expertise: 'vehicles',
    wealth: 4,
  };
  expect(faultOf({ background, profession })).toBeUndefined(); // 2 + 1 + 0 + ½ + 2½
  expect(sheetOf({ background, profession })).toMatchObject({
    wealth: 4,
    expertise: ['vehicles'],
    scores: { dex: 16 },
  });
  expect(faultOf({ profession: { ...profession, wealth: 5 } })).toContain(
    'A profession is worth 6 points, and this is 7.',
  );
  expect(faultOf({ profession: { ...profession, scores: ['dex', 'dex'] } })).toContain('each thing once');
  expect(faultOf({ background: { ...background, language: true } })).toContain('a background gives one thing');
  expect(faultOf({ background: { ...background, scores: ['con', 'str'] } })).toContain('raises one ability');
});

test('packs name only what the catalogue has, and one beyond a hero’s means is refused', () => {
  const goods = [...content.equipmentPacks.values()].flatMap(({ goods, oneOf }) => [...goods, ...oneOf.flat()]);
  expect(goods.filter((id) => !content.items.has(id) && !content.vehicles.has(id))).toEqual([]);
  const faultWith = (id) => outfitFault(content, reviewBuild(content, example({ pack: { id } })));
  expect(['spy-pack', 'executive-pack', 'soldier-pack'].map(faultWith)).toEqual([
    undefined,
    'The Executive Pack takes Wealth Level 4.',
    'The Soldier Pack is issued on duty, to other classes.',
  ]);
});
