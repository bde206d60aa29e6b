import type { ReactElement } from 'react';
import { Dialog } from '../ui/index.ts';
import { openAid } from './store.ts';

type Keys = Record<string, [keys: string, does: string][]>;

const EVERYONE: Keys = {
  'On the map': [
    ['Arrows', 'Move the cursor, with its route or aim. With Shift, five squares'],
    ['T', 'Next target, nearest first. With Shift, the one before'],
    ['Enter', 'Go there, aim there, or fire once aimed'],
    ['F', 'Fire, wherever the focus is'],
    ['O', 'Open or close a door beside you'],
    ['Escape', 'Put the tool away, and bring the cursor back'],
  ],
  'On the action bar': [
    ['1 2 3', 'Attack, suppress, throw'],
    ['4 5 6', 'Dash or stand, dodge, reload'],
    ['7 8 9', 'Ready, more, talents'],
    ['E', 'End the turn'],
  ],
  'In a chase': [
    ['Shift+1 to 9', 'Choose a way to gain ground'],
    ['G', 'Gain ground'],
    ['B', 'Brace'],
  ],
  'When you are asked': [
    ['Y', 'Take the reaction, dive, or go to the choices'],
    ['N', 'Pass, or stay put'],
    ['T', 'In a dive, the next safe square. Enter dives there'],
    ['R', 'Make the roll that the GM asks for'],
  ],
  'At any time': [
    ['L', 'Look around: all that you see, as a list to play from'],
    ['C', 'Open the sheet'],
    ['Ctrl+K', 'Search'],
    ['Tab', 'Go from button to button'],
    ['?', 'This list'],
  ],
};

const GM: Keys = {
  'For the GM': [
    ['S', 'Suggest a turn. Enter plays it'],
    ['Ctrl+Z', 'Undo'],
    ['Ctrl+Y', 'In the map editor, redo'],
    ['1 to 7', 'On an NPC’s bar, its attacks from the top'],
  ],
};

export function KeyList({ isGm }: { isGm: boolean }): ReactElement {
  return (
    <Dialog title="Keys" width={760} open onOpenChange={() => openAid(undefined)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div className="key-list" tabIndex={0}>
        {Object.entries({ ...EVERYONE, ...(isGm && GM) }).map(([title, rows]) => (
          <section key={title}>
            <h3 className="caps soft">{title}</h3>
            <dl>
              {rows.map(([keys, does]) => (
                <div key={keys}>
                  <dt>
                    <kbd>{keys}</kbd>
                  </dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
