import { has } from '../../engine/features/hooks.ts';
import { type Combatant, isPerson } from '../../engine/world.ts';
import { abilityModifier } from '../../rules/creatures/stats.ts';
import { usesLeft } from '../../rules/creatures/use-counts.ts';
import { weaponsOf } from '../../rules/gear/gear.ts';
import { hasMedicalSupplies } from '../../rules/harm/first-aid.ts';
import { secondWind, secondWindDice } from '../../rules/harm/healing.ts';
import { punchOf } from '../matchups.ts';
import type { Choice, Reading } from '../reading.ts';

/** A friend's life, which counts for more with each failed death save, and more again if they may get back up. */
export function aidWorth({ who, tactician, temper, foes }: Reading, patient: Combatant): number {
  if (!isPerson(who)) return 0;
  const urgency = 0.1 + 0.2 * patient.now.deathSaves.failures + (hasMedicalSupplies(who) ? 0.15 : 0);
  return tactician.matchups.profileOf(patient).maxHp * (foes.length === 0 ? 1 : urgency) * temper.support;
}

/** An action spent on a gun pays off a round later, and one that is only low can wait for a lull. */
const [NEXT_ROUND, LULL] = [0.8, 0.3];

function gunCare({ who, foes }: Reading): Choice[] {
  const by = who.id;
  return weaponsOf(who).flatMap(({ gear, item }): Choice[] => {
    const rounds = gear.rounds ?? 0;
    if (!item.rounds || (!gear.jammed && (!item.reload || rounds > item.rounds / 4))) return [];
    const uses = foes.flatMap(({ attacks, priority }) =>
      attacks.flatMap((matchup) => (matchup.gear === gear.id ? [punchOf(matchup) * priority] : [])),
    );
    const worth = gear.jammed || rounds === 0 ? Math.max(LULL, ...uses) * NEXT_ROUND : LULL;
    return [{ worth, command: { do: gear.jammed ? 'clear-jam' : 'reload', by, with: gear.id } }];
  });
}

function catchBreath({ who, tactician }: Reading): Choice[] {
  const { sheet, now } = who;
  const [hitDice, { maxHp }] = [secondWindDice(who), tactician.matchups.profileOf(who)];
  if (sheet.is !== 'hero' || hitDice === 0 || now.hp > maxHp / 3 || usesLeft(who, secondWind) === 0) return [];
  const healing = hitDice * ((sheet.hitDie + 1) / 2 + abilityModifier(who, 'con'));
  return [{ plan: 'aid', worth: healing * 0.75, command: { do: 'second-wind', by: who.id, hitDice } }];
}

/** In hit points: what a few more rounds of burning, or of being held fast, would cost. */
const [FLAMES, BONDS] = [6, 4];

/** What it could do for itself wherever it stands. */
export function selfCare(reading: Reading): Choice[] {
  const { who } = reading;
  const by = who.id;
  const choices = [...gunCare(reading), ...catchBreath(reading)];
  if (has(who, 'burning')) choices.push({ plan: 'aid', worth: FLAMES, command: { do: 'put-out', by } });
  if (has(who, 'restrained') || has(who, 'grappled'))
    choices.push({ worth: has(who, 'restrained') ? BONDS : BONDS / 4, command: { do: 'escape', by } });
  return choices;
}

export const firstAid = (reading: Reading): Choice[] =>
  reading.allies
    .filter(({ now }) => now.status === 'dying')
    .map((patient) => ({
      plan: 'aid',
      worth: aidWorth(reading, patient),
      command: { do: 'first-aid', by: reading.who.id, target: patient.id, treatment: 'stabilize' },
    }));
