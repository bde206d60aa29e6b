import { addDice, diceText, parseDice } from '../../engine/dice.ts';
import { collect } from '../../engine/features/hooks.ts';
import { ofKind, termsOf, totalOf } from '../../engine/modifiers.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { type Explosive, listed, type Weapon } from '../../model/index.ts';

/** The dice of a blast or a field of fire, with what the features of whoever caused it add. */
export function areaDice(who: Combatant, weapon: Weapon | Explosive, own: string): string {
  const extras = collect(who, 'areaDamage', { weapon });
  const dice = ofKind(extras, 'more-dice').reduce((sofar, { count }) => addDice(sofar, count), parseDice(own));
  return diceText({ ...dice, flat: dice.flat + totalOf(termsOf(extras)) });
}

/** The area keeps only its finished dice, so this says where they came from. */
export function explainAreaDice(play: Play, who: Combatant, weapon: Weapon | Explosive): void {
  const sources = collect(who, 'areaDamage', { weapon }).map(({ source }) => source);
  if (weapon.damage && sources.length > 0) tell(play, words`${who} deals more damage: ${listed(sources)}.`);
}
