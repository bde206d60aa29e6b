import { differences, heroSheetOf, talentsAt } from '@setpiece/shared';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Features } from '../parts.tsx';
import { Questions } from '../Questions.tsx';
import type { Work } from '../work.ts';
import { LevelSelect } from './Class.tsx';

/** What saving would do to a hero who is already at the table. */
export function Changes({ world, hero, review }: Work): ReactNode {
  const changes = hero && review.heroClass ? differences(world, heroSheetOf(hero), review.sheet) : [];
  return (
    changes.length > 0 && (
      <section className="card" aria-label="What changes">
        <h4 className="caps soft">What changes</h4>
        <ul className="builder-changes">
          {changes.map(({ label, from, to }) => (
            <li key={`${label} ${from} ${to}`}>
              <span className="small soft">{label}</span>{' '}
              <b className="heading">
                {to ? from && `${from} → ` : <span className="problem">Loses {from}</span>}
                <span className="safe">{to}</span>
              </b>
            </li>
          ))}
        </ul>
      </section>
    )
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
