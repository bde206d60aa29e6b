import { controls, livingIn } from '@setpiece/shared';
import { clsx } from 'clsx';
import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { select } from '../../battle/store.ts';
import { isOwn } from '../../battle/tools/situation.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { Face } from '../../icons/Face.tsx';
import { CommandButton } from '../CommandButton.tsx';

/** The readied actions that this seat can spring, each with its trigger. */
export function Readied({ situation }: { situation: Situation }): ReactNode {
  const { world, scene, seat } = situation;
  const waiting = livingIn(world, scene.id).flatMap((who) => {
    const effect = who.now.effects.find(({ feature }) => feature === 'readied');
    return effect && controls(seat, who.id) ? [{ who, trigger: effect.note }] : [];
  });
  if (waiting.length === 0) return undefined;
  return (
    <section
      className={clsx('panel side-panel side-panel-small', seat.role !== 'gm' && 'panel-urgent')}
      aria-label="Readied"
    >
      <header>
        <h2 className="caps soft">Readied</h2>
      </header>
      <ul>
        {waiting.map(({ who, trigger }) => (
          <li key={who.id} className="side-row" aria-label={who.name}>
            <Face who={who} size={30} />
            <p className="grow readied">
              <b className="heading-s truncate">{shortName(who)}</b>
              <span className="soft">“{trigger}”</span>
            </p>
            <CommandButton
              situation={situation}
              look={isOwn(world.state, seat, who.id) ? 'go' : 'plain'}
              command={{ do: 'fire-readied', by: who.id }}
              onDone={() => select(who.id)}
            >
              <Zap /> Act now
            </CommandButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
