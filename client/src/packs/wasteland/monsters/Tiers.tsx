import { cannotAdd, type Recipe, type Step, TEMPLATES, type Tier } from '@setpiece/shared/wasteland/monsters';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton, Pressable, Select, titled } from '../../../ui/index.ts';

const crText = (cr: number): string => `${cr < 0 ? '−' : '+'}${Math.abs(cr) === 0.5 ? '½' : Math.abs(cr)} CR`;

interface TiersProps {
  recipe: Recipe;
  /** One for each of the recipe's tiers. */
  steps: readonly Step[];
  onChange(tiers: Tier[]): void;
}

export function Tiers({ recipe, steps, onChange }: TiersProps): ReactElement {
  const { tiers } = recipe;
  const change = (place: number, changes: Partial<Tier>): void =>
    onChange(tiers.map((tier, at) => (at === place ? { ...tier, ...changes } : tier)));
  return (
    <>
      <fieldset className="chips">
        <legend className="caps soft">Add a template</legend>
        {TEMPLATES.map((template) => (
          <Pressable
            key={template.id}
            className="chip"
            tooltip={`${template.summary} ${crText(template.cr[0])}.`}
            refusal={cannotAdd(recipe, template)}
            onClick={() => onChange([...tiers, { template: template.id }])}
          >
            {template.name}
          </Pressable>
        ))}
      </fieldset>
      {steps.map(({ template, tier, cr, ways, way }, place) => {
        const name = `${template.name} ${tier}`;
        return (
          <div key={name} className="row monster-tier">
            <span className="grow">
              <b>{name}</b> <span className="soft">{crText(cr)}</span>
            </span>
            {ways.length > 1 && (
              <Select
                label={name}
                hideLabel
                value={way.id}
                options={ways.map(({ id, label }) => ({ value: id, label }))}
                onChange={(to) => change(place, { way: to })}
              />
            )}
            {template.isForAttack && recipe.ranged && (
              <Select
                label={`The attack for ${name}`}
                hideLabel
                value={tiers[place]?.attack ?? 'melee'}
                options={titled(['melee', 'ranged'] as const)}
                onChange={(attack) => change(place, { attack })}
              />
            )}
            <IconButton label={`Remove ${name}`} onClick={() => onChange(tiers.toSpliced(place, 1))}>
              <X size={15} />
            </IconButton>
          </div>
        );
      })}
    </>
  );
}
