import {
  ABILITIES,
  ABILITY_NAMES,
  capitalized,
  dependsOnLight,
  doorsBeside,
  has,
  isFighting,
  isHero,
  kickDcOf,
  SKILLS,
  STANDING_ANSWERS,
  titleOf,
  usableBy,
} from '@setpiece/shared';
import { order } from '../../battle/store.ts';
import { armsOf } from '../../battle/tools/shots.ts';
import { vehicleEntries } from '../../vehicles/actions.ts';
import { features } from '../talents/actions.ts';
import { offersTo } from '../talents/StandingAnswer.tsx';
import { type Acting, type Action, by, direct, type Entry, type Group, group, possible } from './action.ts';
import { attackWith, offHandAttacks, smashes, suppress, throws } from './attacks.ts';
import { care, smothering } from './care.ts';
import { detonators, devices, trapActions } from './devices.ts';
import { gear } from './gear.ts';
import { crouching, moving } from './moving.ts';
import { inWords } from './Words.tsx';
import { escapes, wrestling } from './wrestling.ts';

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
