import { type Combatant, counted, describeTime, isHero, timeNow } from '@setpiece/shared';
import { SCOURING_DC, siteIn, triesLeft } from '@setpiece/shared/wasteland/living';
import type { ReactElement } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { Button, Dialog, onDemand, Popover } from '../../../ui/index.ts';

const Camp = onDemand(async () => (await import('./Camp.tsx')).Camp);
const Place = onDemand(async () => (await import('./Place.tsx')).Place);
const Search = onDemand(async () => (await import('./Search.tsx')).Search);

export interface Working {
  situation: Situation;
  who: Combatant;
}

function Scouring({ situation, who }: Working): ReactElement {
  const { world, scene } = situation;
  const { tries, forage, source } = siteIn(world, scene.id).pickings;
  const by = who.id;
  const offers = [
    tries && `${counted(triesLeft(who), 'try', 'tries')} left at DC ${SCOURING_DC}`,
    forage && `${forage} to forage`,
    source && `${source.units} ${source.material} to salvage`,
  ].filter(Boolean);
  return (
    <>
      {offers.length > 0 && (
        <p className="small soft wastes-line" role="status">
          {who.name}: {offers.join(' · ')} · {describeTime(timeNow(world))}
        </p>
      )}
      {!!tries && (
        <>
          <CommandButton situation={situation} look="go" size="small" command={{ do: 'scavenge', by }}>
            Scavenge
          </CommandButton>
          <Popover
            title="Search"
            trigger={
              <Button size="small" refusal={situation.refusal({ do: 'scavenge', by })}>
                Search for…
              </Button>
            }
          >
            <Search {...{ situation, who }} />
          </Popover>
        </>
      )}
      {forage && (
        <CommandButton situation={situation} size="small" command={{ do: 'forage', by }}>
          Forage
        </CommandButton>
      )}
      {source && (
        <CommandButton
          situation={situation}
          size="small"
          command={{ do: 'strip-source', by, units: Math.max(1, Math.min(10, source.units)) }}
        >
          Salvage {Math.min(10, source.units)} {source.material}
        </CommandButton>
      )}
    </>
  );
}

/** What a hero can do between fights, beside the log that tells how it went. */
export function Trip({ situation }: { situation: Situation }): ReactElement {
  const { actor, seat } = situation;
  const who = actor && isHero(actor) ? actor : undefined;
  return (
    <>
      {who && <Scouring {...{ situation, who }} />}
      <Dialog
        title="The party’s stash"
        className="wastes-camp"
        width={640}
        trigger={<Button size="small">Stash</Button>}
      >
        <Camp {...{ situation, who }} />
      </Dialog>
      {seat.role === 'gm' && (
        <Popover title="Pickings" width={340} trigger={<Button size="small">Pickings</Button>}>
          <Place situation={situation} />
        </Popover>
      )}
    </>
  );
}
