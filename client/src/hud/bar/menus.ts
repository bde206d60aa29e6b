import {
  ABILITIES,
  ABILITY_NAMES,
  bondsOn,
  capitalized,
  counted,
  dependsOnLight,
  doorsBeside,
  grappledBy,
  has,
  isFighting,
  isHero,
  kickDcOf,
  livingIn,
  maybeCombatant,
  nameOfWayOut,
  restraintsOf,
  SKILLS,
  SPECIAL_ATTACKS,
  STANDING_ANSWERS,
  secondWindDice,
  signed,
  type Treatment,
  titleOf,
  treatmentsFor,
  usableBy,
  waysOut,
} from '@setpiece/shared';
import { order } from '../../battle/store.ts';
import { armsOf } from '../../battle/tools/shots.ts';
import { trapActions } from '../../perils/actions.ts';
import { vehicleEntries } from '../../vehicles/actions.ts';
import { features } from '../talents/actions.ts';
import { offersTo } from '../talents/StandingAnswer.tsx';
import {
  type Acting,
  type Action,
  attackWith,
  by,
  direct,
  type Entry,
  type Group,
  group,
  offHandAttacks,
  onCreature,
  possible,
  smashes,
  suppress,
  throws,
} from './actions.ts';
import { detonators, devices, gear } from './gear.ts';
import { crouching, moving } from './moving.ts';
import { inWords } from './Words.tsx';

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

const attacks = (acting: Acting): Entry[] => [
  ...armsOf(acting.actor).map((weapon) => attackWith(acting, weapon)),
  ...offHandAttacks(acting),
  suppress(acting),
  ...throws(acting),
  ...group('Smash cover or an object', smashes(acting)),
];

function escapes(acting: Acting): Action[] {
  const { actor, world } = acting;
  const holds = actor.now.effects.filter(({ feature }) => feature === 'grappled');
  return [
    ...holds.map(({ source }) =>
      direct(acting, `Escape ${maybeCombatant(world, source)?.name ?? 'the grapple'}`, {
        do: 'escape',
        target: source,
      }),
    ),
    ...waysOut(actor).map(({ skill, dc, bonus }) =>
      direct(
        acting,
        `Get free: ${nameOfWayOut(actor, skill)}`,
        { do: 'escape', skill },
        `${bondsOn(actor)?.name}: ${signed(bonus)} against DC ${dc}`,
      ),
    ),
  ];
}

function wrestling(acting: Acting): Entry[] {
  const { actor, world, scene } = acting;
  const specials = (offHand?: boolean): Action[] =>
    SPECIAL_ATTACKS.map((special) =>
      onCreature(acting, capitalized(special), (target) => ({ do: special, target, offHand })),
    );
  return [
    ...specials(),
    ...group('With the off hand', offHandAttacks(acting).length > 0 ? specials(true) : []),
    ...grappledBy(actor).map(({ id, name }) => direct(acting, `Let go of ${name}`, { do: 'release', target: id })),
    ...restraintsOf(actor).map(({ gear, item }) =>
      onCreature(acting, `Bind with ${item.name}`, (target) => ({ do: 'restrain', target, with: gear.id })),
    ),
    ...livingIn(world, scene.id)
      .filter((other) => other !== actor && bondsOn(other))
      .map(({ id, name }) => direct(acting, `Free ${name}`, { do: 'untie', target: id })),
  ];
}

const TREATMENT_NAMES: Record<Treatment, string> = {
  stabilize: 'stabilize',
  burning: 'smother the flames',
  blinded: 'clear the eyes',
  deafened: 'clear the ears',
  mend: 'mend an injury',
  'ward-off-poison': 'ward off poison',
  'end-poison': 'treat the poison',
};

function firstAid(acting: Acting): Entry[] {
  const { actor, world, scene } = acting;
  const treatments = livingIn(world, scene.id).flatMap((patient) =>
    treatmentsFor(actor, patient).flatMap((treatment) => {
      const action = direct(acting, `${patient.name}: ${TREATMENT_NAMES[treatment]}`, {
        do: 'first-aid',
        target: patient.id,
        treatment,
      });
      // It is open to everyone in the scene, so it is listed only for those at hand.
      return treatment === 'ward-off-poison' ? possible([action]) : [action];
    }),
  );
  return treatments.length > 0
    ? group('First Aid', treatments)
    : [direct(acting, 'First Aid', { do: 'first-aid', target: actor.id })];
}

const smothering = (acting: Acting): Action[] =>
  livingIn(acting.world, acting.scene.id)
    .filter((who) => has(who, 'burning'))
    .map((who) =>
      direct(acting, who === acting.actor ? 'Put out the flames' : `Put out ${who.name}`, {
        do: 'put-out',
        target: who.id,
      }),
    );

