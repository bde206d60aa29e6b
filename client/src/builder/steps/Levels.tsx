import { heroSheetOf, talentsAt } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { Select } from '../../ui/index.ts';
import { Features } from '../parts.tsx';
import { Questions } from '../Questions.tsx';
import type { Work } from '../work.ts';
import { Changes } from './Changes.tsx';

export function LevelSelect({ build, highestLevel, change }: Work): ReactElement {
  const levels = Array.from({ length: Math.max(highestLevel, build.level) }, (_, index) => String(index + 1));
  return (
    <Select
      label="Level"
      className="builder-level"
      value={String(build.level)}
      options={levels.map((value) => ({ value, label: value }))}
      onChange={(level) => change({ level: Number(level) })}
    />
  );
}

function Level({ work, level }: { work: Work; level: number }): ReactElement {
  const { hero, review } = work;
  const isWanting = review.faults.some((fault) => fault.level === level);
  const [startsOpen] = useState(isWanting || level > (hero ? heroSheetOf(hero).level : 1));
  return (
    <details className="builder-fold" open={startsOpen}>
      <summary>
        <span className="heading">Level {level}</span> {isWanting && <span className="tag tag-act">To choose</span>}
      </summary>
      <div>
        {review.heroClass && <Features features={talentsAt(review.heroClass, level)} />}
        <Questions work={work} where={(question) => question.level === level} />
      </div>
    </details>
  );
}

export function LevelsStep(work: Work): ReactElement {
  const levels = Array.from({ length: work.build.level - 1 }, (_, index) => index + 2);
  if (!work.review.heroClass) return <p className="soft">Choose a class first.</p>;
  return (
    <>
      <Changes {...work} />
      <div>
        {levels.map((level) => (
          <Level key={level} {...{ work, level }} />
        ))}
      </div>
      <LevelSelect {...work} />
    </>
  );
}
