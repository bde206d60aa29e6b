import { Settings as Cog } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIsGm } from '../connection/index.ts';
import { CampaignSettings } from '../gm/index.ts';
import { Dialog, IconButton } from '../ui/index.ts';
import { PreferenceSwitches } from './PreferenceSwitches.tsx';

export function Settings(): ReactElement {
  const isGm = useIsGm();
  return (
    <Dialog
      title="Settings"
      width={500}
      trigger={
        <IconButton label="Settings">
          <Cog />
        </IconButton>
      }
    >
      <PreferenceSwitches />
      {isGm && <CampaignSettings />}
      <Credits />
    </Dialog>
  );
}

function Credits(): ReactElement {
  return (
    <section className="stack small soft">
      <h3 className="caps">Credits and licences</h3>
      <p>
        Setpiece is free software under the MIT licence. Its game mechanics are used under the Open Game License 1.0a,
        whose text and notices come with the program.
      </p>
      <p>
        Game icons by Lorc, Delapouite and the other artists of game-icons.net (CC BY 3.0). Interface icons by Lucide
        (ISC). Barlow typefaces by Jeremy Tribby (SIL Open Font License 1.1).
      </p>
    </section>
  );
}
