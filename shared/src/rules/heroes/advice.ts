/** Sensible answers to whatever a build leaves open. */
import type { Feat, HeroClass, Origin, Scores } from '../../engine/careers.ts';
import { sum } from '../../engine/dice.ts';
import type { Content } from '../../engine/world.ts';
import { ABILITIES, type Ability, type HeroBuild, ORIGIN_KINDS, SKILL_ABILITIES, SKILLS } from '../../model/index.ts';
import { reviewBuild, tidyBuild } from './build.ts';
import { originFault, originsOf } from './origins.ts';
import { goodsOf, isForSale, isTrainedIn, needsConsent, outfitOf } from './outfit.ts';
import { type BuildQuestion, type Choice, isOpen } from './questions.ts';
import { CHEAPEST_SCORE, HIGHEST_SCORE, pointsFault, STANDARD_SET, scoresFault, scoresToAssign } from './scores.ts';
import { byAbility } from './tally.ts';

const FIRST_NAMES = 'Ada Bram Cleo Dario Edie Farid Greta Hollis Imani Joss Kavi Lena Milo Noor Odell Petra Rafa'.split(
  ' ',
);
const LAST_NAMES = 'Abara Brandt Calloway Duarte Eklund Ferro Haddad Ito Kowal Lindqvist Mbeki Navarro Quill'.split(
  ' ',
);

const nth = <T>(list: readonly T[], variety: number): T | undefined => list[variety % list.length];

export const suggestName = (variety: number): string => `${nth(FIRST_NAMES, variety)} ${nth(LAST_NAMES, variety)}`;

/** All six, those that matter most to the class first. */
export const abilitiesFor = ({ advice }: HeroClass): Ability[] => [
  ...new Set<Ability>([...advice.abilities, 'con', 'dex', 'wis', ...ABILITIES]),
];

/** The best figures go to the best abilities. The standard set costs exactly the points that there are to spend. */
export function suggestScores(build: HeroBuild, heroClass: HeroClass): HeroBuild {
  const [set, order] = [scoresToAssign(build), abilitiesFor(heroClass)];
  const method = build.method === 'dice' && !set ? 'standard' : build.method;
  return { ...build, method, scores: byAbility((ability) => (set ?? STANDARD_SET)[order.indexOf(ability)] ?? 10) };
}

/** What was bought stays. The rest goes toward the standard set's figures, and any left over to the best abilities. */
function spendPoints(given: HeroBuild, heroClass: HeroClass): HeroBuild {
  let build = given;
  for (const aims of [STANDARD_SET, []]) {
    for (const [place, ability] of abilitiesFor(heroClass).entries()) {
      for (
        let score = (build.scores[ability] ?? CHEAPEST_SCORE) + 1;
        score <= (aims[place] ?? HIGHEST_SCORE);
        score++
      ) {
        const raised = { ...build, scores: { ...build.scores, [ability]: score } };
        if (!pointsFault(raised)) build = raised;
      }
    }
  }
  return build;
}

const MEANS_TO_LIVE_ON = 2;

/**
 * The best for a class. They raise its first ability and are not poor; then, as far as any does, they arm a class that
 * has no equipment, raise its second ability too, and are about the first.
 */
export function originsFor(origins: Iterable<Origin>, heroClass: HeroClass): Origin[] {
  const [first, second] = abilitiesFor(heroClass);
  const fit = ({ grants }: Origin): number => {
    const raises = grants.flatMap((grant) => (grant.is === 'score' ? [grant] : []));
    const raising = (ability?: Ability): typeof raises =>
      raises.filter(({ from }) => from.some((id) => id === ability));
    const wealth = grants.find(({ is }) => is === 'wealth')?.count;
    const merits = [
      raising(first).length > 0 && (wealth ?? MEANS_TO_LIVE_ON) >= MEANS_TO_LIVE_ON,
      !!wealth && heroClass.equipment.length === 0 && grants.some(({ is }) => is === 'equipment'),
      sum(raises.map(({ count }) => count)) > 1 && raising(second).length > 0,
      raising(first).some(({ from }) => from.length <= ABILITIES.length / 2),
    ];
    return merits.reduce((rank, merit) => rank * 2 + Number(merit), 0);
  };
  const all = [...origins];
  const best = Math.max(...all.map(fit));
  return all.filter((origin) => fit(origin) === best);
}

/** A feat with one of these helps whatever the hero fights with, and asks its player nothing. */
const KEEPS_ALIVE = ['maxHp', 'hitDie', 'onDamaged', 'save', 'speed'] as const satisfies (keyof Feat)[];

/** The key score gains a point of modifier at levels 2, 6 and 10, or sooner if it is odd. */
const wantsScore = (score: number, { level, left, count }: BuildQuestion): boolean =>
  score < HIGHEST_SCORE && (score % 2 === 1 || (level % 4 === 2 && left === count));

