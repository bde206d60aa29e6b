/** Talents that several classes have, and the questions that many talents ask. */

import type { Attack, Check } from '../../engine/features/facts.ts';
import { has } from '../../engine/features/hooks.ts';
import { moreDice, resist } from '../../engine/modifiers.ts';
import type { Combatant } from '../../engine/world.ts';
import type { Skill } from '../../model/index.ts';
import { OPPORTUNITY_ATTACK } from '../../rules/attacks/opportunity.ts';
import { runnerOf } from '../../rules/chase/record.ts';
import { rideOf } from '../../rules/chase/rides.ts';
import { offer } from '../../rules/creatures/uses.ts';
import { UNARMED } from '../../rules/gear/gear.ts';
import { heroLevel } from '../../rules/heroes/classes.ts';
import { isFighting, isTurnOf } from '../../rules/turns/encounter.ts';
import { vehicleOf } from '../../rules/vehicles/crew.ts';
import { evasion as npcEvasion } from '../npcs/traits/toughness.ts';
import { talent } from './define.ts';

/** 1 at the first level, and one more at each odd level: how the classes' columns of dice grow. */
export const tierOf = (who: Combatant): number => Math.ceil(heroLevel(who) / 2);

/** Outside combat, any time is its turn. */
export const isOwnTurn = (who: Combatant): boolean => !isFighting(who) || isTurnOf(who);

/** Thrown ones too, but no explosive. */
export const withMeleeWeapon = ({ weapon }: Attack): boolean => weapon.is === 'weapon' && weapon.kind === 'melee';

export const isUnarmed = ({ gear }: Attack): boolean => gear.item === UNARMED;

/** Every attack that a feature grants a hero is part of a bonus action. */
export const isBonusAttack = ({ timing, grantedBy }: Attack): boolean => timing === 'off-hand' || !!grantedBy;

export const isOpportunity = ({ taken }: Attack): boolean => taken.includes(OPPORTUNITY_ATTACK);

export const hears = (listener: Combatant, speaker: Combatant): boolean =>
  listener.now.scene === speaker.now.scene && !has(listener, 'deafened') && !has(listener, 'unconscious');

export const isInFootChase = (who: Combatant): boolean => !!runnerOf(who) && !rideOf(who) && !vehicleOf(who);

export const gainsGroundOnFoot = (who: Combatant, { purpose, skill }: Check, ...skills: Skill[]): boolean =>
  purpose === 'gain-ground' && !!skill && skills.includes(skill) && isInFootChase(who);

export const advancedCombatTraining = talent(
  'Advanced Combat Training',
  'Two attacks with one Attack action, once a turn.',
  {
    routines: () => [[['any'], ['any']]],
  },
);

export const evasion = talent(
  'Evasion',
  'Where a Dexterity save halves damage, take none on a success and half on a failure.',
  {
    protection: npcEvasion.protection,
  },
);

export const rollWithIt = talent('Roll With It', 'A reaction halves the damage of an attack on you.', {
  optional: true,
  onHarmed: ({ play, damage, amount, ...bearer }) =>
    damage.attack && offer(play, bearer, `Halve ${amount} damage?`, 'reaction') && resist(),
});

export const ultimateBrutality = talent('Ultimate Brutality', 'One more damage die with melee weapons.', {
  damage: ({ attack }) => withMeleeWeapon(attack) && moreDice(1),
});
