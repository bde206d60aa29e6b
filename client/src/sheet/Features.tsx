import { controls, type Feature, featuresOf, figureOf, heroSheetOf, keptWhileOff, summaryFor } from '@setpiece/shared';
import { Pencil } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { order } from '../battle/store.ts';
import { by } from '../hud/actions/action.ts';
import { describeUses } from '../hud/talents/actions.ts';
import { FeatureTags } from '../hud/talents/tags.tsx';
import { IconButton, NumberField, Popover, Switch } from '../ui/index.ts';
import { Section, type SheetProps } from './parts.tsx';

const GROUPS: [string, Feature['kind']][] = [
  ['Talents', 'talent'],
  ['Plans', 'plan'],
  ['Tricks', 'trick'],
  ['Feats', 'feat'],
  ['Background and profession', 'origin'],
];

type Held = SheetProps & { feature: Feature };

function Figures({ acting, feature }: Held): ReactNode {
  return (
    feature.figures && (
      <Popover
        title={`Figures of ${feature.name}`}
        align="end"
        trigger={
          <IconButton label={`Edit ${feature.name}`} size="small">
            <Pencil />
          </IconButton>
        }
      >
        {Object.entries(feature.figures).map(([figure, { label, min, max, value }]) => (
          <NumberField
            key={figure}
            {...{ label, min, max }}
            hint={`Usually ${value}`}
            value={figureOf({ self: acting.actor, feature }, figure)}
            onCommit={(to) => order(by(acting, { do: 'set-figure', feature: feature.id, figure, value: to }))}
          />
        ))}
      </Popover>
    )
  );
}

function FeatureRow({ acting, feature }: Held): ReactElement {
  const { actor: who, seat, world } = acting;
  const { features, off = [] } = heroSheetOf(who);
  const { id, name } = feature;
  const isOff = off.includes(id);
  return (
    <li className="row sheet-entry">
      <p className="grow">
        <b className="sheet-name">{name}</b> <FeatureTags {...{ who, feature }} />{' '}
        {isOff && <span className="tag">Off</span>} <small className="act">{describeUses(who, feature)}</small>
        <span className="small soft">{summaryFor({ self: who, feature })}</span>
        {isOff && <span className="small soft">{keptWhileOff(world.content, id)}</span>}
      </p>
      {controls(seat, who.id) && (
        <div className="row sheet-tools">
          <Figures {...{ acting, feature }} />
          {features.includes(id) && world.content.feats.has(id) && (
            <Switch
              label={`${name} counts`}
              hideLabel
              checked={!isOff}
              onChange={(on) => order(by(acting, { do: 'switch-feat', feat: id, on }))}
            />
          )}
        </div>
      )}
    </li>
  );
}

export function Features({ acting }: SheetProps): ReactNode {
  const { actor, world } = acting;
  const held = new Set([
    ...heroSheetOf(actor).features.flatMap((id) => world.content.features.get(id) ?? []),
    ...featuresOf(actor).flatMap(({ feature, effect }) => (effect ? [] : feature)),
  ]);
  return GROUPS.map(([title, kind]) => {
    const listed = [...held].filter((feature) => feature.kind === kind);
    return (
      listed.length > 0 && (
        <Section key={title} title={title}>
          <ul>
            {listed.map((feature) => (
              <FeatureRow key={feature.id} {...{ acting, feature }} />
            ))}
          </ul>
        </Section>
      )
    );
  });
}
