import { DAMAGE_TYPES, LIMITS, SKILLS, StatBlock, titleOf } from '@setpiece/shared';
import {
  buildMonster,
  CORE_STATS,
  coreStatsFor,
  type Recipe,
  SHAPES,
  type Shape,
} from '@setpiece/shared/wasteland/monsters';
import { type ReactElement, useState } from 'react';
import { Made, type MakerProps } from '../../../encounters/Made.tsx';
import { CREATURE_ICON_NAMES } from '../../../icons/index.ts';
import { ratingOf } from '../../../library/catalogue.ts';
import { ABILITY_OPTIONS, orNone, Picks, Select, TextField, titled } from '../../../ui/index.ts';
import { Tiers } from './Tiers.tsx';
import './builder.css';

const FRESH: Recipe = {
  name: '',
  cr: 1,
  type: 'monster',
  icon: 'wasteland.maw',
  melee: { name: '', type: 'slashing' },
  skills: [],
  saves: [],
  tiers: [],
};

const USUAL_NAME = 'Wasteland Monster';

interface FieldsProps {
  recipe: Recipe;
  change(changes: Partial<Recipe>): void;
}

function Attacks({ recipe: { melee, ranged }, change }: FieldsProps): ReactElement {
  const types = titled(DAMAGE_TYPES);
  return (
    <div className="monster-fields">
      <TextField
        label="Melee attack"
        placeholder="Strike"
        maxLength={LIMITS.nameLength}
        value={melee.name}
        onChange={(name) => change({ melee: { ...melee, name } })}
      />
      <Select
        label="Melee damage"
        value={melee.type}
        options={types}
        onChange={(type) => change({ melee: { ...melee, type } })}
      />
      <Select
        label="Ranged attack"
        value={ranged?.shape ?? ''}
        options={orNone('None', titled(Object.keys(SHAPES) as Shape[]))}
        onChange={(shape) => change({ ranged: shape ? { name: '', type: 'fire', ...ranged, shape } : undefined })}
      />
      {ranged && (
        <>
          <TextField
            label="Its name"
            placeholder={titleOf(ranged.shape)}
            maxLength={LIMITS.nameLength}
            value={ranged.name}
            onChange={(name) => change({ ranged: { ...ranged, name } })}
          />
          <Select
            label="Ranged damage"
            value={ranged.type}
            options={types}
            onChange={(type) => change({ ranged: { ...ranged, type } })}
          />
        </>
      )}
    </div>
  );
}

function Training({ recipe: { cr, saves, skills }, change }: FieldsProps): ReactElement {
  const most = coreStatsFor(cr).skills;
  return (
    <fieldset className="chips">
      <legend className="caps soft">
        Proficient in {saves.length + skills.length} of {most}
      </legend>
      <Picks label="Add a save" picked={saves} options={ABILITY_OPTIONS} onChange={(to) => change({ saves: to })} />
      <Picks label="Add a skill" picked={skills} options={titled(SKILLS)} onChange={(to) => change({ skills: to })} />
    </fieldset>
  );
}

export function Builder(props: MakerProps): ReactElement {
  const [recipe, setRecipe] = useState(FRESH);
  const change = (changes: Partial<Recipe>): void => setRecipe({ ...recipe, ...changes });
  const built = buildMonster({ ...recipe, name: recipe.name.trim() || USUAL_NAME });
  const { icon, ...block } = built.block;
  const speeds = Object.entries({ speed: block.speed, ...block.modes }).map(
    ([mode, feet]) => `${titleOf(mode)} ${feet} ft`,
  );
  return (
    <>
      <div className="monster-recipe">
        <TextField
          label="Name"
          placeholder={USUAL_NAME}
          maxLength={LIMITS.nameLength}
          value={recipe.name}
          onChange={(name) => change({ name })}
          autoFocus
        />
        <div className="monster-fields">
          <Select
            label="Starting CR"
            value={String(recipe.cr)}
            options={CORE_STATS.map(({ cr }) => ({ value: String(cr), label: ratingOf(cr) }))}
            onChange={(cr) => change({ cr: Number(cr) })}
          />
          <Select
            label="Type"
            value={recipe.type}
            options={titled(StatBlock.shape.type.options)}
            onChange={(type) => change({ type })}
          />
          <Select
            label="Icon"
            value={recipe.icon}
            options={CREATURE_ICON_NAMES.map((value) => ({ value, label: titleOf(value.replace(/.*\./, '')) })).sort(
              (a, b) => a.label.localeCompare(b.label),
            )}
            onChange={(to) => change({ icon: to })}
          />
        </div>
        <Attacks {...{ recipe, change }} />
        <Tiers recipe={recipe} steps={built.steps} onChange={(tiers) => change({ tiers })} />
        <Training {...{ recipe, change }} />
      </div>
      <Made {...props} {...{ block, icon }}>
        <p>
          CR <b className="heading stat-name">{ratingOf(block.cr)}</b> · {[titleOf(block.size), ...speeds].join(' · ')}
        </p>
        {built.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </Made>
    </>
  );
}
