import { type Feature, mostUses, outOfUses, usableBy, usesLeft } from '@setpiece/shared';
import { create } from 'zustand';
import type { Choice, Target, Tool } from '../../battle/tools/tool.ts';
import { type Acting, type Action, aimed, by, costOn, type Deed, direct } from '../actions/action.ts';

type Use = NonNullable<Feature['use']>;
type Said = Omit<Extract<Deed, { do: 'use' }>, 'do' | 'feature'>;

/** Whose feature has its form open. */
export const useForm = create<{ open?: { by: string; feature: string } }>(() => ({}));
export const closeForm = (): void => useForm.setState({ open: undefined });

/** With no map there are no squares, so a place is named by who stands there. */
export const wantsCreatures = ({ scene }: Acting, { target }: Use): boolean =>
  target?.is === 'creature' || (!!target && !!scene.mapless);

const needsForm = (acting: Acting, use: Use): boolean =>
  !!(use.menus?.length || use.asks) || (wantsCreatures(acting, use) && (use.target?.count ?? 1) > 1);

/** The tool that finds its one target, once everything else has been said. */
export function targeting(acting: Acting, { id, name }: Feature, use: Use, said: Said = {}): Tool {
  const widened = (use.menus ?? [])
    .flatMap(({ options }) => options)
    .flatMap((option) => (option.radius && said.choices?.includes(option.id) ? option.radius : []));
  const choice: Choice = {
    label: name,
    wants: wantsCreatures(acting, use) ? 'creature' : 'square',
    radius: widened.length > 0 ? Math.max(...widened) : use.target?.radius,
    command: (target: Target) => by(acting, { do: 'use', feature: id, ...said, target }),
  };
  return { is: 'choosing', choice };
}

function activate(acting: Acting, feature: Feature, use: Use): Action {
  const { actor } = acting;
  const { id, name, summary } = feature;
  if (!use.target && !needsForm(acting, use)) return direct(acting, name, { do: 'use', feature: id }, summary);
  const cost = costOn(acting, (target) => ({ do: 'use', feature: id, target }));
  const action = aimed(acting, name, cost, targeting(acting, feature, use), outOfUses(actor, feature));
  const ask = (): void => useForm.setState({ open: { by: actor.id, feature: id } });
  return { ...action, detail: summary, perform: needsForm(acting, use) ? ask : action.perform };
}

export const activations = (acting: Acting): { feature: Feature; action: Action }[] =>
  usableBy(acting.actor).flatMap(({ feature }) =>
    feature.use ? { feature, action: activate(acting, feature, feature.use) } : [],
  );

/** Each with its uses in its label, for a menu or a chip. */
export const features = (acting: Acting): Action[] =>
  activations(acting).map(({ feature, action }) =>
    feature.uses || feature.spends
      ? { ...action, label: `${action.label} (${usesLeft(acting.actor, feature)} left)` }
      : action,
  );

const PERIODS = { turn: 'a turn', 'short-rest': 'a rest', 'long-rest': 'a long rest' };

/** "1 of 2 a rest · 1 Genius". */
export function describeUses(who: Acting['actor'], feature: Feature): string {
  const { uses, spends } = feature;
  const own = uses && `${usesLeft(who, { ...feature, spends: undefined })} of ${mostUses(who, feature)}`;
  return [own && `${own}${'per' in uses ? ` ${PERIODS[uses.per]}` : ''}`, spends && `1 ${spends.name}`]
    .filter(Boolean)
    .join(' · ');
}
