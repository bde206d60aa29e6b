import { isFighting, isTurnOf, movementLeft } from '@setpiece/shared';
import { type ReactElement, useEffect, useRef } from 'react';
import { shortName } from '../battle/appearance.ts';
import { CommandButton } from '../hud/CommandButton.tsx';
import { Dialog, DialogActions } from '../ui/index.ts';
import { describeCreature } from './readout.ts';
import { sightsOf } from './sights.ts';
import { openAid } from './store.ts';
import type { Looking } from './ways.ts';
import { sentences } from './words.ts';

const close = (): void => openAid(undefined);

function describeSelf({ actor, mode }: Looking): string {
  if (!isFighting(actor)) return sentences(describeCreature(actor, actor));
  const means = `${movementLeft(actor, mode)} ft left, ${actor.now.spent.action ? 'action spent' : 'action in hand'}`;
  return sentences(describeCreature(actor, actor), isTurnOf(actor) ? `Your turn: ${means}` : 'It is not your turn');
}

/** The map as a list, with a button for each thing that can be done about what is in it. */
export function LookAround({ situation }: { situation: Looking }): ReactElement {
  const { actor, prompt } = situation;
  const summary = useRef<HTMLParagraphElement>(null);
  const lists = sightsOf(situation);

  // A question that comes up is answered at the table, which the list would hide.
  const openedDuring = useRef(prompt?.id);
  useEffect(() => {
    if (prompt && prompt.id !== openedDuring.current) close();
  }, [prompt]);

  return (
    <Dialog title={`What ${shortName(actor)} sees`} width={640} open onOpenChange={close}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the focus starts here, and returns as each deed reorders the list. */}
      <p ref={summary} className="heading-s" tabIndex={0}>
        {describeSelf(situation)}
      </p>
      {lists.length === 0 && <p className="soft">Nobody and nothing of note. The arrow keys explore the map.</p>}
      {lists.map(([heading, sights]) => (
        <section key={heading} className="stack" aria-label={heading}>
          <h3 className="caps soft">{heading}</h3>
          <ul className="stack">
            {sights.map(({ id, text, deeds }) => (
              <li key={id} className="card">
                <p id={`sight-${id}`}>{text}</p>
                <div className="row sight-deeds">
                  {deeds.map(({ kind, label, command }) => (
                    <CommandButton
                      key={kind}
                      {...{ situation, command }}
                      aria-describedby={`sight-${id}`}
                      onDone={() => summary.current?.focus()}
                    >
                      {label}
                    </CommandButton>
                  ))}
                </div>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {isFighting(actor) && (
        <DialogActions>
          <CommandButton situation={situation} look="outline" command={{ do: 'end-turn', by: actor.id }} onDone={close}>
            End turn
          </CommandButton>
        </DialogActions>
      )}
    </Dialog>
  );
}
