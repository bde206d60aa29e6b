import {
  BAR_NAMES,
  type Bout,
  MOST_BOUTS,
  MOST_STAGES,
  type Peril,
  type PerilRoll,
  type Stage,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import { ABILITY_OPTIONS, Figure, OptionalFigure, optionsOf, Select, titled } from '../../ui/index.ts';
import { type Editing, Feet, Flag, fieldsOf, Part, Parts, Pick, RollFields, Several, When, Words } from './fields.tsx';
import { CONDITION_OPTIONS, HarmPart } from './HarmFields.tsx';

function StageFields(editing: Editing<Stage>): ReactElement {
  const field = fieldsOf(editing);
  const [after, symptom] = [field('after'), fieldsOf(field('symptoms'))];
  return (
    <>
      <When<'now' | 'long-rest' | 'bout'>
        label="Begins"
        names={{ now: 'At once', 'long-rest': 'After a long rest', bout: 'When a tally is full' }}
        value={after.value ?? 'now'}
        onChange={(when) => after.onChange(when === 'now' ? undefined : when)}
      />
      <Words label="What the victim feels" {...symptom('text')} />
      <Several label="Conditions" options={CONDITION_OPTIONS} {...symptom('conditions')} />
      <Several label="Disadvantage on checks" options={ABILITY_OPTIONS} {...symptom('checks')} />
      <Several label="Disadvantage on saves" options={ABILITY_OPTIONS} {...symptom('saves')} />
      <Several label="It rules out" options={optionsOf(BAR_NAMES)} {...symptom('bars')} />
      <Flag label="Hampers attacks" {...symptom('attacks')} />
      <Flag label="Half speed" {...symptom('halfSpeed')} />
      <OptionalFigure label="Sight penalty" min={1} max={10} {...symptom('blur')} />
      <OptionalFigure label="Exhaustion kept" min={1} max={6} {...symptom('keepsExhaustion')} />
      <Pick label="Rest" none="As usual" options={titled(['poor', 'none'] as const)} {...symptom('rest')} />
      <HarmPart label="Harm as it begins" {...field('harm')} />
    </>
  );
}

function BoutFields(editing: Editing<Bout>): ReactElement {
  const field = fieldsOf(editing);
  return (
    <>
      <When<'turn' | 'long-rest' | 'stress'>
        label="Every"
        names={{ turn: 'Turn', 'long-rest': 'Long rest', stress: 'Fight or wound' }}
        {...field('every')}
      />
      <OptionalFigure label="From stage" min={1} max={MOST_STAGES} {...field('fromStage')} />
      <Pick
        label="A success"
        none="Only avoids the harm"
        options={optionsOf({ ends: 'Ends it', weakens: 'Lowers its DCs', eases: 'Eases Exhaustion' })}
        {...field('success')}
      />
      <Part<PerilRoll> label="Roll" fresh={{ ability: 'con', dc: 13 }} {...field('roll')}>
        {(roll) => <RollFields {...roll} />}
      </Part>
      <HarmPart label="Harm each time" {...field('harm')} />
      <Part<NonNullable<Bout['tally']>> label="Tally" fresh={{ of: 'failures', count: 3 }} {...field('tally')}>
        {(tally) => (
          <>
            <Figure label="Count" min={1} max={20} {...fieldsOf(tally)('count')} />
            <Select label="Of" options={titled(['failures', 'successes'] as const)} {...fieldsOf(tally)('of')} />
            <HarmPart label="Harm when it is full" {...fieldsOf(tally)('harm')} />
          </>
        )}
      </Part>
    </>
  );
}

/** What goes on after the first moment. */
export function CourseFields(editing: Editing<Peril['effect']>): ReactElement {
  const field = fieldsOf(editing);
  return (
    <>
      <p className="small soft peril-wide">Stages follow one another. A bout comes round again and again.</p>
      <Parts<Stage>
        label="Stage"
        most={MOST_STAGES}
        fresh={{ symptoms: { conditions: ['sickened'] } }}
        {...field('stages')}
      >
        {(stage) => <StageFields {...stage} />}
      </Parts>
      <Parts<Bout>
        label="Bout"
        most={MOST_BOUTS}
        fresh={{ every: 'turn', roll: { ability: 'con', dc: 13 }, success: 'ends' }}
        {...field('bouts')}
      >
        {(bout) => <BoutFields {...bout} />}
      </Parts>
      <Feet label="Spreads within, ft" {...field('spreads')} />
    </>
  );
}
