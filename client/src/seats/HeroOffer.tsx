import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSeat, useView } from '../connection/index.ts';
import { IconButton } from '../ui/index.ts';
import { HeroChoices } from './HeroChoices.tsx';
import { creaturesOf, freeHeroes } from './heroes.ts';
import { NewHero } from './NewHero.tsx';

/** For a player who has no hero. */
export function HeroOffer(): ReactNode {
  const [seat, view] = [useSeat(), useView()];
  const heroes = freeHeroes(view);
  const offer = heroes.map(({ creature }) => creature.id).join();
  // A player who only watches is asked again when the free heroes change.
  const [declined, setDeclined] = useState<string>();
  if (creaturesOf(view, seat).length > 0 || declined === offer) return null;
  return (
    <section className="panel panel-urgent stack hero-offer" aria-label="Choose your hero">
      <header className="row spread">
        <h2 className="heading-l">{heroes.length > 0 ? 'Choose your hero' : 'Make your hero'}</h2>
        <IconButton label="Just watch" size="small" onClick={() => setDeclined(offer)}>
          <X />
        </IconButton>
      </header>
      {heroes.length > 0 ? (
        <HeroChoices heroes={heroes} />
      ) : (
        <p className="soft">There is no ready one to pick. Without a hero you can still watch, chat and roll dice.</p>
      )}
      <NewHero />
    </section>
  );
}