function care(acting: Acting): Entry[] {
  const counts = Array.from({ length: Math.max(1, secondWindDice(acting.actor)) }, (_, index) => index + 1);
  return [
    onCreature(acting, 'Help', (target) => ({ do: 'help', target }), 'An ally within reach gets advantage once'),
    ...firstAid(acting),
    ...smothering(acting),
    ...(isHero(acting.actor) ? counts : []).map((hitDice) =>
      direct(acting, `Second Wind: ${counted(hitDice, 'Hit Die', 'Hit Dice')}`, { do: 'second-wind', hitDice }),
    ),
  ];
}

const rolls = (acting: Acting): Entry[] => [
  direct(acting, 'Search with Perception', { do: 'search', skill: 'perception' }),
  direct(acting, 'Search with Investigation', { do: 'search', skill: 'investigation' }),
  direct(acting, 'Search with Security', { do: 'search', skill: 'security' }),
  ...group(
    'Skill check',
    SKILLS.map((skill) => direct(acting, titleOf(skill), { do: 'check', skill })),
  ),
  ...group(
    'Ability check',
    ABILITIES.map((ability) => direct(acting, ABILITY_NAMES[ability], { do: 'check', ability })),
  ),
  ...group(
    'Save',
    ABILITIES.map((ability) => direct(acting, ABILITY_NAMES[ability], { do: 'save', ability })),
  ),
];

/** Each reaction and optional feature can be asked about, always taken or never taken. */
function standingAnswers(acting: Acting): Group[] {
  const { actor } = acting;
  return offersTo(actor).flatMap(({ id, name }) => {
    const standing = actor.now.standing[id] ?? 'ask';
    return group(
      `${name}: ${standing}`,
      STANDING_ANSWERS.map((answer) => ({
        label: capitalized(answer),
        checked: answer === standing,
        perform: () => void order(by(acting, { do: 'set-standing', offer: id, answer })),
      })),
    );
  });
}

/** The two ways through each closed door beside it. */
const waysIn = (acting: Acting): Action[][] =>
  doorsBeside(acting.actor)
    .filter(({ open }) => !open)
    .map((door) => [
      direct(acting, 'Open the door', { do: 'use-door', door: door.id, open: true }),
      direct(acting, 'Kick in the door', { do: 'kick-door', door: door.id }, `Athletics against DC ${kickDcOf(door)}`),
    ]);

/** Everything that a creature can do, whether or not it has a key of its own. */
export const groupsOf = (acting: Acting): Group[] => [
  ...group('Attack', attacks(acting)),
  ...group('Grapple and shove', wrestling(acting)),
  ...group('Special', features(acting)),
  ...group('Move', moving(acting)),
  ...group('Vehicles', vehicleEntries(acting)),
  ...group('Help and heal', care(acting)),
  ...group('Gear', gear(acting)),
  ...group('Mines and traps', [...devices(acting), ...trapActions(acting)]),
  ...group('Search or roll', rolls(acting)),
  ...group('Reactions', standingAnswers(acting)),
];

export function commonActions(acting: Acting): Action[] {
  const { actor } = acting;
  // A hero has keys for these.
  const keyed = isHero(actor) ? [] : [direct(acting, 'Dodge', { do: 'dodge' }), ready(acting)];
  const dash = isHero(actor) && !has(actor, 'prone') ? [] : [direct(acting, 'Dash', { do: 'dash' })];
  return [
    ...escapes(acting),
    ...waysIn(acting).flat(),
    ...(isFighting(actor) ? [...dash, direct(acting, 'Disengage', { do: 'disengage' }), ...keyed] : []),
    direct(acting, 'Hide', { do: 'hide' }),
    inWords(acting, 'Something else', 'What do you do? The GM may call for a roll.', (what) => ({
      do: 'improvise',
      what,
    })),
  ];
}

/** In the dark, whatever gives light is worth a button. */
const lightSwitch = (acting: Acting): Action[] =>
  usableBy(acting.actor)
    .filter(({ feature }) => feature.switchesLight && dependsOnLight(acting.scene))
    .map(({ feature }) => direct(acting, feature.name, { do: 'use', feature: feature.id }, feature.summary));

/** What its plight or its preparations call for just now, and so gets a button above the bar. */
export const pressing = (acting: Acting): Action[] =>
  possible([
    ...escapes(acting),
    ...smothering(acting),
    direct(acting, 'Clear the jam', { do: 'clear-jam' }),
    ...offHandAttacks(acting),
    ...crouching(acting),
    ...detonators(acting),
    ...(waysIn(acting)[0] ?? []),
    ...lightSwitch(acting),
  ]).filter(() => !acting.allowed);
