import type { Combatant } from '@setpiece/shared';
import { Send } from 'lucide-react';
import { type FormEvent, type ReactElement, useRef, useState } from 'react';
import { order } from '../../battle/store.ts';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { Button, IconButton, notify, Popover, TextField } from '../../ui/index.ts';
import type { Running } from '../chasing.ts';
import { Contest } from '../gm/Contest.tsx';
import { WayKey } from './WayKey.tsx';

/** The GM answers a player's idea, or adds one. */
export function AddWay({ situation, chase: { scene, idea, complication } }: Running): ReactElement {
  const [open, setOpen] = useState(false);
  const thinker = idea && situation.world.state.creatures[idea.creature]?.name;
  return (
    <div className={idea ? 'chase-way-card chase-idea panel-urgent' : 'chase-way-card chase-idea'}>
      <b className="chase-way-name">{idea ? `${thinker} has an idea` : 'Another way'}</b>
      <span className="small soft" title={idea?.text}>
        {idea ? idea.text : 'Add one for this round.'}
      </span>
      <Popover
        title={idea ? `${thinker}’s idea` : 'Another way'}
        side="top"
        width={400}
        open={open}
        onOpenChange={setOpen}
        trigger={
          <Button size="small" look={idea ? 'go' : 'plain'}>
            Pick the contest
          </Button>
        }
      >
        <Contest idea={idea} usual={complication.options[0]?.attempt}>
          {(option) => (
            <div className="row dialog-actions">
              {idea && (
                <CommandButton situation={situation} command={{ do: 'decline-idea', scene }}>
                  Turn it down
                </CommandButton>
              )}
              <CommandButton
                situation={situation}
                look="go"
                command={{ do: 'add-option', scene, option }}
                onDone={() => setOpen(false)}
              >
                Allow it
              </CommandButton>
            </div>
          )}
        </Contest>
      </Popover>
    </div>
  );
}

export function OwnIdea({ situation, chase, who, number }: Running & { who: Combatant; number: number }): ReactElement {
  const [idea, setIdea] = useState('');
  const form = useRef<HTMLFormElement>(null);
  async function suggest(event: FormEvent): Promise<void> {
    event.preventDefault();
    const command = { do: 'suggest-idea', by: who.id, idea } as const;
    const refusal = idea.trim() ? situation.refusal(command) : 'Say what you do.';
    if (refusal) notify(refusal);
    else if (await order(command)) setIdea('');
  }
  return (
    <form ref={form} className="chase-way-card chase-idea compact" onSubmit={suggest}>
      <WayKey number={number} act={() => form.current?.querySelector('input')?.focus()} />
      <b className="chase-way-name">Your own idea</b>
      {chase.idea?.creature === who.id ? (
        <p className="small act" role="status">
          “{chase.idea.text}” The GM is picking the contest.
        </p>
      ) : (
        <>
          <span className="small soft truncate">The GM picks the contest.</span>
          <div className="row">
            <TextField
              label="Your idea"
              hideLabel
              className="grow"
              placeholder="I cut through…"
              maxLength={200}
              value={idea}
              onChange={setIdea}
            />
            <IconButton type="submit" label="Put it to the GM" size="small">
              <Send />
            </IconButton>
          </div>
        </>
      )}
    </form>
  );
}
