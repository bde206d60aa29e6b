import { inspirationOf, isHero, isOn, MOST_SPARES, sparesOf } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { order } from '../../battle/store.ts';
import { PackSlot } from '../../packs/PackSlot.tsx';
import { NumberField, Toggle } from '../../ui/index.ts';
import type { EditProps } from './editing.ts';

/** What the optional rules add to a token. */
export function TokenOptions({ situation, who }: EditProps): ReactElement {
  const [target, inspiration] = [who.id, inspirationOf(who)];
  return (
    <>
      {sparesOf(who).map(({ ammo, rounds }) => (
        <NumberField
          key={ammo}
          className="figure spread"
          label={`Spare ${ammo} rounds`}
          value={rounds}
          min={0}
          max={MOST_SPARES}
          onCommit={(to) => order({ do: 'set-spares', target, ammo, rounds: to })}
        />
      ))}
      {isHero(who) && isOn(who.world, 'inspiration') && (
        <div className="chips">
          <Toggle
            on={!!inspiration}
            onChange={(on) => order({ do: 'inspire', target, gift: on ? 'advantage' : 'none' })}
          >
            Inspiration
          </Toggle>
          {inspiration && (
            <Toggle
              on={inspiration.certain}
              tooltip="Spending it brings success with no roll"
              onChange={(on) => order({ do: 'inspire', target, gift: on ? 'certain' : 'advantage' })}
            >
              Offer sure success
            </Toggle>
          )}
        </div>
      )}
      <PackSlot name="Token" situation={{ ...situation, actor: who }} />
    </>
  );
}
