import { type Command, maybeCombatant, moverOf, type Point, worldOf } from '@setpiece/shared';
import { useTable } from '../connection/index.ts';
import { setWay, useShifts } from '../map/tokens/ways.ts';
import { tokensOf } from './appearance.ts';

/** Shows a move as if it were done. Gives the way to stop, upon which the token goes to wherever it truly is. */
export function anticipate(command: Command): (() => void) | undefined {
  if (command.do !== 'move' && command.do !== 'place') return undefined;
  const who = maybeCombatant(worldOf(useTable.getState().view), command.do === 'move' ? command.by : command.target);
  const end = command.do === 'move' ? command.path.at(-1) : command.at;
  if (!who || !end) return undefined;
  const mover = command.do === 'move' ? moverOf(who) : who;
  const [tokens, { at }] = [tokensOf(mover), mover.now];
  const shift: Point = [end[0] - at[0], end[1] - at[1]];
  const shifts = Object.fromEntries(tokens.map((token) => [token, shift]));
  setWay(tokens, command.do === 'move' ? [at, ...command.path] : [], end);
  useShifts.setState(shifts, true);

  // The new view comes before the answer, and the token must not be shifted from its new square as well.
  const unwatch = useTable.subscribe(({ view }) => String(view.creatures[mover.id]?.at) !== String(at) && stop());
  function stop(): void {
    unwatch();
    if (useShifts.getState() === shifts) useShifts.setState({}, true);
  }
  return stop;
}