/** `variety` shuffles those that are as good as each other. */
function featRank(feat: Feat | undefined, raising: boolean, variety: number): number {
  if (feat?.grants?.every((grant) => grant.is === 'score')) return raising ? 0 : 2;
  if (!feat || feat.rank === 'multiclass' || !KEEPS_ALIVE.some((hook) => feat[hook])) return 3;
  return 1 + ((sum([...feat.id].map((letter) => letter.charCodeAt(0))) * (variety + 1)) % 97) / 97;
}

interface Advised {
  heroClass: HeroClass;
  scores: Scores;
  variety: number;
}

/** The lower, the better. Where nothing tells them apart, the catalogue lists the most useful first. */
function rankOf(content: Content, advised: Advised, question: BuildQuestion, { id, detail }: Choice): number {
  const [{ heroClass, scores, variety }, { is }] = [advised, question];
  const [key = 'con'] = heroClass.advice.abilities;
  const order: string[] = abilitiesFor(heroClass);
  if (is === 'score' || is === 'save') return order.indexOf(id);
  if (is === 'feat') return featRank(content.feats.get(id), wantsScore(scores[key], question), variety);
  const skill = is === 'skill' || is === 'expertise' ? SKILLS.find((one) => one === id) : undefined;
  // A skill's only detail is that the hero has it already.
  return skill ? order.indexOf(SKILL_ABILITIES[skill]) + (detail ? order.length : 0) : 0;
}

function answerAll(content: Content, heroClass: HeroClass, given: HeroBuild, variety: number): HeroBuild {
  let build = tidyBuild(content, given);
  for (;;) {
    const { questions, sheet } = reviewBuild(content, build);
    const advised = { heroClass, scores: sheet.scores, variety };
    // What one feat asks is answered before the next is picked, since it may raise a score.
    const inTurn = questions.toSorted((a, b) => a.level - b.level || Number(a.is === 'feat') - Number(b.is === 'feat'));
    const [answer] = inTurn.filter(isOpen).flatMap((question) => {
      const rank = (choice: Choice): number => rankOf(content, advised, question, choice);
      return question.choices
        .filter(({ id, refusal, repeats }) => !refusal && (repeats || !question.picked.includes(id)))
        .filter(({ weight = 1 }) => weight <= question.left)
        .sort((a, b) => rank(a) - rank(b))
        .slice(0, 1)
        .map(({ id }) => ({ [question.id]: [...question.picked, id] }));
    });
    if (!answer) return tidyBuild(content, build);
    build = { ...build, picks: { ...build.picks, ...answer } };
  }
}

/** The class's pack and weapons, and the best armor that the hero can wear and afford. */
export function suggestOutfit(content: Content, given: HeroBuild, { advice }: HeroClass): HeroBuild {
  const pack = content.equipmentPacks.get(advice.packs[0] ?? '');
  const inPack = pack ? goodsOf(pack) : [];
  const bought = advice.weapons.filter((id) => !inPack.includes(id));
  const build = { ...given, pack: pack && { id: pack.id }, bought };
  const review = reviewBuild(content, build);
  if (outfitOf(content, review).armor) return build;
  const [armor] = [...content.items.values()]
    .flatMap((item) => (item.is === 'armor' && item.kind === 'armor' ? [item] : []))
    .filter((item) => isForSale(item) && isTrainedIn(review.sheet, item))
    .filter((item) => !needsConsent(item, review.sheet.wealth ?? 0))
    .sort((a, b) => b.av - a.av);
  return armor ? { ...build, bought: [...bought, armor.id] } : build;
}

/** Keeps every legal choice, and an origin that its player has named. `variety` is any whole number: another gives another name and past. */
export function completeBuild(content: Content, given: HeroBuild, variety = 0): HeroBuild {
  const heroClass = content.classes.get(given.class ?? '') ?? nth([...content.classes.values()], variety);
  if (!heroClass) return given;
  let build: HeroBuild = { ...given, class: heroClass.id, name: given.name ?? suggestName(variety) };
  for (const kind of ORIGIN_KINDS) {
    const isBeingWritten = typeof build[kind] === 'object' && !!build[kind].name;
    if (!isBeingWritten && originFault(content, build, kind))
      build[kind] = nth(originsFor(originsOf(content, kind).values(), heroClass), variety)?.id;
  }
  if (scoresFault(build)) build = suggestScores(build, heroClass);
  if (build.method === 'points') build = spendPoints(build, heroClass);
  build = answerAll(content, heroClass, build, variety);
  return build.pack || build.bought ? build : suggestOutfit(content, build, heroClass);
}
