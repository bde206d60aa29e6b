import type { Attack } from '../../../../engine/features/facts.ts';
import type { Bearer, Feature } from '../../../../engine/features/feature.ts';
import { disadvantage, fail, ignoring } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import { armorOf, type Combatant } from '../../../../engine/world.ts';
import { DAMAGE_TYPES, FLAWS, type Flaw, type Id, type Item } from '../../../../model/index.ts';
import { isOn } from '../../../../rules/desk/options.ts';
import { takeDamage } from '../../../../rules/harm/damage.ts';
import { perilsIn } from '../../../../rules/perils/catalogue.ts';
import { expose } from '../../../../rules/perils/exposure.ts';
import { ailmentOf } from '../../../../rules/perils/record.ts';
import { spansEnded } from './days.ts';
import { bears, destroy, pickOn, property, rework, type Thing, thingsWith, withoutRider, withRider } from './stash.ts';
import { makeOf } from './worth.ts';

const flawId = (flaw: Flaw): Id => `item-${flaw}`;
export const hasFlaw = (item: Item, flaw: Flaw): boolean => bears(item, flawId(flaw));
const WELL_MADE = 'mod-well-made';
export const PERSONALIZED = 'personalized';

const isWornBy = (who: Combatant, flaw: Flaw): boolean => !!armorOf(who)?.riders?.includes(flawId(flaw));

function shatter({ play, self, feature, attack }: Bearer & { play: Play; attack: Attack }): void {
  const weapon = thingsWith(self, feature.id).find(({ at }) => at.in === 'gear' && at.id === attack.gear.id);
  if (weapon) destroy(play, self, weapon);
}

function crumble({ play, self, feature }: Bearer & { play: Play }): undefined {
  for (const thing of thingsWith(self, feature.id))
    if (thing.inUse && thing.item.is === 'armor') destroy(play, self, thing);
}

const flaw = (id: Flaw, name: string, summary: string, behaviour: Partial<Feature> = {}): Feature =>
  property(name, summary, { id: flawId(id), ...behaviour });

export const flaws: Feature[] = [
  flaw('broken', 'Broken', 'It is of no use until it is repaired in full.', {
    restrict: ({ attack: { weapon } }) => hasFlaw(weapon, 'broken') && `The ${weapon.name} is broken. Repair it first.`,
    save: ({ self, ability }) => !ability && isWornBy(self, 'broken') && fail(),
  }),
  flaw(
    'conspicuous',
    'Conspicuous',
    'Disadvantage on Stealth while it is worn or drawn. Poor light does not protect its wearer.',
    {
      lentWhile: 'held',
      check: ({ skill }) => skill === 'stealth' && disadvantage(),
      attacked: ({ self }) => isWornBy(self, 'conspicuous') && ignoring('poor-visibility'),
    },
  ),
  flaw('harmful', 'Harmful', 'Whoever has it takes 1 damage as each day ends.', {
    lentWhile: 'carried',
    onTimePassed({ play, self, feature, minutes }) {
      const amount = spansEnded(play, minutes);
      for (const { item } of amount > 0 ? thingsWith(self, feature.id) : []) {
        const type =
          DAMAGE_TYPES.find((one) => one === pickOn(item, feature.id)) ??
          (isOn(play, 'nuclear-world') ? 'radiation' : 'slashing');
        tell(play, words`The ${item.name} hurts ${self}.`);
        takeDamage(play, self, { parts: [{ amount, type }] });
      }
    },
  }),
  flaw('heavy', 'Overweight', 'Its bulk is half as much again.'),
  flaw('infectious', 'Infectious', 'Whoever has it saves against its disease as each day ends.', {
    lentWhile: 'carried',
    onTimePassed({ play, self, feature, minutes }) {
      for (const { item } of thingsWith(self, feature.id)) {
        const id = pickOn(item, feature.id) ?? (isOn(play, 'zombie-world') ? 'zombie-virus' : 'plague');
        const disease = perilsIn(play).find((peril) => peril.id === id);
        for (let days = spansEnded(play, minutes); disease && days > 0 && !ailmentOf(self, id); days--)
          expose(play, self, disease);
      }
    },
  }),
  flaw('ruined', 'Ruined', 'It lasts for one attack, made with it or against it.', {
    lentWhile: 'held',
    onHit: shatter,
    onMiss: shatter,
    onAttackEnd: (at) => void shatter(at),
    onDamaged: (at) => at.damage.attack && crumble(at),
    watches: { onAttackEnd: (at) => at.attack.target === at.self && crumble(at) },
  }),
];

export const hitPointsOf = (item: Item): number => Math.max(1, Math.ceil(makeOf(item).cost));

/** Half as much again, and back, with nothing lost to rounding. */
export const weighed = <T extends Item>(item: T, times: number): T => ({
  ...item,
  bulk: Math.round((item.bulk ?? 0) * times * 100) / 100,
});

/** A broken thing keeps its flaws and its standing, and sets aside all that it did. */
function broken(item: Item): Item {
  const stays = (id: Id): boolean => id.startsWith(PERSONALIZED) || FLAWS.some((one) => flawId(one) === id);
  const { riders = [], work } = item;
  const idle = { riders: riders.filter((id) => !stays(id)), ...(item.is === 'armor' && { av: item.av }) };
  const wear = Math.max(work?.wear ?? 0, Math.ceil(hitPointsOf(item) / 2));
  return {
    ...item,
    ...(item.is === 'armor' && { av: 0 }),
    riders: riders.filter(stays),
    work: { ...work, wear, idle },
  };
}

function whole(item: Item): Item {
  const { idle, wear: _, ...work } = item.work ?? {};
  return {
    ...item,
    ...(item.is === 'armor' && { av: idle?.av ?? item.av }),
    riders: [...(item.riders ?? []), ...(idle?.riders ?? [])],
    work,
  };
}

export function withFlaw(item: Item, which: Flaw, pick?: Id): Item {
  if (hasFlaw(item, which)) return item;
  const changed = which === 'broken' ? broken(item) : which === 'heavy' ? weighed(item, 1.5) : item;
  return withRider(changed, flawId(which), pick);
}

export function withoutFlaw(item: Item, which: Flaw): Item {
  if (!hasFlaw(item, which)) return item;
  return withoutRider(
    which === 'broken' ? whole(item) : which === 'heavy' ? weighed(item, 1 / 1.5) : item,
    flawId(which),
  );
}

/** Weather and the years. At 0 hit points it is Broken. */
export function wearDown(play: Play, holder: Combatant, thing: Thing, amount: number): void {
  const { item } = thing;
  if (bears(item, WELL_MADE) || hasFlaw(item, 'broken')) return;
  const wear = Math.min(hitPointsOf(item), (item.work?.wear ?? 0) + amount);
  const worn = { ...item, work: { ...item.work, wear } };
  const breaks = wear === hitPointsOf(item);
  rework(play, thing, breaks ? withFlaw(worn, 'broken') : worn);
  if (breaks) tell(play, words`${holder}’s ${item.name} breaks.`);
}
