import { has } from '../../engine/features/hooks.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, everyoneIn, isSecret, maybeCombatant, type World } from '../../engine/world.ts';
import { overlap, type Space, spaceAt } from '../../geometry/grid.ts';
import { type Cloud, FEET_PER_SQUARE, type Id, LIMITS, type Square, type Stated } from '../../model/index.ts';
import { areRivals, isChaseScene } from '../chase/record.ts';
import { beamOf } from '../sight/light.ts';
import type { Battlefield } from './battlefield.ts';
import { holds } from './cover.ts';
import { areAllies, bodiesIn, cloudsAround, moverOf, occupantsOf, sceneOf, spaceOf } from './scene.ts';

export const DEFAULT_RANGE = 30;

const pairOf = (who: Combatant, other: Combatant): Stated => who.now.statedTo?.[other.id] ?? {};

/** In a race, friends can be on different sides. */
const standTogether = (who: Combatant, other: Combatant): boolean =>
  areAllies(who, other) && !(isChaseScene(who.world, who.now.scene) && areRivals(who, other));

/** The range between them is the GM's word on one of the two, and not the scene's usual one. */
export function isStatedRange(who: Combatant, other: Combatant): boolean {
  const [one, two] = [moverOf(who), moverOf(other)];
  return one === two || [pairOf(one, two), one.now.stated, two.now.stated].some((said) => said?.feet !== undefined);
}

/** What was said of the pair; or else the farther that either stands from the other side. Allies stand together. */
export function statedFeet(who: Combatant, other: Combatant): number {
  const [one, two] = [moverOf(who), moverOf(other)];
  if (one === two) return 0;
  const usual = sceneOf(one).mapless?.feet ?? DEFAULT_RANGE;
  const own = [one, two].map(({ now }) => now.stated?.feet);
  const [first = usual, second = usual] = own;
  if (standTogether(one, two)) return pairOf(one, two).feet ?? Math.max(FEET_PER_SQUARE, Math.abs(first - second));
  const given = own.filter((feet) => feet !== undefined);
  return pairOf(one, two).feet ?? (given.length > 0 ? Math.max(...given) : usual);
}

/** Its cover against one creature. What it has against everyone is no use against someone next to it. */
export function statedCover(who: Combatant, against: Combatant): Required<Pick<Stated, 'cover'>> & Pick<Stated, 'av'> {
  const pair = pairOf(who, against);
  const { cover = 'none', av } =
    pair.cover || statedFeet(who, against) <= FEET_PER_SQUARE ? pair : (who.now.stated ?? {});
  return { cover, av };
}

export function stateToward(play: Play, who: Combatant, other: Combatant, stated: Stated): void {
  play.change(who, (it) =>
    Object.assign(it, { statedTo: { ...it.statedTo, [other.id]: { ...pairOf(who, other), ...stated } } }),
  );
}

export function stateFeet(play: Play, who: Combatant, other: Combatant, feet: number): void {
  const [one, two] = [moverOf(who), moverOf(other)];
  const within = Math.min(feet, LIMITS.rangeInFeet);
  stateToward(play, one, two, { feet: within });
  stateToward(play, two, one, { feet: within });
}

/** Forgets what was said between two creatures, or with no `other` all that was said of one. */
export function forgetStated(play: Play, who: Combatant, other?: Combatant): void {
  for (const each of other ? [other] : everyoneIn(play, who.now.scene)) {
    play.change(who, (it) => delete it.statedTo?.[each.id]);
    play.change(each, (it) => delete it.statedTo?.[who.id]);
  }
  if (!other) play.change(who, (it) => delete it.stated);
}

/** A square stands for whoever's token lies on it. */
const whoIsAt = (world: World, scene: Id, place: Space): Combatant | undefined =>
  maybeCombatant(world, place.of) ?? occupantsOf(world, scene, place).find((who) => !isSecret(who));

/** Whoever is at that square, and all who are said to be within so many feet of them. */
export function statedAround(world: World, scene: Id, centre: Square, feet: number): Combatant[] {
  const [middle] = everyoneIn(world, scene).filter((who) => overlap(spaceOf(who), spaceAt(centre)));
  // A chase is strung out, so an area there takes in nobody but its target unless they are named.
  const reach = isChaseScene(world, scene) ? 0 : feet;
  return middle ? bodiesIn(world, scene).filter((who) => statedFeet(middle, who) <= reach) : [];
}

function isUnder(viewer: Combatant, kind: Cloud['is'], place: Space): boolean {
  const { world, now } = viewer;
  const who = whoIsAt(world, now.scene, place);
  return (
    !!who &&
    cloudsAround(viewer, kind).some(({ centre, radius }) =>
      statedAround(world, now.scene, centre, radius).includes(who),
    )
  );
}

function coverAt(viewer: Combatant, place: Space): ReturnType<typeof statedCover> {
  const who = whoIsAt(viewer.world, viewer.now.scene, place);
  return who ? statedCover(who, viewer) : { cover: 'none' };
}

export const asStated: Battlefield = {
  feet(who, to) {
    const other = whoIsAt(who.world, who.now.scene, to);
    return other ? statedFeet(who, other) : (sceneOf(who).mapless?.feet ?? DEFAULT_RANGE);
  },

  isWalledOff: (who, to) => coverAt(who, to).cover === 'total',

  isInSight: (viewer, place) =>
    coverAt(viewer, place).cover !== 'total' &&
    ![place, spaceOf(viewer)].some((space) => isUnder(viewer, 'smoke', space)),

  isInTheOpen: (viewer, place) => ['none', 'half'].includes(coverAt(viewer, place).cover),

  light(viewer, place) {
    const isShoneOn = (holder: Combatant): boolean =>
      beamOf(holder) > 0 && asStated.feet(holder, place) <= beamOf(holder);
    return isUnder(viewer, 'light', place) || everyoneIn(viewer.world, viewer.now.scene).some(isShoneOn)
      ? 'good'
      : 'none';
  },

  cover({ attacker }, place) {
    const { cover, av } = coverAt(attacker, place);
    return [{ name: 'Stated cover', grade: cover, av, outline: [] }];
  },

  hasRest: ({ now }) => (now.stated?.cover ?? 'none') !== 'none',

  isCaught(who, { caught = [], dived = [], pv, radius }) {
    const { cover, av } = who.now.stated ?? {};
    // A blast goes off beside those who are named, so only fire from afar is stopped by their cover.
    const isBehindCover = radius === undefined && cover === 'total' && holds({ av }, pv);
    return caught.includes(who.id) && !isBehindCover && !(dived.includes(who.id) && has(who, 'prone'));
  },
};
