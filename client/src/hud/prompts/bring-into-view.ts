import { type Combatant, centreOf, spaceOf } from '@setpiece/shared';
import { useCamera } from '../../map/index.ts';
import { isPhone } from '../../ui/screen.ts';

/** On a phone a card is about to cover the lower half of the map, so only the middle is sure to show. */
export function bringIntoView(who: Combatant): void {
  const { centreOn, reveal } = useCamera.getState();
  (isPhone() ? centreOn : reveal)(centreOf(spaceOf(who)));
}
