import {
  ABILITIES,
  ABILITY_NAMES,
  CONDITION_LEVELS,
  CONDITIONS,
  DC_RANGE,
  exposedTo,
  LIMITS,
  listed,
  RATING_RANGE,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import type { AimOf } from '../../battle/aim.ts';
import { shortName } from '../../battle/appearance.ts';
import { takeUp } from '../../battle/store.ts';
import type { AreaOrder, Shape, Situation, ToolOf } from '../../battle/tools/tool.ts';
import { DcsByLevel } from '../../gm/rolls/DcsByLevel.tsx';
import { TitleField } from '../../library/workshop/TitleField.tsx';
import { useDamageTypes } from '../../packs/damage-types.ts';
import { Figure, OptionalFigure, orNone, Segmented, Select, TextField, Toggle, titled } from '../../ui/index.ts';
import { Foot } from './rows.tsx';

const SHAPES = titled<Shape>(['circle', 'cone', 'line', 'square']);
const SAVES = orNone(
  'No save',
  ABILITIES.map((value) => ({ value, label: `${ABILITY_NAMES[value]} save` })),
);

interface EffectProps {
  effect: AreaOrder;
  change(changes: AreaOrder): void;
}

function Save({ effect: { save }, change }: EffectProps): ReactElement {
  return (
    <>
      <div className="row">
        <Select
          label="Save"
          hideLabel
          className="grow"
          value={save?.ability ?? ''}
          options={SAVES}
          onChange={(ability) => change({ save: ability ? { dc: 13, ...save, ability } : undefined })}
        />
        {save && (
          <Figure label="DC" value={save.dc} {...DC_RANGE} onChange={(dc) => change({ save: { ...save, dc } })} />
        )}
      </div>
      {save && (
        <DcsByLevel
          trial={{ is: 'save', ability: save.ability }}
          dc={save.dc}
          onPick={(dc) => change({ save: { ...save, dc } })}
        />
      )}
    </>
  );
}

function Damage({ effect: { damage, pv }, change }: EffectProps): ReactElement {
  const damageTypes = useDamageTypes();
  return (
    <div className="row">
      {damage && (
        <TextField
          label="Damage dice"
          hideLabel
          className="dice-field"
          value={damage.dice}
          onChange={(dice) => change({ damage: { ...damage, dice: dice.trim() } })}
        />
      )}
      <Select
        label="Damage type"
        hideLabel
        className="grow"
        value={damage?.type ?? ''}
        options={orNone('No damage', titled(damageTypes))}
        onChange={(type) => change({ damage: type ? { dice: damage?.dice ?? '3d6', type } : undefined })}
      />
      <OptionalFigure label="PV" value={pv} {...RATING_RANGE} onChange={(to) => change({ pv: to })} />
    </div>
  );
}

function Affliction({ effect: { condition }, change }: EffectProps): ReactElement {
  const highest = condition && CONDITION_LEVELS[condition.is];
  return (
    <div className="row">
      <Select
        label="Condition"
        hideLabel
        className="grow"
        value={condition?.is ?? ''}
        options={orNone('No condition', titled(CONDITIONS))}
        onChange={(is) => change({ condition: is ? { is } : undefined })}
      />
      {highest && (
        <Figure
          label="Level"
          short="Lv"
          value={condition.level ?? 1}
          min={1}
          max={highest}
          onChange={(level) => change({ condition: { ...condition, level } })}
        />
      )}
      {condition && (
        <OptionalFigure
          label="Turns"
          value={condition.turns}
          min={1}
          max={100}
          onChange={(turns) => change({ condition: { ...condition, turns } })}
        />
      )}
    </div>
  );
}

function Riders({ effect: { save, damage, condition, dive }, change }: EffectProps): ReactElement {
  return (
    <div className="chips">
      <Toggle on={dive} tooltip="Those who can react may dive for cover first" onChange={(on) => change({ dive: on })}>
        Dives
      </Toggle>
      {save && damage && (
        <Toggle
          on={save.negates}
          tooltip="A save avoids all the damage, not half"
          onChange={(negates) => change({ save: { ...save, negates } })}
        >
          Save negates
        </Toggle>
      )}
      {condition && (save || condition.saveEnds) && (
        <Toggle
          on={condition.saveEnds}
          tooltip="The save is tried again after each turn"
          onChange={(saveEnds) => change({ condition: { ...condition, saveEnds } })}
        >
          Save ends
        </Toggle>
      )}
    </div>
  );
}

function Outline({ tool, effect, change }: EffectProps & { tool: ToolOf<'laying'> }): ReactElement {
  const feet = { min: 5, max: 500, step: 5 };
  const size = tool.shape === 'circle' ? 'Radius' : tool.shape === 'square' ? 'Side' : 'Length';
  return (
    <>
      <Segmented
        label="Shape"
        hideLabel
        value={tool.shape}
        options={SHAPES}
        onChange={(shape) => takeUp({ ...tool, shape, from: undefined, at: undefined })}
      />
      <div className="row spread">
        <Figure label={size} {...feet} value={tool.feet} onChange={(to) => takeUp({ ...tool, feet: to })} />
        {tool.shape === 'line' && (
          <Figure
            label="Width"
            short="By"
            {...feet}
            value={tool.width ?? 5}
            onChange={(width) => takeUp({ ...tool, width })}
          />
        )}
        <OptionalFigure
          label="Height"
          short="Up"
          value={effect.height}
          min={-LIMITS.heightInFeet}
          max={LIMITS.heightInFeet}
          step={5}
          onChange={(height) => change({ height })}
        />
      </div>
    </>
  );
}

interface TemplateProps {
  situation: Situation;
  tool: ToolOf<'laying'>;
  aim?: AimOf<'template'>;
}

/** The GM's free template: its shape, what it does, and whom it would catch. */
export function TemplateCard({ situation, tool, aim }: TemplateProps): ReactElement {
  const { world, scene } = situation;
  const { effect } = tool;
  const editing: EffectProps = { effect, change: (changes) => takeUp({ ...tool, effect: { ...effect, ...changes } }) };
  const caught = aim ? exposedTo(world, scene.id, aim.hazard).map(shortName) : [];
  return (
    <>
      <div className="stack compact template-form">
        <TitleField
          label="Name"
          placeholder="Area effect"
          value={effect.name ?? ''}
          onChange={(name) => editing.change({ name: name.trim() ? name : undefined })}
        />
        {!scene.mapless && <Outline tool={tool} {...editing} />}
        <Save {...editing} />
        <Damage {...editing} />
        <Affliction {...editing} />
        <Riders {...editing} />
      </div>
      {aim && (
        <Foot
          {...{ situation, aim }}
          verb="Apply"
          damage={`Catches ${caught.length || 'nobody'}`}
          detail={listed(caught)}
        />
      )}
    </>
  );
}
