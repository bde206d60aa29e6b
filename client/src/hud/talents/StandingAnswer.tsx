import { type Combatant, DIVE, type Feature, featuresOf, OPPORTUNITY_ATTACK, STANDING_ANSWERS } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { order } from '../../battle/store.ts';
import { Segmented, titled } from '../../ui/index.ts';

type Offer = Pick<Feature, 'id' | 'name'> & { feature?: Feature };

/** What it can give a standing answer to: its own features, and others’ that it has given one to. */
export const offersTo = (who: Combatant): Offer[] => [
  ...[...new Set([...featuresOf(who).map(({ feature }) => feature.id), ...Object.keys(who.now.standing).sort()])]
    .flatMap((id) => (id === DIVE || id === OPPORTUNITY_ATTACK ? [] : (who.world.content.features.get(id) ?? [])))
    .filter(({ optional }) => optional)
    .map((feature) => ({ id: feature.id, name: feature.name, feature })),
  { id: DIVE, name: 'Dive for Cover' },
  { id: OPPORTUNITY_ATTACK, name: 'Opportunity attack' },
];

export function StandingAnswer({ who, offer: { id, name } }: { who: Combatant; offer: Offer }): ReactElement {
  return (
    <Segmented
      label={`Standing answer for ${name}`}
      hideLabel
      className="standing-answer"
      value={who.now.standing[id] ?? 'ask'}
      options={titled(STANDING_ANSWERS)}
      onChange={(answer) => order({ do: 'set-standing', by: who.id, offer: id, answer })}
    />
  );
}
