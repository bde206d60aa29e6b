import { type ReactElement, useEffect } from 'react';
import { useSituation } from '../battle/store.ts';
import { useTable } from '../connection/index.ts';
import { Hints } from '../hints/Hints.tsx';
import { usePreferences } from '../settings/preferences.ts';
import { callFor } from './calls.ts';
import { chime } from './chime.ts';
import { relayDrags } from './drags.ts';
import { Flashes } from './Flashes.tsx';
import { playCues } from './showing.ts';
import { useCall } from './TabTitle.tsx';

/** All that makes the table livelier, and that it can be played without. */
export function Effects(): ReactElement {
  const situation = useSituation();
  const call = callFor(situation);
  useEffect(() => useTable.subscribe(playCues), []);
  useEffect(relayDrags, []);
  useEffect(() => {
    useCall.setState({ call });
    if (call && usePreferences.getState().sound) chime(call);
    return () => useCall.setState({ call: undefined });
  }, [call]);
  return (
    <>
      <Flashes scene={situation.scene} />
      <Hints situation={situation} />
    </>
  );
}
