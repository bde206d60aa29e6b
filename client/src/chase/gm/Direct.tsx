import { heroOf, type Id, LIMITS, livingIn, runnerOf, runnersOn } from '@setpiece/shared';
import { SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { order } from '../../battle/store.ts';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { Button, Figure, named, orNone, Popover, Select, usePages } from '../../ui/index.ts';
import type { Chasing } from '../chasing.ts';
import { type Terms, TermsFields, WhoField } from './fields.tsx';
import { Plan } from './Plan.tsx';

function Limits({ situation, chase }: Chasing): ReactElement {
  const { scene, setting, dc, rounds = 1, secret, lead } = chase;
  const [terms, setTerms] = useState<Terms>({ setting, dc, rounds, secret, lead });
  const [feet, setFeet] = useState(chase.feet);
  const [pacesetter, setPacesetter] = useState(chase.pacesetter ?? '');
  const npcs = chase.sides
    .flatMap(({ id }) => runnersOn(situation.world, chase, id))
    .filter(({ now }) => now.side === 'foes');
  return (
    <>
      <TermsFields terms={terms} onChange={(change) => setTerms({ ...terms, ...change })} />
      <Figure label="Feet between the sides" value={feet} min={10} max={LIMITS.rangeInFeet} onChange={setFeet} />
      <Select
        label="Who opposes the party’s tries for an edge"
        value={pacesetter}
        options={orNone('Whoever is best at it', named(npcs))}
        onChange={setPacesetter}
      />
      <CommandButton
        situation={situation}
        look="go"
        command={{ do: 'edit-chase', scene, ...terms, lead: terms.lead ?? null, feet, pacesetter: pacesetter || null }}
      >
        Apply
      </CommandButton>
    </>
  );
}

function Splitting({ situation, chase }: Chasing): ReactElement {
  const { world } = situation;
  const { scene, sides } = chase;
  const [creatures, setCreatures] = useState<Id[]>([]);
  const split = { do: 'split-chase', scene, creatures } as const;
  const everyone = livingIn(world, scene).filter((who) => !heroOf(who));
  const outsiders = everyone.filter((who) => !runnerOf(who) || runnerOf(who)?.out);
  return (
    <>
      <WhoField
        label="Who goes their own way"
        among={everyone.filter(runnerOf)}
        chosen={creatures}
        onChange={setCreatures}
      />
      <p className="small soft">Prey whom nobody follows gets away. With pursuers, they are a chase of their own.</p>
      <div className="row">
        <CommandButton situation={situation} command={split} onDone={() => setCreatures([])}>
          Split off
        </CommandButton>
        <CommandButton situation={situation} command={{ ...split, fight: true }} onDone={() => setCreatures([])}>
          Stop and fight
        </CommandButton>
      </div>
      {outsiders.map(({ id, name }) => (
        <Select
          key={id}
          label={`Bring in ${name}`}
          value=""
          options={orNone(
            'Out of the chase',
            sides.map((side) => ({ value: side.id, label: side.name })),
          )}
          onChange={(side) => order({ do: 'join-chase', target: id, side })}
        />
      ))}
    </>
  );
}

function Ending({ situation, chase: { scene, sides } }: Chasing): ReactElement {
  return (
    <>
      <CommandButton situation={situation} look="outline" command={{ do: 'end-chase', scene }}>
        End it on the points
      </CommandButton>
      {sides.map(({ id, name }) => (
        <CommandButton key={id} situation={situation} command={{ do: 'end-chase', scene, winner: id }}>
          Give it to {name}
        </CommandButton>
      ))}
    </>
  );
}

const PAGES = { limits: Limits, 'split-up': Splitting, end: Ending };

/** What the GM can do about the whole chase, at any time. */
export function Direct(props: Chasing): ReactElement {
  const [Page, tabs] = usePages(PAGES);
  return (
    <div className="row chase-direct">
      <Plan {...props} />
      <Popover
        title="Run the chase"
        side="top"
        width={400}
        trigger={
          <Button>
            <SlidersHorizontal /> Run the chase
          </Button>
        }
      >
        <div className="stack compact chase-form">
          <Page {...props} />
          {tabs}
        </div>
      </Popover>
    </div>
  );
}
