import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  type HeroBuild,
  listed,
  modifierFor,
  POINT_COSTS,
  POINTS_TO_SPEND,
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

const CHEAPEST = 8;

/** Where every copy of the figure is taken, whoever had one gets this ability's old score in return. */
function assigned({ scores }: HeroBuild, set: number[], ability: Ability, score: number): HeroBuild['scores'] {
  const holders = ABILITIES.filter((other) => other !== ability && scores[other] === score);
  const giver = holders.length >= set.filter((one) => one === score).length ? holders[0] : undefined;
  const all = { ...scores, ...(giver && { [giver]: scores[ability] }), [ability]: score };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}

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
        onChange={(value) => change({ scores: assigned(build, set, ability, Number(value)) })}
      />
    );
  }
  const stepTo = (to: number): { refusal?: string; onClick(): void } => {
    const scores = { ...build.scores, [ability]: to };
    const tooDear = pointsLeft({ ...build, scores }) < 0 ? 'You have too few points left.' : undefined;
    return {
      refusal: to in POINT_COSTS ? tooDear : 'Points buy scores from 8 to 15.',
      onClick: () => change({ scores }),
    };
  };
  return (
    <div className="row builder-stepper">
      <IconButton label={`Lower ${name}`} {...stepTo((score ?? CHEAPEST) - 1)}>
        <Minus />
      </IconButton>
      <b className="heading">{score}</b>
      <IconButton label={`Raise ${name}`} {...stepTo((score ?? CHEAPEST) + 1)}>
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
        Six rolls of 4d6, each without its lowest die. The server rolls them once, and the whole table sees them.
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
  const choose = (method: ScoreMethod): void =>
    change({ method, scores: method === 'points' ? Object.fromEntries(ABILITIES.map((one) => [one, CHEAPEST])) : {} });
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
