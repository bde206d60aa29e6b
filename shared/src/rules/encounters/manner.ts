import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, creaturesOf, required, statBlockOf } from '../../engine/world.ts';
import type { NpcSheet, Sheet, StatBlock } from '../../model/index.ts';
import { maxHpOf } from '../creatures/stats.ts';
import { given } from '../rule.ts';

export type Manner = Omit<NpcSheet, 'id' | 'is' | 'npc' | 'custom' | 'hitDice'>;

/** Its stat block, with what the GM has said of this one NPC laid over it. */
export function npcOf(who: Combatant): StatBlock & Manner {
  const block = required(statBlockOf(who), `${who.name} is not an NPC.`);
  return { ...block, ...(who.sheet as Manner), id: block.id };
}

/** Whoever plays an NPC gets its figures, which its tier is one of, and nothing of what the GM has in mind for it. */
export function withoutManner(sheet: Sheet): Sheet {
  if (sheet.is !== 'npc') return sheet;
  const { id, is, npc, custom, hitDice, tier } = sheet;
  return { id, is, npc, ...given({ custom, hitDice, tier }) };
}

export function setManner(play: Play, who: Combatant, manner: Manner): void {
  play.put('sheets', given({ ...who.sheet, ...manner }) as NpcSheet);
}

/** Makes a change that may move hit point maximums, and leaves everyone as hurt as they were. */
export function keepingHealth(play: Play, change: () => void): void {
  const before = creaturesOf(play).map(({ id }) => ({ who: combatant(play, id), most: maxHpOf(combatant(play, id)) }));
  change();
  for (const { who, most } of before)
    if (most > 0 && maxHpOf(who) !== most)
      play.change(who, (it) => Object.assign(it, { hp: Math.ceil((it.hp * maxHpOf(who)) / most) }));
}
