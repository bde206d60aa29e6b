import { type Combatant, drivenBy, has, isFighting, vehicleOf, vehiclesIn } from '@setpiece/shared';
import {
  CLAMBER_FEET,
  HOLD_ON,
  isBehind,
  LANDING,
  ownFeetLeft,
  PATCH_DC,
  previewDriving,
  previewSave,
  TRAITS,
} from '@setpiece/shared/wasteland/convoy';
import { ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import {
  type Acting,
  type Action,
  direct,
  type Entry,
  group,
  hindrance,
  possible,
} from '../../../hud/actions/action.ts';
import { ActionChips, Entries } from '../../../hud/actions/Entries.tsx';
import { percent } from '../../../hud/aim/odds.ts';
import { Menu, Pressable } from '../../../ui/index.ts';
import { commandFor, othersOnRoad, plan, type Stunt } from './plan.ts';

/** Opens its card on the nearest vehicle that it would work on. */
function planning(acting: Acting, label: string, stunt: Stunt, detail: string): Action {
  const { actor, refusal } = acting;
  const cost = stunt === 'leap' ? 'move' : 'action';
  const others = othersOnRoad(actor);
  function perform(): void {
    const target = others.find(({ id }) => !refusal(commandFor(actor, stunt, id))) ?? others[0];
    if (target) plan(actor, stunt, target.id);
  }
  return {
    label,
    detail,
    cost,
    perform,
    refusal: others.length > 0 ? hindrance(acting, cost) : 'No other vehicle is on the road.',
  };
}

function clambering(acting: Acting): Action {
  const hold = acting.actor.now.aboard?.hold;
  const odds = `${CLAMBER_FEET} ft. ${percent(previewSave(acting.actor, HOLD_ON).chance)} to hold on`;
  return hold === 'outside'
    ? direct(acting, 'Climb in', { do: 'clamber', to: 'inside' }, `${CLAMBER_FEET} ft`)
    : direct(acting, hold ? 'Climb up' : 'Climb out', { do: 'clamber', to: 'outside' }, odds);
}

const atTheWheel = (acting: Acting, vehicle: Combatant): Action[] => [
  planning(acting, 'Sideswipe', 'sideswipe', 'Both vehicles take 1d10 for each 5 ft of the run'),
  ...(has(vehicle, TRAITS.spikes.id) ? [planning(acting, 'Rake', 'rake', TRAITS.spikes.summary)] : []),
  ...possible([direct(acting, 'Thump it', { do: 'thump' }, 'A bonus action, to drive without disadvantage')]),
];

const DCS = [10, 15, 20, 25];

const drivingRolls = (acting: Acting): Entry[] => [
  ...group(
    'Driving roll',
    DCS.map((dc) =>
      direct(
        acting,
        `DC ${dc}`,
        { do: 'manoeuvre', dc },
        `${percent(previewDriving(acting.actor, dc).chance)} to succeed`,
      ),
    ),
  ),
  direct(acting, 'Turn off the road', { do: 'peel-off' }, 'The vehicle leaves the battle, with everyone aboard'),
];

export function Dashboard({ situation }: { situation: Situation }): ReactNode {
  const { actor, world, scene } = situation;
  if (!actor) return undefined;
  const acting: Acting = { allowed: false, ...situation, actor };
  const patches = possible(
    vehiclesIn(world, scene.id).map(({ id, name }) =>
      direct(acting, `Patch up ${name}`, { do: 'patch-up', target: id }, `Mechanics against DC ${PATCH_DC}`),
    ),
  );
  if (!scene.road?.rolling || isBehind(actor)) return <ActionChips actions={patches} />;
  const vehicle = vehicleOf(actor);
  if (!vehicle)
    return (
      <ActionChips
        className="chip chip-urgent"
        actions={[planning(acting, 'Catch hold', 'leap', 'Or be left behind as your turn ends')]}
      />
    );
  const hold = actor.now.aboard?.hold;
  const moving = [
    clambering(acting),
    ...(hold === 'dragged' ? [] : [planning(acting, 'Leap', 'leap', 'Onto another vehicle')]),
  ];
  const bail = direct(
    acting,
    hold ? 'Let go' : 'Jump off',
    { do: 'bail-out' },
    `DC ${LANDING.dc} Dexterity save or ${LANDING.dice}, and worse under any wheels behind`,
  );
  const isDriving = !!drivenBy(actor);
  return (
    <>
      {hold && (
        <span className="tag" role="status">
          {hold === 'dragged' ? 'Being dragged' : 'Hanging on'}
          {isFighting(actor) && ` · ${ownFeetLeft(actor)} ft`}
        </span>
      )}
      <ActionChips actions={possible(isDriving ? atTheWheel(acting, vehicle) : moving)} />
      <Menu
        side="top"
        trigger={
          <Pressable className="chip">
            Convoy <ChevronUp size={14} />
          </Pressable>
        }
      >
        <Entries
          entries={[...(isDriving ? [...atTheWheel(acting, vehicle), ...drivingRolls(acting)] : []), ...moving, bail]}
        />
      </Menu>
    </>
  );
}
