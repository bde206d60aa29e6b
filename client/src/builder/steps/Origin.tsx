import {
  ABILITIES,
  type Ability,
  type Grant,
  LIMITS,
  type OriginKind,
  originOf,
  originsFor,
  originsOf,
  titleOf,
} from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { TextField } from '../../ui/index.ts';
import { Chosen, Facts, Features, Option } from '../parts.tsx';
import { Questions } from '../Questions.tsx';
import { typed, type Work } from '../work.ts';
import { Recipe } from './Recipe.tsx';

const short = (abilities: readonly Ability[]): string => abilities.map(titleOf).join('/');

function gainOf(grant: Grant): string | undefined {
  if (grant.is === 'wealth') return `Wealth ${grant.count}`;
  if (grant.is === 'language') return 'A language';
  if (!('from' in grant) || grant.is === 'feature') return undefined;
  const { is, count, from } = grant;
  if (is === 'score') {
    const isFree = from.length >= ABILITIES.length - 2 && count < from.length;
    return isFree ? `+1 to ${count} of your choice` : `+1 ${short(from)}`;
  }
  const names = from.map((id) => titleOf(id) + (is === 'equipment' ? ' Equipment' : ''));
  const what = is === 'expertise' ? 'Expertise: ' : '';
  if (count >= from.length) return what + names.join(', ');
  return what + (count === 1 && from.length === 2 ? names.join(' or ') : `${count} of ${from.length} ${is} choices`);
}

const gainsOf = (grants: readonly Grant[]): string => grants.flatMap((grant) => gainOf(grant) ?? []).join(' · ');

export function OriginStep({ kind, ...work }: Work & { kind: OriginKind }): ReactElement {
  const { world, build, review, change } = work;
  const [isChanging, setChanging] = useState(false);
  const [chosen, origin] = [build[kind], originOf(world.content, build, kind)];
  const pick = (picked: typeof chosen): void => {
    change({ [kind]: picked });
    setChanging(false);
  };

  if (!origin || isChanging) {
    const all = [...originsOf(world.content, kind).values()];
    const fitting = review.heroClass ? originsFor(all, review.heroClass) : [];
    return (
      <div className="builder-cards">
        {[...new Set([...fitting, ...all])].map((one) => (
          <Option
            key={one.id}
            label={one.name}
            tag={fitting.includes(one) && 'Suits you'}
            detail={
              <>
                {one.summary} <span className="small builder-gains">{gainsOf(one.grants)}</span>
              </>
            }
            picked={chosen === one.id}
            onClick={() => pick(one.id)}
          />
        ))}
        <Option
          label={`Your own ${kind}`}
          detail="Made by the book’s recipe. The GM has the last word."
          picked={typeof chosen === 'object'}
          onClick={() => pick(typeof chosen === 'object' ? chosen : { scores: [], skills: [], equipment: [] })}
        />
      </div>
    );
  }
  return (
    <>
      <Chosen name={origin.name} what={kind} onChange={() => setChanging(true)}>
        {typeof chosen === 'string' && (
          <>
            <p>{origin.summary}</p>
            <Facts facts={{ Gives: gainsOf(origin.grants), Owns: origin.keepsakes.join(', ') }} />
            <Features features={origin.features} />
          </>
        )}
      </Chosen>
      {typeof chosen === 'object' && <Recipe {...{ work, kind }} custom={chosen} />}
      <Questions work={work} where={({ step }) => step === kind} />
      {kind === 'background' && (
        <TextField
          label="Nationality, if you like"
          maxLength={LIMITS.nameLength}
          value={build.nationality ?? ''}
          onChange={(nationality) => change({ nationality: typed(nationality) })}
        />
      )}
    </>
  );
}
