import { campaignOf, content, isOn, PACK_SHELF, PACKS, type World, worldOf } from '@setpiece/shared';
import type { ReactElement, ReactNode } from 'react';
import { send, useView } from '../connection/index.ts';
import { Switch } from '../ui/index.ts';
import './settings.css';

function Systems({
  world,
  among,
}: {
  world: World;
  among: readonly { id: string; name: string; summary: string }[];
}): ReactNode {
  return among.map(({ id, name, summary }) => (
    <Switch
      key={id}
      label={name}
      hint={summary}
      checked={isOn(world, id)}
      onChange={(on) => send({ do: 'set-system', system: id, on })}
    />
  ));
}

export function OptionalRules(): ReactElement {
  const world = worldOf(useView());
  const { packs = [] } = campaignOf(world.state);
  return (
    <section className="stack">
      <h3 className="caps">Optional rules</h3>
      <Systems world={world} among={[...content.systems.values()]} />
      {PACKS.map((pack) => (
        <div key={pack} className="stack">
          <hr className="divider" />
          <Switch
            label={PACK_SHELF[pack].name}
            hint={PACK_SHELF[pack].summary}
            checked={packs.includes(pack)}
            onChange={(on) => send({ do: 'set-pack', pack, on })}
          />
          <div className="stack pack-rules">
            <Systems world={world} among={world.content.packs.get(pack)?.systems ?? []} />
          </div>
        </div>
      ))}
    </section>
  );
}
