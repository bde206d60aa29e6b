import { describeItem, type Id, type StatBlock, signed } from '@setpiece/shared';
import type { ReactElement, ReactNode } from 'react';
import type { PanelProps } from '../gm/rail/RailPopover.tsx';
import { CommandButton } from '../hud/CommandButton.tsx';
import { openWorkshop } from '../library/workshop/Workshop.tsx';
import { Button } from '../ui/index.ts';

export interface MakerProps extends PanelProps {
  /** It gets the name of the NPC that was kept, if one was. */
  onDone(name?: string): void;
}

/** The stat block that a maker has come to, and what can be done with it. `children` follow its first line. */
export function Made({
  situation,
  close,
  onDone,
  block,
  icon,
  children,
}: MakerProps & { block: StatBlock; icon: Id; children?: ReactNode }): ReactElement {
  const { content } = situation.world;
  return (
    <>
      <section className="card soft maker-block" aria-label="Stat block">
        <p>
          Defense <b className="heading stat-name">{block.defense}</b> · Hit points{' '}
          <b className="heading stat-name">{block.hp}</b>
          {block.armor && ` · AV ${block.armor.av}`}
        </p>
        {children}
        {block.attacks.map((attack, place) => (
          <p key={attack.id}>
            <b className="stat-name">
              {place === 0 && block.multiattack && `${block.multiattack[0]?.length} × `}
              {attack.name}
            </b>{' '}
            {signed(attack.printed?.toHit ?? 0)} · {describeItem(attack)}
            {attack.printed?.saveDc && ` · DC ${attack.printed.saveDc}`}
            {attack.riders?.map((id) => `. ${content.features.get(id)?.summary.replace(/\.$/, '')}`)}
          </p>
        ))}
        {block.traits.map((id) => (
          <p key={id}>
            <b className="stat-name">{content.features.get(id)?.name}</b> {content.features.get(id)?.summary}
          </p>
        ))}
      </section>
      <div className="row">
        <Button onClick={() => onDone()}>Back</Button>
        <span className="grow" />
        <Button
          tooltip="Change any figure, attack or trait"
          onClick={() => {
            close();
            openWorkshop({ is: 'npc', block, icon });
          }}
        >
          Fine-tune
        </Button>
        <CommandButton
          situation={situation}
          look="go"
          command={{ do: 'keep-npc', block, icon }}
          onDone={() => onDone(block.name)}
        >
          Keep
        </CommandButton>
      </div>
    </>
  );
}
