import { Heart, Shield } from 'lucide-react';
import type { ReactElement } from 'react';
import { send } from '../connection/index.ts';
import { Portrait } from '../icons/index.ts';
import type { Hero } from './heroes.ts';
import './seats.css';

export function HeroChoices({ heroes }: { heroes: Hero[] }): ReactElement {
  return (
    <div className="hero-choices">
      {heroes.map(({ creature: { id, name, side, icon, hp }, sheet: { concept, defense } }) => (
        <button
          key={id}
          type="button"
          className="hero-choice"
          aria-label={`${name}, ${concept}, ${hp} hit points, Defense ${defense}`}
          onClick={() => send({ do: 'pick-hero', hero: id })}
        >
          <Portrait name={name} side={side} icon={icon} size={48} />
          <span className="grow">
            <span className="heading truncate">{name}</span>
            <span className="small soft">{concept}</span>
          </span>
          <span className="row hero-figures">
            <Heart size={14} /> <b className="heading-s">{hp}</b> <span className="small soft grow">hit points</span>
            <Shield size={14} /> <b className="heading-s">{defense}</b> <span className="small soft">Defense</span>
          </span>
        </button>
      ))}
    </div>
  );
}
