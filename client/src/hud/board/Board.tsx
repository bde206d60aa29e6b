import {
  everyoneIn,
  FEET_PER_SQUARE,
  inScene,
  itemOfLoose,
  LIMITS,
  longestStride,
  type Side,
  titleOf,
} from '@setpiece/shared';
import { type ReactElement, type ReactNode, useState } from 'react';
import { byName } from '../../battle/appearance.ts';
import { order, useTool } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { Figure, NumberField } from '../../ui/index.ts';
import { CommandButton } from '../CommandButton.tsx';
import { describeArea } from '../describe-area.ts';
import { CreatureCard } from './CreatureCard.tsx';
import './board.css';

function LyingAbout({ situation: { world, scene } }: { situation: Situation }): ReactElement {
  const { areas, devices, loot } = world.state;
  const things = [
    ...inScene(areas, scene.id).map((area) => ({ id: area.id, text: describeArea(world, area) })),
    ...inScene(devices, scene.id).map(({ id, item, secret }) => ({
      id,
      text: `${item.name}, ${secret ? 'hidden' : 'set'}`,
    })),
    ...inScene(loot, scene.id).map(({ id, gear }) => ({
      id,
      text: `${itemOfLoose(world, gear)?.name}, on the ground`,
    })),
  ];
  return (
    <ul className="stack soft">
      {things.map(({ id, text }) => (
        <li key={id}>{text}</li>
      ))}
    </ul>
  );
}

/** A scene with no map: both sides' cards, and between them the range, or the preview that is its child. */
export function Board({ situation, children }: { situation: Situation; children: ReactNode }): ReactElement {
  const { world, scene, seat, actor, mode, prompt } = situation;
  const tool = useTool(situation);
  const [chosenStride, setStride] = useState<number>();
  const isGm = seat.role === 'gm';
  const left = actor && !prompt && tool.is === 'idle' ? longestStride(actor, mode) : 0;
  const stride = Math.min(chosenStride ?? left, left);
  const column = (side: Side): ReactElement => (
    <ul className="stack board-side" aria-label={titleOf(side)}>
      {everyoneIn(world, scene.id)
        .filter(({ now }) => now.side === side)
        .sort(byName)
        .map((who) => (
          <CreatureCard key={who.id} {...{ situation, tool, who, stride }} />
        ))}
    </ul>
  );
  return (
    <section className="board" aria-label="Board">
      {column('heroes')}
      <div className="board-middle">
        {children}
        <div className="panel stack compact board-range">
          <p className="caps soft">The sides stand</p>
          <div className="row">
            {isGm ? (
              <NumberField
                label="Feet between the sides"
                hideLabel
                className="board-feet"
                value={scene.mapless?.feet}
                min={0}
                max={LIMITS.rangeInFeet}
                onCommit={(feet) => order({ do: 'edit-scene', scene: scene.id, feet })}
              />
            ) : (
              <b className="heading-l">{scene.mapless?.feet}</b>
            )}
            <b className="heading-l">ft apart</b>
          </div>
          {actor && stride > 0 && (
            <>
              <hr className="divider" />
              <div className="row">
                <Figure
                  label="Feet to move"
                  value={stride}
                  min={FEET_PER_SQUARE}
                  max={left}
                  step={FEET_PER_SQUARE}
                  onChange={setStride}
                />
                <CommandButton
                  situation={situation}
                  tooltip="Spends the feet, and changes no range"
                  command={{ do: 'shift', by: actor.id, feet: stride, mode }}
                >
                  Move
                </CommandButton>
              </div>
              <p className="small soft">A card’s arrows close in on it, or back away.</p>
            </>
          )}
          <LyingAbout situation={situation} />
        </div>
      </div>
      {column('foes')}
    </section>
  );
}
