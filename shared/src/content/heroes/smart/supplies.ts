/** Plans that come up with equipment. */

import type { Activation, Menu } from '../../../engine/features/activation.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import type { Id } from '../../../model/index.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { isNatural, newGear, overloaded, wield } from '../../../rules/gear/gear.ts';
import { effect } from '../define.ts';
import { atTier, forDays, plan, untilTheHour } from './plans.ts';

/** For an NPC, or a hero whose sheet gives none. */
const USUAL_WEALTH = 2;
const HIGHEST_WEALTH = 6;
/** What is bulkier than this travels in a car. */
const PORTABLE_BULK = 8;

const wealthOf = ({ sheet }: Combatant): number => (sheet.is === 'hero' ? sheet.wealth : undefined) ?? USUAL_WEALTH;

function goods({ world }: Combatant, wealth: number, count: number, mostBulk = Number.POSITIVE_INFINITY): Menu {
  const options = [...world.content.items.values()]
    .filter(
      (item) =>
        item.priceLevel !== undefined && item.priceLevel <= wealth && (item.bulk ?? 0) <= mostBulk && !isNatural(item),
    )
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ id, name, priceLevel }) => ({ id, label: name, detail: `Price level ${priceLevel}`, repeats: true }));
  return {
    label: `Equipment up to price level ${wealth}`,
    count,
    options: [
      { id: 'something-else', label: 'Something else', detail: 'Say what, and the GM rules on it' },
      ...options,
    ],
  };
}

function supply(play: Play, who: Combatant, choices: readonly Id[], isWielded: boolean): void {
  for (const [index, item] of choices.flatMap((id) => play.content.items.get(id) ?? []).entries()) {
    const gear = newGear(item, who.now.gear);
    play.change(who, (it) => it.gear.push(gear));
    if (!isWielded || index > 0 || (item.is === 'armor' && item.kind === 'armor')) continue;
    // Producing it is the plan's doing, and leaves the turn's free draw alone.
    const { draw } = who.now.spent;
    wield(play, who, { gear, item });
    play.change(who, (it) => Object.assign(it.spent, { draw }));
  }
}

export const theRightTool = plan(
  'The Right Tool',
  'Free: produce a piece of equipment that you can afford, loaded and in hand. One more at each odd level, and dearer ones at levels 5 and 9.',
  {
    enact: ({ self, level }) => ({
      cost: 'free',
      menus: [
        goods(self, wealthOf(self) + atTier(level, [0, 0, 1, 1, 2]), atTier(level, [1, 2, 3, 4, 5]), PORTABLE_BULK),
      ],
      asks: 'If it is something else, what is it?',
      check: ({ choices }) => overloaded(self, choices.length),
      run: ({ play, choices }) => supply(play, self, choices, true),
    }),
  },
);

const purchase = (self: Combatant, wealth: number): Activation => ({
  cost: 'free',
  menus: [goods(self, wealth, 1)],
  asks: 'If it is something else, what is it?',
  check: ({ choices }) => overloaded(self, choices.length),
  run({ play, choices }) {
    tell(play, words`${self} pays as if at Wealth Level ${wealth}.`);
    supply(play, self, choices, false);
  },
});

const openCredit = effect(
  'Open Credit',
  'For 24 hours, buys at the Wealth Level of Cha-Ching without spending Genius.',
  {
    ...untilTheHour,
    useFor: ({ self, effect: held }) => purchase(self, Number(held?.note)),
  },
);

export const chaChing = plan(
  'Cha-Ching',
  'Buy one thing at Wealth Level 4, or one above your own. Level 3: 5, or two above. Level 5: for 24 hours. Level 7: 6. Until level 9, traceable goods draw the authorities after a week.',
  {
    brings: [openCredit],
    enact({ self, level }) {
      const step = atTier(level, [1, 2, 2, 3, 3]);
      const wealth = Math.min(HIGHEST_WEALTH, Math.max(3, wealthOf(self)) + step);
      const once = purchase(self, wealth);
      return {
        ...once,
        run(at) {
          once.run(at);
          if (level >= 5)
            addEffect(at.play, self, { feature: openCredit.id, note: `${wealth}`, ...forDays(at.play, 1) });
        },
      };
    },
  },
);
