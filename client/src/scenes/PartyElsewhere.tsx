import { type Id, listed, partyOf } from '@setpiece/shared';
import { EyeOff, Footprints, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useScene, useView } from '../connection/index.ts';
import { playersIn } from '../seats/heroes.ts';
import { Banner, Button, IconButton } from '../ui/index.ts';
import { bringParty } from './BringParty.tsx';

/** Opening a scene shows players nothing, which a GM who has just added a map would not guess. */
export function PartyElsewhere(): ReactNode {
  const [view, { id }] = [useView(), useScene()];
  const [dismissed, setDismissed] = useState<Id>();
  const scenes = [...new Set(partyOf(view).map(({ scene }) => scene))];
  if (dismissed === id || scenes.includes(id) || scenes.length + playersIn(view).length === 0) return null;
  const where = listed(scenes.flatMap((scene) => view.scenes[scene]?.name ?? []));
  return (
    <Banner
      icon={<EyeOff />}
      title="Only you see this scene"
      detail={where ? `The players are in ${where}.` : 'Players see it once you add a hero to it.'}
    >
      {where && (
        <Button look="go" onClick={() => bringParty(id)}>
          <Footprints />
          Bring the party here
        </Button>
      )}
      <IconButton label="Dismiss" size="small" onClick={() => setDismissed(id)}>
        <X />
      </IconButton>
    </Banner>
  );
}
