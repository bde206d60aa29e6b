/** How each kind of grant adds to a hero, and what it asks. */
import type { Grant, Talent } from '../../engine/careers.ts';
import { ABILITY_NAMES, type Ability, type Id, SKILLS, type Skill, titleOf } from '../../model/index.ts';
import { type Refusal, unless } from '../rule.ts';
import { type Choice, LANGUAGES, UNDECIDED_LANGUAGE, type Where } from './questions.ts';
import { HIGHEST_SCORE } from './scores.ts';
import { type Asking, addTo, ask, sumOfTerms, type Tally } from './tally.ts';

const HIGHEST_WEALTH = 5;

/** Something that grants. Its questions' ids start with its own. */
export interface Giver extends Where {
  id: Id;
  name: string;
  grants?: readonly Grant[];
}

export const featureChoice = ({ content, features }: Tally, id: Id): Choice => ({
  id,
  label: content.features.get(id)?.name ?? id,
  detail: content.features.get(id)?.summary,
  refusal: unless(!features.includes(id), 'You have it already.'),
});

/** A grant of all that it lists asks nothing. */
function among<T extends string>(
  tally: Tally,
  asking: Asking,
  from: readonly T[],
  choiceOf: (id: T) => Omit<Choice, 'id'>,
  take: (id: T) => void,
): void {
  if (asking.count >= from.length) for (const id of from.filter((one) => !choiceOf(one).refusal)) take(id);
  else
    ask(
      tally,
      asking,
      () => from.map((id) => ({ ...choiceOf(id), id })),
      (id) => take(id as T),
    );
}

const isNew = <T>(held: readonly T[], id: T): Refusal => unless(!held.includes(id), 'You are proficient already.');

function grantScores(tally: Tally, asking: Asking, from: readonly Ability[]): void {
  const { scoreTerms } = tally;
  const hasRoom = (id: Ability): boolean => sumOfTerms(scoreTerms[id]) < HIGHEST_SCORE;
  const choiceOf = (id: Ability): Omit<Choice, 'id'> => ({
    label: ABILITY_NAMES[id],
    refusal: unless(hasRoom(id), `No score goes above ${HIGHEST_SCORE}.`),
  });
  among(tally, asking, from, choiceOf, (id) => scoreTerms[id].push({ label: asking.source, value: 1 }));
}

/** Gives the skills that came twice. Where any skill may be picked, picking one twice would gain nothing. */
function grantSkills(tally: Tally, asking: Asking, from: readonly Skill[]): Skill[] {
  const [held, twice] = [[...tally.skills], [] as Skill[]];
  const choiceOf = (id: Skill): Omit<Choice, 'id'> =>
    from.length === SKILLS.length
      ? { label: titleOf(id), refusal: isNew(held, id) }
      : { label: titleOf(id), detail: held.includes(id) ? 'Yours already: any other takes its place' : undefined };
  among(tally, asking, from, choiceOf, (id) => (held.includes(id) ? twice : tally.skills).push(id));
  return twice;
}

function grantLanguages(tally: Tally, asking: Asking): void {
  const typed = tally.build.picks[asking.id] ?? [];
  const speaks = (id: string): boolean => tally.languages.some((one) => one.toLowerCase() === id.toLowerCase());
  const choiceOf = (id: string): Choice =>
    id === UNDECIDED_LANGUAGE
      ? { id, label: id, repeats: true }
      : { id, label: id, refusal: unless(!speaks(id), 'You speak it already.') };
  const choices = (): Choice[] => [...new Set([...LANGUAGES, ...typed, UNDECIDED_LANGUAGE])].map(choiceOf);
  ask(tally, asking, choices, (id) => tally.languages.push(id));
}

function grantFeatures(tally: Tally, asking: Asking, from: readonly Id[]): void {
  const take = (id: Id): void => {
    const { name = id, grants }: Partial<Talent> = tally.content.features.get(id) ?? {};
    addTo(tally.features, [id]);
    receive(tally, [{ ...asking, id: `${asking.id}.${id}`, name, grants }]);
  };
  among(tally, asking, from, (id) => featureChoice(tally, id), take);
}

function grantOther(tally: Tally, asking: Asking, grant: Grant): void {
  const { saves, skills, expertise, equipment, wealthTerms } = tally;
  if (grant.is === 'score') grantScores(tally, asking, grant.from);
  else if (grant.is === 'feature') grantFeatures(tally, asking, grant.from);
  else if (grant.is === 'language') grantLanguages(tally, asking);
  else if (grant.is === 'wealth') {
    const value = Math.min(grant.count, HIGHEST_WEALTH - sumOfTerms(wealthTerms));
    if (value !== 0) wealthTerms.push({ label: asking.source, value });
  } else if (grant.is === 'save') {
    const choiceOf = (id: Ability): Omit<Choice, 'id'> => ({ label: ABILITY_NAMES[id], refusal: isNew(saves, id) });
    among(tally, asking, grant.from, choiceOf, (id) => saves.push(id));
  } else if (grant.is === 'equipment') {
    // The feat that trains in equipment opens Military only to those who have Advanced.
    const isBarred = asking.level > 1 && grant.count < grant.from.length && !equipment.includes('advanced');
    const choiceOf = (id: (typeof equipment)[number]): Omit<Choice, 'id'> => ({
      label: titleOf(id),
      refusal: isNew(equipment, id) ?? unless(id !== 'military' || !isBarred, 'It takes Advanced Equipment.'),
    });
    among(tally, asking, grant.from, choiceOf, (id) => equipment.push(id));
  } else if (grant.is === 'expertise') {
    const choiceOf = (id: Skill): Omit<Choice, 'id'> => ({
      label: titleOf(id),
      refusal:
        unless(skills.includes(id), 'You are not proficient in it.') ??
        unless(!expertise.includes(id), 'You have expertise in it already.'),
    });
    among(tally, asking, grant.from, choiceOf, (id) => expertise.push(id));
  }
}

/**
 * Takes in what several things grant at one time. Skills come first, then those in place of duplicates, so that expertise
 * can build on any of them.
 */
export function receive(tally: Tally, givers: readonly Giver[]): void {
  const all = givers.flatMap(({ id, name, step, level, grants = [] }) =>
    grants.map((grant, index) => {
      // Counted by kind, so that a grant added to the catalogue leaves stored answers to the others where they are.
      const place = grants.slice(0, index).filter(({ is }) => is === grant.is).length;
      const wanted = 'label' in grant && grant.label ? `${grant.count} from ${grant.label}` : undefined;
      const is = grant.is === 'wealth' ? 'score' : grant.is;
      const asking: Asking = { id: `${id}.${is}${place || ''}`, is, source: name, step, level, count: grant.count };
      return { grant, asking: { ...asking, wanted } };
    }),
  );
  const duplicates = all.flatMap(({ grant, asking }) =>
    grant.is === 'skill' ? grantSkills(tally, asking, grant.from).map((skill) => ({ skill, asking })) : [],
  );
  for (const { skill, asking } of duplicates) {
    const wanted = `a skill in place of ${titleOf(skill)}, which you have twice`;
    grantSkills(tally, { ...asking, id: `${asking.id}.${skill}`, count: 1, wanted }, SKILLS);
  }
  for (const { grant, asking } of all) grantOther(tally, asking, grant);
}
