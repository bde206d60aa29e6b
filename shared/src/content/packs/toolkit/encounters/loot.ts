import { tell, words } from '../../../../engine/narration.ts';
import type { System } from '../../../../engine/packs.ts';
import type { Play } from '../../../../engine/play.ts';
import { type Combatant, everyoneIn, type World } from '../../../../engine/world.ts';
import { type CommandOf, type Item, listed } from '../../../../model/index.ts';
import { needsSystem } from '../../../../rules/desk/options.ts';
import { npcOf, setManner } from '../../../../rules/encounters/manner.ts';
import { isNatural, newGear } from '../../../../rules/gear/gear.ts';
import { type GmRules, unless } from '../../../../rules/rule.ts';
import { allNamedIn } from '../../../../rules/space/scene.ts';

export const loot: System = {
  id: 'loot-rolls',
  name: 'Loot',
  summary: 'Roll what the fallen carry, by CR. It lands on the map, to be picked up.',
};

/** The price levels that the book's rarities stand for. */
const [COMMON, UNCOMMON, RARE, VERY_RARE] = [1, 2, 3, 4];

interface Haul {
  coins: [least: number, most: number, metal: string];
  items: [percent: number, priceLevel: number][];
}

function haulAt(cr: number): Haul {
  if (cr < 2) return { coins: [1, 6, 'silver'], items: [[10, COMMON]] };
  if (cr < 5) return { coins: [1, 16, 'gold'], items: [[25, UNCOMMON]] };
  if (cr < 7)
    return {
      coins: [8, 30, 'gold'],
      items: [
        [50, UNCOMMON],
        [10, RARE],
      ],
    };
  if (cr < 9)
    return {
      coins: [15, 60, 'gold'],
      items: [
        [100, UNCOMMON],
        [20, RARE],
      ],
    };
  return {
    coins: [30, 120, 'gold'],
    items: [
      [100, RARE],
      [10, VERY_RARE],
    ],
  };
}

const rollOne = (play: Play, purpose: string, sides: number): number =>
  play.roll(undefined, purpose, sides).faces[0] ?? 1;

function itemAt(play: Play, level: number): Item[] {
  const stock = [...play.content.items.values()].filter((item) => item.priceLevel === level && !isNatural(item));
  return stock.splice(rollOne(play, 'which item', stock.length) - 1, 1);
}

function search(play: Play, who: Combatant, withCoins: boolean): void {
  const {
    coins: [least, most, metal],
    items,
  } = haulAt(npcOf(who).cr);
  const found = items.flatMap(([percent, level]) =>
    percent === 100 || rollOne(play, 'loot', 100) <= percent ? itemAt(play, level) : [],
  );
  const { scene, at } = who.now;
  for (const item of found) play.put('loot', { id: play.newId('loot'), scene, at, gear: newGear(item, []) });
  const coins = withCoins ? [`${least - 1 + rollOne(play, 'coins', most - least + 1)} in ${metal}`] : [];
  setManner(play, who, { looted: true });
  tell(play, words`Found on ${who}: ${listed([...found.map(({ name }) => name), ...coins]) || 'nothing of worth'}.`);
}

const bodiesFor = (world: World, { scene, creatures }: CommandOf<'roll-loot'>): Combatant[] =>
  creatures
    ? allNamedIn(world, scene, creatures)
    : everyoneIn(world, scene, ({ side, status }) => side === 'foes' && status !== 'up').filter(
        ({ sheet }) => sheet.is === 'npc' && !sheet.looted,
      );

export const lootRules: GmRules<'roll-loot'> = {
  'roll-loot': {
    check(world, command) {
      const bodies = bodiesFor(world, command);
      const bare = bodies.find((who) => npcOf(who).looted);
      return (
        needsSystem(world, loot.id) ??
        unless(bodies.length > 0, 'No fallen foe here is left to search.') ??
        (bare && `${bare.name} has been searched already.`)
      );
    },
    run(play, command) {
      for (const who of bodiesFor(play, command)) search(play, who, !!command.coins);
    },
  },
};
