/** What a Wily monster pulls its gambits with. */
import { type Combatant, statBlockOf } from '../../../../engine/world.ts';
import { idOf } from '../../../../model/index.ts';
import { type Details, type Trait, trait } from '../../../npcs/traits/define.ts';

/** One for each tier. The catalogue has few of the book's gambits, so its button spends a slot on any other. */
export const SLOTS = ['1–3', '4–6', '7–9'].map((levels) =>
  trait(
    `Gambits ${levels}`,
    `Three a day of levels ${levels}. The DC is its passive Perception. The GM rules on any without a button.`,
    {
      automated: false,
      uses: { count: 3, per: 'long-rest' },
      use: { cost: 'action', asks: 'Which gambit?', run: () => undefined },
    },
  ),
);

export const gambitDc = (who: Combatant): number => statBlockOf(who)?.passivePerception ?? 10;

/** A trick is of level 0, and takes no slot. */
export const gambit = (name: string, level: number, summary: string, details: Details): Trait =>
  trait(name, summary, { id: idOf(`Gambit ${name}`), spends: SLOTS[Math.ceil(level / 3) - 1], ...details });
