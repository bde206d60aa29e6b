import { LIMITS, type OriginKind, originOf, originsFor, originsOf } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { useSeat } from '../../connection/index.ts';
import { TextField } from '../../ui/index.ts';
import { gainsOf } from '../gains.ts';
import { Chosen, Facts, Features, Option } from '../parts.tsx';
import { Questions } from '../Questions.tsx';
import { typed, type Work } from '../work.ts';
import { Recipe } from './Recipe.tsx';

export function OriginStep({ kind, ...work }: Work & { kind: OriginKind }): ReactElement {
  const { world, build, review, change } = work;
  const [isChanging, setChanging] = useState(false);
  const [chosen, origin] = [build[kind], originOf(world.content, build, kind)];
  const proposed = world.state.drafts[useSeat().id]?.proposals?.[kind]?.origin;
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
          detail="Made by the book’s recipe. It waits for the GM’s approval."
          picked={typeof chosen === 'object'}
          onClick={() =>
            pick(typeof chosen === 'object' ? chosen : (proposed ?? { scores: [], skills: [], equipment: [] }))
          }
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
