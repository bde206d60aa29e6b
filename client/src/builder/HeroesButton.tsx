import { counted, heroesIn, heroSheetOf, isFighting, proposalsIn, worldOf } from '@setpiece/shared';
import { ChevronsUp, IdCard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSeat, useView } from '../connection/index.ts';
import { Button, Dialog, IconButton, onDemand } from '../ui/index.ts';
import { canLevelUp } from './HeroBuildButtons.tsx';
import { openBuilder } from './store.ts';
import './heroes.css';

const Heroes = onDemand(async () => (await import('./Heroes.tsx')).Heroes);

/** For the GM, the party's levels and requests. A player sees it only with a level to take. */
export function HeroesButton(): ReactNode {
  const [seat, world] = [useSeat(), worldOf(useView())];
  const heroes = heroesIn(world);
  const [open, setOpen] = useState(false);
  if (seat.role === 'player') {
    const rising = heroes.find((who) => seat.heroes.includes(who.id) && canLevelUp(who) && !isFighting(who));
    return (
      rising && (
        <Button
          look="go"
          className="level-up-button"
          aria-label="Level up"
          onClick={() => openBuilder({ is: 'level-up', hero: rising.id })}
        >
          <ChevronsUp /> <span>Level up</span>
        </Button>
      )
    );
  }
  const waiting = heroes.flatMap((who) => heroSheetOf(who).requested ?? []).length + proposalsIn(world).length;
  const news = waiting > 0 ? `Heroes: ${counted(waiting, 'request')} to answer` : undefined;
  const trigger = (
    <IconButton label="Heroes" tooltip={news ?? 'Heroes'} aria-description={news} className="heroes-button">
      <IdCard />
      {news && <span className="tag tag-act">{waiting}</span>}
    </IconButton>
  );
  return (
    <Dialog title="Heroes" width={600} trigger={trigger} open={open} onOpenChange={setOpen}>
      <Heroes close={() => setOpen(false)} />
    </Dialog>
  );
}
