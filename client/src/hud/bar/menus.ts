import {
  ABILITIES,
  ABILITY_NAMES,
  capitalized,
  carriedBy,
  counted,
  grappledBy,
  has,
  inScene,
  isNatural,
  itemOfLoose,
  SKILLS,
  SPECIAL_ATTACKS,
  secondWindDice,
  titleOf,
  usableBy,
  usesLeft,
} from '@setpiece/shared';
import { armsOf } from '../../battle/tools/shots.ts';
import {
  type Acting,
  type Action,
  aimed,
  attackCost,
  attackWith,
  by,
  direct,
  offHandAttacks,
  onCreature,
  suppress,
  throws,
} from './actions.ts';
import { inWords } from './Words.tsx';

export interface Group {
  label: string;
  actions: Action[];
}

export const ready = (acting: Acting): Action =>
  has(acting.actor, 'readied')
    ? direct(
        acting,
        'Spring it',
        { do: 'fire-readied' },
        acting.actor.now.effects.find(({ feature }) => feature === 'readied')?.note,
      )
    : inWords(acting, 'Ready', 'What are you waiting for, and what will you do?', (trigger) => ({
        do: 'ready',
        trigger,
      }));

export const posture = (acting: Acting): Action =>
  has(acting.actor, 'prone')
    ? direct(acting, 'Stand up', { do: 'stand' }, 'Half your speed')
    : direct(acting, 'Drop Prone', { do: 'drop-prone' });

export function features(acting: Acting): Action[] {
  return usableBy(acting.actor).flatMap(({ feature }) => {
    const { id, name, summary, use, uses } = feature;
    if (!use) return [];
    const label = uses ? `${name} (${usesLeft(acting.actor, feature)} left)` : name;
    if (!use.target) return [direct(acting, label, { do: 'use', feature: id }, summary)];
    const command = (target: string | readonly [number, number]): ReturnType<typeof by> =>
      by(acting, { do: 'use', feature: id, target });
    const choice = { label: name, wants: use.target.is, radius: use.target.radius, command };
    const spent = usesLeft(acting.actor, feature) > 0 ? undefined : 'It has no use left.';
    return [{ ...aimed(acting, label, use.cost, { is: 'choosing', choice }, spent), detail: summary }];
  });
}

function attacks(acting: Acting): Action[] {
  return [
    ...armsOf(acting.actor).map((weapon) => attackWith(acting, weapon)),
    ...offHandAttacks(acting),
    suppress(acting),
    ...throws(acting),
  ];
}

function wrestling(acting: Acting): Action[] {
  const { actor } = acting;
  return [
    ...SPECIAL_ATTACKS.map((special) =>
      onCreature(acting, capitalized(special), attackCost(acting, 'special'), (target) => ({ do: special, target })),
    ),
    ...(has(actor, 'grappled') ? [direct(acting, 'Escape the grapple', { do: 'escape' })] : []),
    ...grappledBy(actor).map(({ id, name }) => direct(acting, `Let go of ${name}`, { do: 'release', target: id })),
  ];
}

function care(acting: Acting): Action[] {
  const counts = Array.from({ length: Math.max(1, secondWindDice(acting.actor)) }, (_, index) => index + 1);
  return [
    onCreature(
      acting,
      'Help',
      'action',
      (target) => ({ do: 'help', target }),
      'An ally within reach gets advantage once',
    ),
    onCreature(
      acting,
      'First Aid',
      'action',
      (target) => ({ do: 'first-aid', target }),
      'Stabilize, smother flames or clear the senses',
    ),
    ...(acting.actor.sheet.is === 'hero'
      ? counts.map((hitDice) =>
          direct(acting, `Second Wind: ${counted(hitDice, 'Hit Die', 'Hit Dice')}`, { do: 'second-wind', hitDice }),
        )
      : []),
  ];
}

function gear(acting: Acting): Action[] {
  const { actor, world, scene } = acting;
  const carried = carriedBy(actor).filter(({ item }) => !isNatural(item));
  const own = carried.flatMap(({ gear: { id, hands, jammed }, item }): Action[] => {
    if (hands === 0) return [direct(acting, `Draw ${item.name}`, { do: 'draw', gear: id })];
    const isVersatile = item.is === 'weapon' && (item.versatileDamage || item.properties.includes('two-handed'));
    return [
      ...(jammed ? [direct(acting, `Clear the jam in ${item.name}`, { do: 'clear-jam', with: id })] : []),
      ...(item.is === 'weapon' && item.reload
        ? [direct(acting, `Reload ${item.name}`, { do: 'reload', with: id })]
        : []),
      ...(isVersatile
        ? [
            direct(acting, `Hold ${item.name} in ${hands === 1 ? 'both hands' : 'one hand'}`, {
              do: 'grip',
              gear: id,
              hands: hands === 1 ? 2 : 1,
            }),
          ]
        : []),
      direct(acting, `Put away ${item.name}`, { do: 'stow', gear: id }),
      direct(acting, `Drop ${item.name}`, { do: 'drop', gear: id }),
    ];
  });
  const lying = inScene(world.state.loot, scene.id).map(({ id, gear }) =>
    direct(acting, `Pick up ${itemOfLoose(world, gear)?.name}`, { do: 'pick-up', loot: id }),
  );
  return [...lying.filter(({ refusal }) => !refusal), ...own];
}

const checks = (acting: Acting): Action[] => [
  ...SKILLS.map((skill) => direct(acting, titleOf(skill), { do: 'check', skill })),
  ...ABILITIES.map((ability) => direct(acting, ABILITY_NAMES[ability], { do: 'check', ability })),
];

/** Everything that a creature can do, whether or not it has a key of its own. */
export function groupsOf(acting: Acting): Group[] {
  const groups = [
    { label: 'Attack', actions: attacks(acting) },
    { label: 'Grapple and shove', actions: wrestling(acting) },
    { label: 'Special', actions: features(acting) },
    { label: 'Help and heal', actions: care(acting) },
    { label: 'Gear', actions: gear(acting) },
    { label: 'Roll a check', actions: checks(acting) },
    {
      label: 'Roll a save',
      actions: ABILITIES.map((ability) => direct(acting, ABILITY_NAMES[ability], { do: 'save', ability })),
    },
  ];
  return groups.filter(({ actions }) => actions.length > 0);
}

export const commonActions = (acting: Acting): Action[] => [
  posture(acting),
  direct(acting, 'Dash', { do: 'dash' }),
  direct(acting, 'Disengage', { do: 'disengage' }),
  direct(acting, 'Dodge', { do: 'dodge' }),
  direct(acting, 'Hide', { do: 'hide' }),
  direct(acting, 'Search', { do: 'search' }),
  ready(acting),
  inWords(acting, 'Something else', 'What do you do? The GM may call for a roll.', (what) => ({
    do: 'improvise',
    what,
  })),
];
