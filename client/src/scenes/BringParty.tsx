import { type Creature, type Id, partyOf, type State, squareAt } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { send, useScene, useView } from '../connection/index.ts';
import { useEditing } from '../map-editor/editing.ts';
import { CreaturePicker } from '../prep/CreaturePicker.tsx';
import { askForSpot } from '../prep/Spot.tsx';
import { Button, DialogActions } from '../ui/index.ts';

export const partyOutside = (view: State, scene: Id): Creature[] =>
  partyOf(view).filter((creature) => creature.scene !== scene);

/** Without `creatures`, everyone comes. */
export function bringParty(scene: Id, creatures?: Id[]): void {
  useEditing.setState({ editing: false });
  askForSpot({
    scene,
    title: 'Click where they arrive',
    onPick: (at) => send({ do: 'bring-party', scene, near: squareAt(at), creatures }),
  });
}

export function ChooseTravellers({ onDone }: { onDone: () => void }): ReactElement {
  const [view, { id: scene }] = [useView(), useScene()];
  const outside = partyOutside(view, scene);
  const [chosen, setChosen] = useState(outside.map(({ id }) => id));
  const go = (): void => {
    onDone();
    bringParty(scene, chosen);
  };
  return (
    <>
      <p className="soft">Each player sees the scene that their hero is in. Leave some behind to split the party.</p>
      <CreaturePicker
        label="Who comes"
        creatures={outside}
        chosen={chosen}
        onChange={setChosen}
        noteOn={(creature) => view.scenes[creature.scene]?.name}
      />
      <DialogActions>
        <Button look="go" refusal={chosen.length > 0 ? undefined : 'Choose who comes.'} onClick={go}>
          Choose the spot
        </Button>
      </DialogActions>
    </>
  );
}
