import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import { type Combatant, combatant, required, type World } from '../../../../engine/world.ts';
import {
  type CommandOf,
  DAMAGE_TYPES,
  type Id,
  type Item,
  MOST_SPARES,
  RAW_MATERIALS,
  titleOf,
} from '../../../../model/index.ts';
import { needsSystem } from '../../../../rules/desk/options.ts';
import { freeGearId, overloaded } from '../../../../rules/gear/gear.ts';
import { itemToGive } from '../../../../rules/gm/copies.ts';
import { endAilment } from '../../../../rules/perils/course.ts';
import { expose } from '../../../../rules/perils/exposure.ts';
import { type CreatureRules, type GmRules, type Refusal, unless } from '../../../../rules/rule.ts';
import { definePeril, span } from '../../../perils/define.ts';
import { BUNDLES } from './bundles.ts';
import { comfortable, forADay, wellFed } from './comforts.ts';
import { labelOf } from './finds.ts';
import { hasFlaw, withFlaw, withoutFlaw } from './flaws.ts';
import { BOXED_ROUNDS } from './gear.ts';
import { isPersonal, personalRider } from './personal.ts';
import { cannotWork, scavenging } from './shifts.ts';
import {
  addUnits,
  putInStash,
  remove,
  rework,
  shortOf,
  stashIsFull,
  stashOf,
  stockStash,
  type Thing,
  thingAmong,
  thingAt,
  thingsAtHand,
  thingsOn,
  thingsStashed,
  unitsOf,
  withoutRider,
  withRider,
} from './stash.ts';

export const badStomach = definePeril('poison')('Bad Stomach', {
  trigger: { text: 'Food from before the fall, or unfiltered water.' },
  effect: {
    save: { ability: 'con', dc: 10, success: 'avoids' },
    stages: [{ after: span(12, 'hour'), symptoms: { text: 'Cramps and sweats.', conditions: ['sickened'] } }],
  },
  resolution: { lasts: span(36, 'hour') },
});

interface Use {
  verb: string;
  /** How many more things it leaves in the stash. */
  room?: number;
  run(play: Play, who: Combatant): void;
}

const eating = (after?: Use['run']): Use => ({
  verb: 'Eat',
  run(play, who) {
    endAilment(play, who, 'hunger');
    after?.(play, who);
  },
});

const FRESH = eating((play, who) => forADay(play, who, wellFed));
const DRINK: Use = { verb: 'Drink', run: (play, who) => endAilment(play, who, 'thirst') };
/** Less than half a gallon does not end Thirst. */
const SIP: Use = { verb: 'Drink', run: (play, who) => tell(play, words`It is less than ${who} needs for a day.`) };

const USES = new Map<Id, Use>([
  ['waste-fresh-food', FRESH],
  ['waste-preserved-food', eating()],
  ['waste-old-food', eating((play, who) => expose(play, who, badStomach))],
  ['waste-jug-of-water', DRINK],
  ['waste-canteen-of-water', SIP],
  ['waste-bottle-of-water', SIP],
  ['waste-soap', { verb: 'Wash with', run: (play, who) => forADay(play, who, comfortable) }],
  ['waste-battery-pack', { verb: 'Unpack', run: (play) => addUnits(play, 'batteries', 1) }],
  ...BUNDLES.map(({ id, things, materials }): [Id, Use] => [
    id,
    {
      verb: 'Unpack',
      room: things.length,
      run(play) {
        for (const thing of things) stockStash(play, itemToGive(play, thing).item);
        for (const material of RAW_MATERIALS) if (materials[material]) addUnits(play, material, materials[material]);
      },
    },
  ]),
  ...[...BOXED_ROUNDS].map(([id, { ammo, rounds }]): [Id, Use] => [
    id,
    {
      verb: 'Unpack',
      run: (play, who) =>
        play.change(who, (it) =>
          Object.assign(it, {
            spares: { ...it.spares, [ammo]: Math.min(MOST_SPARES, (it.spares?.[ammo] ?? 0) + rounds) },
          }),
        ),
    },
  ]),
]);

export const verbFor = ({ id }: Item): string | undefined => USES.get(id)?.verb;

const useOf = ({ id, name }: Item): Use => required(USES.get(id), `The ${name} is not something to use up.`);

const hasFilter = (who: Combatant): boolean =>
  thingsAtHand(who).some(({ item }) => item.id === 'waste-water-filter' && !hasFlaw(item, 'broken'));

type Marking = CommandOf<'mark-item'>;

