import type { ReactElement } from 'react';
import { chime } from '../effects/chime.ts';
import { Switch } from '../ui/index.ts';
import { usePreferences } from './preferences.ts';

function setSound(sound: boolean): void {
  usePreferences.setState({ sound });
  if (sound) chime('Your turn');
}

export function PreferenceSwitches(): ReactElement {
  const { sound, hints } = usePreferences();
  return (
    <>
      <Switch
        label="Turn sound"
        hint="A chime in this browser when you are next, on your turn, and when the table waits for you."
        checked={sound}
        onChange={setSound}
      />
      <Switch
        label="Hints"
        hint="Each goes away once you have used it. Switch them off and on to see them again."
        checked={hints}
        onChange={(on) => usePreferences.setState({ hints: on, learnt: [] })}
      />
      <hr className="divider" />
    </>
  );
}
