import {
  type Arrival,
  type ChaseIn,
  describeEnding,
  type Id,
  isCapture,
  listed,
  livingIn,
  PREY,
  type Square,
  squareAt,
} from '@setpiece/shared';
import { Swords } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { send } from '../../connection/index.ts';
import { askForSpot } from '../../prep/Spot.tsx';
import { Button, Popover, Select } from '../../ui/index.ts';
import { type Chasing, colourOf } from '../chasing.ts';
import { WhoField } from '../gm/fields.tsx';

type Ended = Chasing<ChaseIn<'ended'>>;

const spotIn = (scene: Id, title: string): Promise<Square> =>
  new Promise((resolve) => askForSpot({ scene, title, onPick: (at) => resolve(squareAt(at)) }));

function Onward({ situation, chase }: Ended): ReactElement {
  const { world } = situation;
  const { scenes } = world.state;
  const { scene, origin } = chase;
  const [where, setWhere] = useState(origin && scenes[origin] ? origin : scene);
  const [chosen, setChosen] = useState<Id[]>([]);
  const creatures = chosen.length > 0 ? chosen : undefined;
  const places = Object.values(scenes).map(({ id, name }) => ({
    value: id,
    label: id === scene ? 'Right here, with no map' : name,
  }));

  async function go(next: 'to-combat' | 'close-chase'): Promise<void> {
    let to: Arrival | undefined;
    if (scenes[where]?.mapless) to = where === scene ? undefined : { scene: where, near: [0, 0] };
    else {
      if (!(await send({ do: 'show-scene', scene: where }))) return;
      const isTwoSided = next === 'to-combat' && !chase.race;
      const near = await spotIn(where, isTwoSided ? 'Click where the prey is caught' : 'Click where they arrive');
      to = {
        scene: where,
        near,
        behind: isTwoSided ? await spotIn(where, 'Click where the predators come from') : undefined,
      };
    }
    await send({ do: next, scene, to, creatures });
  }

  const isCaught = isCapture(chase);
  return (
    <>
      <Select label="Where it comes out" className="compact" value={where} options={places} onChange={setWhere} />
      <p className="small soft">
        A fight keeps this turn order. Moving on ends the turns. On a map, you then click where they arrive.
      </p>
      <div className="row chase-deeds">
        <Popover title="Who comes" side="top" width={340} trigger={<Button>Who comes</Button>}>
          <WhoField
            label="With nobody chosen: all who did not get away, or the party and its captives."
            among={livingIn(world, scene)}
            chosen={chosen}
            onChange={setChosen}
          />
        </Popover>
        <Button
          look={isCaught ? 'plain' : 'go'}
          refusal={situation.refusal({ do: 'close-chase', scene, creatures })}
          onClick={() => go('close-chase')}
        >
          Move on
        </Button>
        <Button
          look={isCaught ? 'go' : 'plain'}
          refusal={situation.refusal({ do: 'to-combat', scene, creatures })}
          onClick={() => go('to-combat')}
        >
          <Swords /> Fight it out
        </Button>
      </div>
    </>
  );
}

function headline({ race, sides, winners }: ChaseIn<'ended'>): string {
  if (winners.length === 0) return 'Nobody wins';
  if (!race) return winners.includes(PREY) ? 'Escaped' : 'Caught';
  return `First: ${listed(sides.filter(({ id }) => winners.includes(id)).map(({ name }) => name))}`;
}

export function Outcome({ situation, chase }: Ended): ReactElement {
  const [winner] = chase.winners;
  return (
    <>
      <section className="chase-lead" aria-label="Outcome">
        <p className="caps soft">The {chase.race ? 'race' : 'chase'} is over</p>
        <h2 className={winner ? `chase-title side-${colourOf(situation.world, chase, winner)}` : 'chase-title'}>
          {headline(chase)}
        </h2>
        <p className="soft chase-text" role="status">
          {describeEnding(chase)}
        </p>
      </section>
      <section className="chase-main" aria-label="What follows">
        {situation.seat.role === 'gm' ? (
          <Onward {...{ situation, chase }} />
        ) : (
          <>
            <h2 className="caps soft">What follows</h2>
            <p className="soft">The GM is setting the next scene.</p>
          </>
        )}
      </section>
    </>
  );
}
