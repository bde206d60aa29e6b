import {
  areAllies,
  capitalized,
  describeHeight,
  FEET_PER_SQUARE,
  has,
  heightOf,
  isFighting,
  jumpOf,
  LIMITS,
  livingIn,
  modesOpenTo,
  mountOf,
  moverOf,
  shieldsOf,
  sizesLarger,
  usualMode,
} from '@setpiece/shared';
import { order, useBattle } from '../../battle/store.ts';
import type { Choice } from '../../battle/tools/tool.ts';
import { type Acting, type Action, aimed, by, direct, type Entry, group, hindrance } from './action.ts';
import { ask } from './Words.tsx';

export const posture = (acting: Acting): Action =>
  has(acting.actor, 'prone')
    ? direct(acting, 'Stand up', { do: 'stand' }, 'Half your speed')
    : direct(
        acting,
        'Drop Prone',
        { do: 'drop-prone' },
        acting.actor.now.aboard && 'Below the windows, seeing nothing outside',
      );

/** Choosing one changes how its next moves are made, and sends nothing. */
export function modes({ actor, mode: chosen }: Acting): (Action & { checked: boolean })[] {
  const usual = usualMode(moverOf(actor));
  return (actor.now.aboard ? [] : modesOpenTo(actor)).map((mode) => ({
    label: capitalized(mode),
    checked: mode === (chosen ?? usual),
    perform: () => useBattle.setState({ mode: mode === usual ? undefined : mode }),
  }));
}

/** Running changes no height, so the rules then pick the way. */
const heightChange = (acting: Acting, to: number): Parameters<typeof by>[1] => ({
  do: 'change-height',
  to,
  mode: acting.mode === 'run' ? undefined : acting.mode,
});

export const stepInHeight = (acting: Acting, direction: 1 | -1): Action =>
  direct(
    acting,
    `${direction > 0 ? 'Up' : 'Down'} 5 ft`,
    heightChange(acting, heightOf(acting.actor) + direction * FEET_PER_SQUARE),
  );

export const changeHeight = (acting: Acting): Action => ({
  label: 'Change height',
  detail: `Now at ${describeHeight(heightOf(acting.actor))}`,
  cost: 'move',
  refusal: hindrance(acting, 'move'),
  perform: () =>
    ask({
      title: 'Change height',
      question: 'Feet above the ground; below 0 to dive or dig',
      yes: 'Go',
      field: { type: 'number', step: FEET_PER_SQUARE, min: -LIMITS.heightInFeet, max: LIMITS.heightInFeet },
      submit: (typed) => order(by(acting, heightChange(acting, Number(typed)))),
    }),
});

function jump(acting: Acting): Action {
  const { across, up, isRunning } = jumpOf(acting.actor);
  const choice: Choice = {
    label: `Jump ${across} ft`,
    wants: 'square',
    command: (to) => by(acting, { do: 'jump', to }),
  };
  const detail = `${across} ft across, ${up} ft up${isRunning ? '' : ', with no run-up'}`;
  return { ...aimed(acting, 'Jump', 'move', { is: 'choosing', choice }), detail };
}

function riding(acting: Acting): Action[] {
  const { actor, world, scene } = acting;
  const mount = mountOf(actor);
  if (!mount)
    return livingIn(world, scene.id)
      .filter((other) => areAllies(actor, other) && sizesLarger(other, actor) > 0)
      .map(({ id, name }) => direct(acting, `Mount ${name}`, { do: 'mount', target: id }));
  const orders = isFighting(actor) ? (['dash', 'disengage', 'dodge'] as const) : [];
  return [
    ...orders.map((action) => direct(acting, `${mount.name}: ${capitalized(action)}`, { do: 'direct-mount', action })),
    direct(acting, 'Dismount', { do: 'dismount' }),
  ];
}

export const crouching = (acting: Acting): Action[] =>
  shieldsOf(acting.actor).length > 0 ? [direct(acting, 'Crouch behind the shield', { do: 'crouch' })] : [];

export const moving = (acting: Acting): Entry[] => [
  posture(acting),
  ...crouching(acting),
  ...(acting.scene.mapless ? [] : [jump(acting), changeHeight(acting)]),
  ...riding(acting),
  ...group('Move by', modes(acting)),
];
