import { encounterIn, has, inspirationOf, isOn } from '@setpiece/shared';
import { hazards, scavenging } from '@setpiece/shared/wasteland/living';
import type { ReactNode } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { onDemand } from '../../../ui/index.ts';
import { StormPanel } from './StormPanel.tsx';
import { Trip } from './Trip.tsx';
import './living.css';

const RollHazard = onDemand(async () => (await import('./RollHazard.tsx')).RollHazard);

function Side({ situation }: { situation: Situation }): ReactNode {
  const { world, scene, seat } = situation;
  const storm = world.state.sites[scene.id]?.storm;
  const scavenges = isOn(world, scavenging.id);
  const mayRoll = seat.role === 'gm' && isOn(world, hazards.id) && !storm;
  return (
    <>
      {storm && <StormPanel {...{ situation, storm }} />}
      {(scavenges || mayRoll) && !encounterIn(world, scene.id) && (
        <section className="panel side-panel wastes" aria-label="Wasteland">
          {scavenges && <Trip situation={situation} />}
          {mayRoll && <RollHazard situation={situation} />}
        </section>
      )}
    </>
  );
}

function Token({ situation }: { situation: Situation }): ReactNode {
  const { actor } = situation;
  if (!actor || !has(actor, 'well-rested') || !inspirationOf(actor)) return undefined;
  return (
    <CommandButton situation={situation} size="small" command={{ do: 'inspire', target: actor.id, gift: 'advantage' }}>
      Give a second inspiration
    </CommandButton>
  );
}

export const living = { Side, Token };
