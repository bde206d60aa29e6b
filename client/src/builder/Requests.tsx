import { type Combatant, heroSheetOf, nameOfGood } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { send, useSeat } from '../connection/index.ts';
import { Button } from '../ui/index.ts';

/** What a hero has asked the GM for. */
export function Requests({ who }: { who: Combatant }): ReactElement[] {
  const isGm = useSeat().role === 'gm';
  const { requested = [] } = heroSheetOf(who);
  return [...new Set(requested)].map((item) => {
    const [name, count] = [nameOfGood(who.world.content, item), requested.filter((id) => id === item).length];
    const answer = (label: string, granted: boolean): ReactElement => (
      <Button
        size="small"
        aria-label={`${label} ${who.name} the ${name}`}
        onClick={() => send({ do: 'settle-request', target: who.id, item, granted })}
      >
        {label}
      </Button>
    );
    return (
      <div key={item} className="row">
        <span className="grow">
          <span className="act">{isGm ? 'Asks for' : 'Waiting for the GM:'}</span> {count > 1 && `${count} × `}
          {name}
        </span>
        {isGm && answer('Grant', true)}
        {isGm && answer('Refuse', false)}
      </div>
    );
  });
}
