import {
  controls,
  describeTime,
  EXPOSURES,
  isOfParty,
  livingIn,
  MINUTES_IN_HOUR,
  SHELTERS,
  type Storm,
  titleOf,
} from '@setpiece/shared';
import { damageOf, exposureOf, FACTOR_SUMMARIES, PERIOD, stormName } from '@setpiece/shared/wasteland/living';
import type { ReactElement } from 'react';
import { order } from '../../../battle/store.ts';
import type { Situation } from '../../../battle/tools/tool.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { Segmented, Toggle, titled } from '../../../ui/index.ts';

const SHELTER_WORDS = { none: 'There is no shelter.', partial: 'Shelter halves it.', full: 'Shelter keeps it out.' };

export function StormPanel({ situation, storm }: { situation: Situation; storm: Storm }): ReactElement {
  const {
    world,
    seat,
    scene: { id: scene },
  } = situation;
  const { types, factors, began, periods, hours, shelter, shelterHp } = storm;
  const own = livingIn(world, scene)
    .filter((who) => controls(seat, who.id))
    .sort((a, b) => Number(isOfParty(b)) - Number(isOfParty(a)));
  return (
    <section className="panel side-panel side-panel-small" aria-label="Hazard">
      <header>
        <h2 className="heading">{stormName(storm)}</h2>
        <p className="small">
          {types.map((type) => `${damageOf(storm)} ${type}`).join(' + ')} at{' '}
          {describeTime(began + (periods + 1) * PERIOD)}. {SHELTER_WORDS[shelter]}
          {shelter !== 'none' && factors.includes('destructive') && ` It has ${shelterHp} hit points.`}
          {hours && ` It ends at ${describeTime(began + hours * MINUTES_IN_HOUR)}.`}
        </p>
        {factors.map((factor) => (
          <p key={factor} className="small soft">
            {titleOf(factor)}: {FACTOR_SUMMARIES[factor]}
          </p>
        ))}
      </header>
      <ul>
        {own.map((who) => (
          <li key={who.id} className="side-row" aria-label={who.name}>
            <b className="heading-s grow">{who.name}</b>
            {EXPOSURES.map((exposure) => {
              const command = { do: 'take-shelter', by: who.id, exposure } as const;
              const isThere = exposureOf(storm, who) === exposure;
              return (
                <Toggle
                  key={exposure}
                  on={isThere}
                  refusal={isThere ? undefined : situation.refusal(command)}
                  onChange={(on) => on && order(command)}
                >
                  {titleOf(exposure)}
                </Toggle>
              );
            })}
          </li>
        ))}
      </ul>
      {seat.role === 'gm' && (
        <footer className="wastes-row">
          <Segmented
            label="Shelter"
            value={shelter}
            options={titled(SHELTERS)}
            onChange={(value) => order({ do: 'set-shelter', scene, shelter: value })}
          />
          <CommandButton
            situation={situation}
            look="go"
            size="small"
            command={{ do: 'advance-clock', minutes: PERIOD }}
          >
            {PERIOD} minutes pass
          </CommandButton>
          <CommandButton situation={situation} size="small" command={{ do: 'end-hazard', scene }}>
            End the hazard
          </CommandButton>
        </footer>
      )}
    </section>
  );
}
