import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  assignScore,
  CHEAPEST_SCORE,
  firstScores,
  listed,
  modifierFor,
  POINTS_TO_SPEND,
  pointsFault,
  pointsLeft,
  type ScoreMethod,
  scoresToAssign,
  signed,
  suggestScores,
} from '@setpiece/shared';
import { Dices, Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { send } from '../../connection/index.ts';
import { Button, IconButton, Segmented, Select } from '../../ui/index.ts';
import type { Work } from '../work.ts';

const METHODS: { value: ScoreMethod; label: string }[] = [
  { value: 'standard', label: 'Standard set' },
  { value: 'points', label: 'Point buy' },
  { value: 'dice', label: 'Dice' },
];

function Base({ build, change, ability }: Work & { ability: Ability }): ReactElement {
  const [set, name, score] = [scoresToAssign(build), ABILITY_NAMES[ability], build.scores[ability]];
  if (set) {
    const figures = [...new Set(set)].map(String).map((value) => ({ value, label: value }));
    return (
      <Select
        label={name}
        hideLabel
        value={String(score ?? '')}
        options={score ? figures : [{ value: '', label: '–' }, ...figures]}
        onChange={(value) => change({ scores: assignScore(build, ability, Number(value)) })}
      />
    );
  }
  const stepTo = (to: number): { refusal?: string; onClick(): void } => {
    const scores = { ...build.scores, [ability]: to };
    return { refusal: pointsFault({ ...build, scores }), onClick: () => change({ scores }) };
  };
  return (
    <div className="row builder-stepper">
      <IconButton label={`Lower ${name}`} {...stepTo((score ?? CHEAPEST_SCORE) - 1)}>
        <Minus />
      </IconButton>
      <b className="heading">{score}</b>
      <IconButton label={`Raise ${name}`} {...stepTo((score ?? CHEAPEST_SCORE) + 1)}>
        <Plus />
      </IconButton>
    </div>
  );
}

function Roll({ hero, save }: Work): ReactElement {
  const roll = async (): Promise<unknown> => (await save()) && send({ do: 'roll-scores' });
  return (
    <>
      <p className="soft">
        Six rolls of 4d6, each without its lowest die. The whole table sees them, and you keep them until the GM lets
        you roll afresh.
      </p>
      <Button
        look="outline"
        className="builder-aside"
        refusal={hero && 'Only a new hero rolls for scores.'}
        onClick={roll}
      >
        <Dices /> Roll my scores
      </Button>
    </>
  );
}

export function ScoresStep(work: Work): ReactElement {
  const { build, review, change } = work;
  const { heroClass, sheet, terms } = review;
  const set = scoresToAssign(build);
  const choose = (method: ScoreMethod): void => change({ method, scores: firstScores(method) });
  const methods = <Segmented label="Method" hideLabel value={build.method} options={METHODS} onChange={choose} />;
  if (build.method === 'dice' && !set) {
    return (
      <>
        {methods}
        <Roll {...work} />
      </>
    );
  }
  return (
    <>
      {methods}
      <div className="row spread">
        <p role="status" className="heading">
          {set ? set.join(' · ') : `${pointsLeft(build)} of ${POINTS_TO_SPEND} points left`}
        </p>
        <Button
          size="small"
          refusal={heroClass ? undefined : 'Choose a class first.'}
          onClick={() => heroClass && change(suggestScores(build, heroClass))}
        >
          Arrange for my class
        </Button>
      </div>
      {build.method === 'dice' && !work.hero && (
        <p className="small soft">These dice are yours, for every new hero, until the GM discards them.</p>
      )}
      <ul className="stack">
        {ABILITIES.map((ability) => {
          const score = build.scores[ability] && sheet.scores[ability];
          const [, ...raises] = terms.scores[ability];
          return (
            <li key={ability} className="builder-score">
              <p>
                <b className="heading-s">{ABILITY_NAMES[ability]}</b>{' '}
                {heroClass?.advice.abilities[0] === ability && <span className="caps builder-tag">Key</span>}
                <br />
                {raises.length > 0 && (
                  <span className="small soft">
                    +{raises.length} from {listed([...new Set(raises.map(({ label }) => label))])}
                  </span>
                )}
              </p>
              <Base {...work} ability={ability} />
              <p className="builder-total">
                <b className="heading-l">{score ?? '–'}</b>{' '}
                <span className="soft">{score && signed(modifierFor(score))}</span>
              </p>
            </li>
          );
        })}
      </ul>
    </>
  );
}
