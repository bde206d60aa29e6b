import { has, knacksOf, trigger } from '../../engine/features/hooks.ts';
import type { Knacks } from '../../engine/features/knacks.ts';
import { tell, tellAsSeen, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { keyOf } from '../../geometry/grid.ts';
import { pathOf, type Route } from '../../geometry/routes.ts';
import type { Hazard, Id, Question, Square } from '../../model/index.ts';
import { earn } from '../chase/points.ts';
import { isChaseScene, isRunning } from '../chase/record.ts';
import { addEffect, isImmuneTo, removeEffects } from '../creatures/effects.ts';
import { speedIn } from '../creatures/stats.ts';
import type { Budget } from '../movement/budget.ts';
import { ownRoutes } from '../movement/footing.ts';
import { usualMode } from '../movement/modes.ts';
import { walk } from '../movement/walking.ts';
import { given } from '../rule.ts';
import { hasNoMap } from '../space/battlefield.ts';
import { spaceOf } from '../space/scene.ts';
import { cannot, spend } from '../turns/economy.ts';
import { exposedTo, isExposed } from './hazards.ts';

export const DIVE = 'dive-for-cover';

/** An ordinary dive does without the styles that are a choice. */
const diveStyles = (who: Combatant, isOrdinary: boolean): NonNullable<Knacks['dives']>[] =>
  knacksOf(who, 'dives').filter(({ wearing }) => !(isOrdinary && wearing));

const wornInDive = (who: Combatant, isOrdinary = false): Id[] =>
  diveStyles(who, isOrdinary).flatMap(({ wearing }) => wearing ?? []);

export function diveBudget(who: Combatant, isOrdinary = false): Budget {
  const limits = diveStyles(who, isOrdinary).flatMap(({ feet }) => feet ?? []);
  const speed = speedIn(who, usualMode(who));
  return { feet: limits.length > 0 && speed > 0 ? Math.max(...limits) : Math.floor(speed / 2), diagonals: 0 };
}

export const divesFlat = (who: Combatant, isOrdinary: boolean): boolean =>
  !isRunning(who) && !isImmuneTo(who, 'prone') && !diveStyles(who, isOrdinary).some(({ staysUp }) => staysUp);

function diveOptions(who: Combatant): Question['options'] {
  const styles = wornInDive(who).map((id) => ({ id, label: who.world.content.features.get(id)?.name ?? id }));
  return styles.length > 0 ? [...styles, { id: DIVE, label: 'Ordinary dive' }] : undefined;
}

export interface Dive extends Route {
  /** Lying there, it is out of the area or behind shelter. */
  safe: boolean;
}

/** Everywhere that it can dive to, nearest first, and so starting with where it is. */
export function divesFor(who: Combatant, hazard: Hazard, isOrdinary = false): Map<string, Dive> {
  const isSafe = (at: Square): boolean =>
    hasNoMap(who) ||
    !isExposed(who.world, who.now.scene, hazard, { ...spaceOf(who), at, prone: divesFlat(who, isOrdinary) });
  return new Map(
    [...ownRoutes(who, diveBudget(who, isOrdinary)).values()].map((route) => [
      keyOf(route.to),
      { ...route, safe: isSafe(route.to) },
    ]),
  );
}

/** Asks everyone in danger at once. Gives those who are still exposed afterwards. */
export function offerDives(
  play: Play,
  scene: Id,
  hazard: Hazard,
  stakes: string[],
  spared?: Combatant | Combatant[],
  pinned?: Combatant,
  source = Array.isArray(spared) ? undefined : spared,
): Combatant[] {
  const escaped = new Set([spared].flat());
  const inDanger = (): Combatant[] => exposedTo(play, scene, hazard).filter((who) => !escaped.has(who));
  const able = inDanger().filter((who) => who !== pinned && !cannot(who, 'reaction', DIVE));
  const lines = [
    isChaseScene(play, scene)
      ? 'Get clear without falling Prone. It costs your side a chase point.'
      : hazard.caught
        ? 'Get clear, then fall Prone.'
        : 'Move up to half your speed, then fall Prone.',
    ...stakes,
  ];
  const answers = play.ask({
    title: 'Dive for Cover',
    lines,
    hazard,
    asked: able.map((who) => ({
      who,
      offer: DIVE,
      ...given({ options: diveOptions(who) }),
      takesUnasked: () => [...divesFor(who, hazard).values()].some(({ safe }) => safe),
    })),
  });
  const dives = able.flatMap((who, index) => (answers[index]?.take ? [{ who, ...answers[index] }] : []));
  // They all dive at the same moment, so none of them has a reaction left for another's dive.
  for (const { who } of dives) spend(play, who, 'reaction');
  for (const { who, path, with: style } of dives) {
    const isOrdinary = style === DIVE;
    const nearestSafe = path ? undefined : [...divesFor(who, hazard, isOrdinary).values()].find(({ safe }) => safe);
    const [wasKnown, worn, isFlat] = [play.knows(who), wornInDive(who, isOrdinary), divesFlat(who, isOrdinary)];
    for (const feature of worn) addEffect(play, who, { feature });
    const feet = walk(play, who, path ?? (nearestSafe ? pathOf(nearestSafe) : []), diveBudget(who, isOrdinary));
    removeEffects(play, who, ({ feature }) => worn.includes(feature));
    // With no map, whoever can move at all gets clear.
    if (hazard.caught && diveBudget(who).feet > 0) escaped.add(who);
    if (isFlat && !has(who, 'prone')) addEffect(play, who, { feature: 'prone' });
    const how = feet ? `dives ${feet} ft` : escaped.has(who) ? 'dives clear' : isFlat ? 'drops flat' : 'ducks';
    const whole = words`${who} ${how}, and is ${inDanger().includes(who) ? 'still in danger' : 'safe'}.`;
    if (wasKnown === play.knows(who)) tell(play, whole);
    else tellAsSeen(play, whole, words`${who} dives ${wasKnown ? 'out of sight' : 'into view'}.`);
    if (isRunning(who)) earn(play, who, -1, words`${who} dives for cover`);
    if (source) trigger(play, source, 'onDivedFrom', { who });
  }
  return inDanger();
}
