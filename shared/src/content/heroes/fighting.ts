/** What the talents of the Strong, Agile and Tough classes are built from. */

import type { Talent } from '../../engine/careers.ts';
import { diceText, parseDice, stepDice } from '../../engine/dice.ts';
import type { Activation, Cost } from '../../engine/features/activation.ts';
import type { Bearer } from '../../engine/features/feature.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { capitalized, type Id, type Property, type Weapon } from '../../model/index.ts';
import { cannotStrike } from '../../rules/attacks/attack-action.ts';
import { planAttack } from '../../rules/attacks/plan.ts';
import { attempt, cannotTry, SPECIAL_ATTACKS } from '../../rules/attacks/special-attacks.ts';
import { strike } from '../../rules/attacks/strike.ts';
import { is, UNARMED } from '../../rules/gear/gear.ts';
import { choose } from '../common/steps.ts';
import { type Details, talent } from './define.ts';

/** A talent as a multiclass feat teaches it, where that differs from the class's own. */
export const asTrained = ({ id, name }: Talent, summary: string, details: Details): Talent =>
  talent(name, summary, { ...details, id: `trained-${id}` });

export const withProperty = (weapon: Weapon, property: Property): Weapon | false =>
  !is(weapon, property) && { ...weapon, properties: [...weapon.properties, property] };

export const withoutProperty = (weapon: Weapon, property: Property): Weapon | false =>
  is(weapon, property) && { ...weapon, properties: weapon.properties.filter((other) => other !== property) };

/** The unarmed strike, one die step up. */
export const harderFists: NonNullable<Details['reshapes']> = ({ weapon, gear }) =>
  gear.item === UNARMED && !!weapon.damage && { ...weapon, damage: diceText(stepDice(parseDice(weapon.damage), 1)) };

/** A button for one attack apart from the Attack action. */
export const strikeButton = (cost: Cost, gear: Id): Activation => ({
  cost,
  target: { is: 'creature', range: 5 },
  check: ({ self, target }) =>
    target && cannotStrike(planAttack(self, { target: target.id, with: gear, timing: 'extra' }), false),
  run: ({ play, self, target }) => target && strike(play, self, { target: target.id, with: gear, timing: 'extra' }),
});

/** Offers each special attack that is open to it, for nothing. Gives true if one is tried. */
export function followThrough(play: Play, bearer: Bearer, target: Combatant, question: string): boolean {
  const open = SPECIAL_ATTACKS.filter((special) => !cannotTry(special, bearer.self, target));
  const options = open.map((id) => ({ id, label: capitalized(id) }));
  const chosen = choose(play, bearer, question, options);
  if (chosen) attempt(play, chosen.id, bearer.self, target);
  return !!chosen;
}
