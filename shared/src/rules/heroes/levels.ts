/** What each level brings: talents, feats, and plans or tricks. */
import type { Feat, HeroClass, Talent } from '../../engine/careers.ts';
import { sum } from '../../engine/dice.ts';
import type { Id } from '../../model/index.ts';
import { unless } from '../rule.ts';
import { talentsAt } from './classes.ts';
import { featureChoice, type Giver, receive } from './granting.ts';
import type { Choice, Where } from './questions.ts';
import { addTo, ask, scoresIn, sumOfTerms, type Tally } from './tally.ts';

const placeOf = (level: number): Where => ({ step: level === 1 ? 'class' : 'levels', level });

/** Adds talents to the hero, and gives what they grant for `receive`. */
export function gain(tally: Tally, talents: readonly Talent[], where: Where): Giver[] {
  addTo(
    tally.features,
    talents.map(({ id }) => id),
  );
  return talents.map(({ id, name, grants }) => ({ ...where, id: `${where.level}.${id}`, name, grants }));
}

export const gainTalents = (tally: Tally, heroClass: HeroClass, level: number): Giver[] =>
  gain(tally, talentsAt(heroClass, level), placeOf(level));

export const isMinor = ({ rank }: Feat): boolean => rank === 'basic' || rank === 'minor';

export function chooseFeats(tally: Tally, heroClass: HeroClass, level: number): void {
  const { content, feats } = tally;
  const choices = (): Choice[] => {
    const standing = { level, heroClass, scores: scoresIn(tally), wealth: sumOfTerms(tally.wealthTerms), feats };
    return [...content.feats.values()].map((feat) => ({
      id: feat.id,
      label: feat.name,
      detail: feat.summary,
      weight: isMinor(feat) ? 1 : 2,
      repeats: feat.rank === 'basic',
      refusal:
        unless(feat.rank === 'basic' || !feats.includes(feat.id), 'You have it already.') ??
        unless(feat.requires?.isMet(standing) ?? true, `It takes: ${feat.requires?.text}.`),
    }));
  };
  const before = feats.length;
  const take = (id: Id): void => {
    const again = feats.slice(before).includes(id) ? '.again' : '';
    const { name = id, grants } = content.feats.get(id) ?? {};
    feats.push(id);
    addTo(tally.features, [id]);
    receive(tally, [{ ...placeOf(level), id: `${level}.${id}${again}`, name, grants }]);
  };
  const wanted = 'one major feat or two minor ones';
  const source = `Level ${level}`;
  ask(tally, { ...placeOf(level), id: `${level}.feats`, is: 'feat', source, count: 2, wanted }, choices, take);
}

/** `known` are those learnt from the class, as against from a feat. At each new level one may be given up for another. */
export function learn(tally: Tally, { name, repertoire }: HeroClass, level: number, known: Id[]): void {
  if (!repertoire) return;
  const { label, from } = repertoire;
  const asking = { ...placeOf(level), source: level === 1 ? name : `Level ${level}` };
  const untaken = from.some(({ id }) => !tally.features.includes(id));
  const choices = (untaken ? known : []).map((id) => ({ ...featureChoice(tally, id), refusal: undefined }));
  let forgotten: Id | undefined;
  const forget = (id: Id): void => {
    forgotten = id;
    for (const list of [known, tally.features]) list.splice(list.indexOf(id), 1);
  };
  const exchange = `one of your ${label.toLowerCase()} to exchange, if you like`;
  ask(tally, { ...asking, id: `${level}.exchange`, is: 'exchange', count: 1, wanted: exchange }, () => choices, forget);

  const open = from.filter(({ id }) => id !== forgotten && !tally.features.includes(id));
  const unpicked = sum(tally.questions.flatMap(({ id, left }) => (id.endsWith('.repertoire') ? [left] : [])));
  const count = Math.min(open.length, repertoire.known(level, scoresIn(tally)) - known.length - unpicked);
  ask(
    tally,
    { ...asking, id: `${level}.repertoire`, is: 'feature', count, wanted: `${count} from ${label}` },
    () => open.map(({ id }) => featureChoice(tally, id)),
    (id) => {
      known.push(id);
      tally.features.push(id);
    },
  );
}
