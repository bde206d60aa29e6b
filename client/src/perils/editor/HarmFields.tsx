import { type Bonds, ESCAPE_SKILLS, type Harm, PlainCondition, RATING_RANGE, titleOf } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { useDamageTypes } from '../../packs/damage-types.ts';
import { OptionalFigure, optionsOf, Select, TextField, titled } from '../../ui/index.ts';
import { Dc, Dice, type Editing, Feet, Flag, fieldsOf, Part, Parts, Pick, Words } from './fields.tsx';

export const CONDITION_OPTIONS = titled(PlainCondition.options);

const A_WOUND: NonNullable<Harm['damage']>[number] = { dice: '2d6', type: 'piercing' };

function BondsFields(editing: Editing<Bonds>): ReactElement {
  const field = fieldsOf(editing);
  return (
    <>
      <TextField label="Held by" {...field('name')} />
      {ESCAPE_SKILLS.map((skill) => (
        <Dc key={skill} label={`${titleOf(skill)} DC`} {...fieldsOf(field('dcs'))(skill)} />
      ))}
      <Flag label="A blade cuts it" {...field('cuttable')} />
    </>
  );
}

function HarmFields(editing: Editing<Harm>): ReactElement {
  const damageTypes = useDamageTypes();
  const field = fieldsOf(editing);
  return (
    <>
      <Parts label="Damage" most={4} fresh={A_WOUND} {...field('damage')}>
        {(lot) => (
          <>
            <TextField label="Dice" className="peril-dice" {...fieldsOf(lot)('dice')} />
            <Select label="Type" options={titled(damageTypes)} {...fieldsOf(lot)('type')} />
          </>
        )}
      </Parts>
      <OptionalFigure label="PV" {...RATING_RANGE} {...field('pv')} />
      <Feet label="Fall, ft" {...field('fall')} />
      <Pick label="Condition" options={CONDITION_OPTIONS} {...field('condition')} />
      <Part<Bonds> label="Bonds" fresh={{ name: 'Snare', dcs: { athletics: 12 } }} {...field('bonds')}>
        {(bonds) => <BondsFields {...bonds} />}
      </Part>
      <details className="peril-wide">
        <summary className="small soft">Rarer harms</summary>
        <div className="peril-fields">
          <Pick label="Until a save" options={CONDITION_OPTIONS} {...field('fit')} />
          <OptionalFigure label="Exhaustion" min={-6} max={6} {...field('exhaustion')} />
          <OptionalFigure label="Intoxication" min={1} max={4} {...field('intoxication')} />
          <Flag label="It fades in minutes" {...field('fleeting')} />
          <Dice label="Temporary hit points" {...field('tempHp')} />
          <Dice label="Off the maximum" {...field('withers')} />
          <Dice label="Feet sunk, in bonds" {...field('sinks')} />
          <Pick label="Fate" options={optionsOf({ drops: '0 hit points', dies: 'Death' })} {...field('fate')} />
          <Words label="A note to you, when it happens" {...field('note')} />
        </div>
      </details>
    </>
  );
}

export const HarmPart = (field: Editing<Harm | undefined> & { label: string }): ReactElement => (
  <Part<Harm> fresh={{ damage: [A_WOUND] }} {...field}>
    {(harm) => <HarmFields {...harm} />}
  </Part>
);
