import {
  campaignOf,
  classOf,
  type GameCommand,
  heroesIn,
  heroSheetOf,
  levelEarned,
  playerOf,
  refusalOf,
  type TableOptions,
  worldOf,
} from '@setpiece/shared';
import { Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import { send, useSeat, useView } from '../connection/index.ts';
import { Likeness } from '../icons/Face.tsx';
import { NewHero } from '../seats/NewHero.tsx';
import { Button, NumberField, Switch } from '../ui/index.ts';
import { Drafts, Proposals } from './Drafts.tsx';
import { canLevelUp, HeroBuildButtons } from './HeroBuildButtons.tsx';
import { Requests } from './Requests.tsx';

/** The GM's list of the party. */
export function Heroes({ close }: { close: () => void }): ReactElement {
  const [world, seat] = [worldOf(useView()), useSeat()];
  const { options } = campaignOf(world.state);
  const choose = (chosen: Partial<TableOptions>): Promise<boolean> => send({ do: 'edit-campaign', options: chosen });
  const milestone: GameCommand = { do: 'reach-milestone' };
  return (
    <>
      <div className="row spread wrapping">
        <NewHero onOpen={close} />
        <Button refusal={refusalOf(world, seat, milestone)} onClick={() => send(milestone)}>
          <Flag /> Milestone for everyone
        </Button>
      </div>
      {heroesIn(world).length === 0 && (
        <p className="soft">
          No heroes yet. Invite your players to build theirs, build one here, or take a ready one from Add heroes and
          NPCs.
        </p>
      )}
      <ul className="stack">
        <Proposals world={world} />
        {heroesIn(world).map((who) => {
          const sheet = heroSheetOf(who);
          const about = [`Level ${sheet.level} ${classOf(who)?.name ?? ''}`, playerOf(world.state, who.id)?.name];
          return (
            <li key={who.id} className="card" aria-label={who.name}>
              <div className="row">
                <Likeness creature={who.now} />
                <b className="heading truncate">{who.name}</b>
                <span className="soft grow">{about.filter(Boolean).join(' · ')}</span>
                {canLevelUp(who) && <span className="tag tag-safe">May reach {levelEarned(sheet)}</span>}
              </div>
              <Requests who={who} />
              <HeroBuildButtons who={who} onOpen={close} />
            </li>
          );
        })}
        <Drafts world={world} />
      </ul>
      <NumberField
        className="starting-level"
        label="Starting level"
        hint="A player’s new hero may be of this level, or of the party’s if that is higher."
        value={options.startingLevel ?? 1}
        min={1}
        max={10}
        onCommit={(startingLevel) => choose({ startingLevel })}
      />
      <Switch
        label="Players may roll for hit points"
        hint="Each level’s die is rolled once, on the server, and kept."
        checked={!!options.rolledHitPoints}
        onChange={(rolledHitPoints) => choose({ rolledHitPoints })}
      />
    </>
  );
}