const marked = (world: World, { thing, owner }: Marking): Thing =>
  thingAmong(owner ? thingsOn(combatant(world, owner)) : thingsStashed(world), thing);

function badPick({ content }: World, { mark, pick }: Marking): Refusal {
  if (!pick) return undefined;
  if (mark === 'harmful')
    return unless(
      DAMAGE_TYPES.some((type) => type === pick),
      'There is no such type of damage.',
    );
  return unless(
    mark === 'infectious' && content.perils.get(pick)?.kind === 'disease',
    'Only an Infectious item has a disease, and it is one from the catalogue.',
  );
}

export const storeRules: CreatureRules<'stash' | 'unstash' | 'consume'> &
  GmRules<'set-material' | 'stock-stash' | 'mark-item'> = {
  stash: {
    check: (who, { gear: id }) => cannotWork(who) ?? stashIsFull(who.world) ?? void thingAt(who, { in: 'gear', id }),
    run(play, who, { gear: id }) {
      const thing = thingAt(who, { in: 'gear', id });
      for (const gear of who.now.gear.filter((one) => one.id === id)) putInStash(play, gear);
      remove(play, thing);
      tell(play, words`${who} puts the ${labelOf(thing.item)} in the stash.`);
    },
  },

  unstash: {
    check: (who, { gear: id }) => cannotWork(who) ?? overloaded(who) ?? void thingAt(who, { in: 'stash', id }),
    run(play, who, { gear: id }) {
      const thing = thingAt(who, { in: 'stash', id });
      for (const gear of stashOf(play).gear.filter((one) => one.id === id))
        play.change(who, (it) => it.gear.push({ ...gear, id: freeGearId(gear.item, it.gear) }));
      remove(play, thing);
      tell(play, words`${who} takes the ${labelOf(thing.item)} from the stash.`);
    },
  },

  consume: {
    check(who, { what }) {
      if (typeof what === 'string') return cannotWork(who) ?? shortOf(who.world, what, 1);
      const { item } = thingAt(who, what);
      const { room } = useOf(item);
      return (
        cannotWork(who) ??
        unless(!hasFlaw(item, 'broken'), 'It is spoiled.') ??
        (room ? stashIsFull(who.world, room) : undefined) ??
        (BOXED_ROUNDS.has(item.id) ? needsSystem(who.world, 'full-ammunition-tracking') : undefined)
      );
    },
    run(play, who, { what }) {
      if (typeof what === 'string') {
        addUnits(play, what, -1);
        tell(play, words`${who} has a day’s ${what}. The party has ${unitsOf(play, what)} left.`);
        (what === 'food' ? FRESH : DRINK).run(play, who);
        if (what === 'water' && !hasFilter(who)) expose(play, who, badStomach);
        return;
      }
      const thing = thingAt(who, what);
      tell(play, words`${who} uses up the ${thing.item.name}.`);
      remove(play, thing);
      useOf(thing.item).run(play, who);
    },
  },

  'set-material': {
    check: (world) => needsSystem(world, scavenging.id),
    run(play, { material, units }) {
      addUnits(play, material, units - unitsOf(play, material));
      tell(play, words`The party now has ${units} ${material}.`);
    },
  },

  'stock-stash': {
    check: (world, { item }) => needsSystem(world, scavenging.id) ?? stashIsFull(world) ?? void itemToGive(world, item),
    run(play, { item: id }) {
      const { item } = itemToGive(play, id);
      stockStash(play, item);
      tell(play, words`The GM puts the ${item.name} in the stash.`);
    },
  },

  'mark-item': {
    check(world, command) {
      const { item } = marked(world, command);
      return (
        needsSystem(world, scavenging.id) ??
        unless(item.is !== 'explosive' || command.mark === 'lost', 'An explosive takes no condition and no mod.') ??
        badPick(world, command)
      );
    },
    run(play, command) {
      const { mark, on, pick } = command;
      const thing = marked(play, command);
      const { item, holder } = thing;
      if (mark === 'lost') remove(play, thing);
      else if (mark !== 'personalized')
        rework(play, thing, on ? withFlaw(withoutFlaw(item, mark), mark, pick) : withoutFlaw(item, mark));
      else if (on !== isPersonal(item)) rework(play, thing, (on ? withRider : withoutRider)(item, personalRider(item)));
      tell(
        play,
        words`${holder ? words`${holder}’s` : 'The stash’s'} ${item.name} is ${on || mark === 'lost' ? 'now' : 'no longer'} ${titleOf(mark)}.`,
      );
    },
  },
};
