import type { Combatant, Feature } from '@setpiece/shared';
import type { ReactElement } from 'react';

/** What the table should know before it leans on a feature. */
export function FeatureTags({ who, feature }: { who: Combatant; feature: Feature }): ReactElement {
  return (
    <>
      {!feature.automated && (
        <span className="tag tag-act" title="Some of it is left to the GM">
          GM rules
        </span>
      )}
      {who.world.content.feats.get(feature.id)?.unconfirmed && <Unconfirmed />}
    </>
  );
}

export function Unconfirmed(): ReactElement {
  return (
    <span className="tag" title="Its figures rest on one unofficial source">
      Unconfirmed
    </span>
  );
}
