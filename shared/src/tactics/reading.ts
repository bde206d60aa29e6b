import { has, hasKnack } from '../engine/features/hooks.ts';
import type { Combatant } from '../engine/world.ts';
import type { Space } from '../geometry/grid.ts';
import type { Stance } from '../geometry/lines-of-fire.ts';
import type { Terrain } from '../geometry/terrain.ts';
import { type CreatureCommand, HEALTH_BANDS, type Id, type Measure } from '../model/index.ts';
import { isRunning, rivalsOf } from '../rules/chase/record.ts';
import { seesPlace } from '../rules/sight/sight.ts';
import { hasNoMap } from '../rules/space/battlefield.ts';
import { areAllies, livingIn, measureOf, spaceOf, stanceOf, terrainAround } from '../rules/space/scene.ts';
import { isFighting } from '../rules/turns/encounter.ts';
import { type Matchup, punchOf } from './matchups.ts';
import { type Temper, temperOf } from './roles.ts';
import type { Tactician } from './tactician.ts';

export const PLANS = ['attack', 'throw', 'suppress', 'feature', 'aid', 'stay', 'advance', 'defend'] as const;
export type PlanKind = (typeof PLANS)[number];

/** What the GM has asked for, in place of whatever is best. */
export interface Wishes {
  plan?: PlanKind;
  target?: Id;
}

/** One command of a turn. `purpose` finishes the sentence that describes a move. */
export interface Deed {
  command: CreatureCommand;
  purpose?: string;
}

/** Something that a creature could do now, and what it is worth in hit points. */
export interface Choice extends Deed {
  plan?: PlanKind;
  worth: number;
  /** A last look that is too slow to give every choice. */
  isSound?(): boolean;
}

/** An opponent that a creature knows of. */
export interface Foe {
  who: Combatant;
  space: Space;
  /** To the nearest quarter, which is all that can be told by looking. */
  hp: number;
  speed: number;
  /** How much a point of damage to it is worth: more if it is dangerous, and more if it is nearly down. */
  priority: number;
  /** The creature's attacks on it, and its own on the creature. */
  attacks: Matchup[];
  threats: Matchup[];
}

/** The fight as one creature makes it out. Nothing else in planning looks at its opponents. */
export interface Reading {
  tactician: Tactician;
  who: Combatant;
  wishes: Wishes;
  temper: Temper;
  /** Missing where there is no map. */
  terrain?: Terrain;
  measure: Measure;
  foes: Foe[];
  /** Those that it may attack: all its foes, or the one that the GM has picked. */
  targets: Foe[];
  /** The fallen among them. */
  allies: Combatant[];
}

/** One who flees is still somebody's quarry in a chase. */
export const isActive = (who: Combatant): boolean =>
  who.now.status === 'up' && !has(who, 'unconscious') && (!hasKnack(who, 'quits') || isRunning(who));

/** It is in sight of the creature or of a friend, has just been heard to attack, or was seen to leave. */
function isKnownTo({ survey }: Tactician, who: Combatant, friends: readonly Combatant[], other: Combatant): boolean {
  const { hidden, spent } = other.now;
  if (hidden || spent.attacks.length > 0) return !hidden;
  const terrain = hasNoMap(who) ? undefined : terrainAround(who);
  const isSeen = (viewer: Combatant, place: Stance): boolean =>
    (!terrain || survey.line(terrain, spaceOf(viewer), place).isOpen) && seesPlace(viewer, place);
  const stance = stanceOf(other);
  return (
    isSeen(who, stance) ||
    friends.some((friend) => isSeen(friend, stance)) ||
    spent.trail.some((at) => isSeen(who, { at, span: stance.span, prone: false }))
  );
}

const opponentsAmong = (who: Combatant, all: readonly Combatant[]): Combatant[] =>
  (isRunning(who) ? rivalsOf(who) : all.filter((other) => !areAllies(who, other))).filter(isActive);

/** Every opponent that is still in the fight, known to it or not. */
export const opponentsLeft = (who: Combatant): Combatant[] =>
  opponentsAmong(who, livingIn(who.world, who.now.scene)).filter(isFighting);

function foeOf({ matchups }: Tactician, who: Combatant, other: Combatant, { bloodlust }: Temper): Foe {
  const { maxHp, speed, canAct } = matchups.profileOf(other);
  const hp = Math.max(1, (Math.ceil((other.now.hp / maxHp) * HEALTH_BANDS) / HEALTH_BANDS) * maxHp);
  const threats = canAct ? matchups.between(other, who).filter(({ isRestricted }) => !isRestricted) : [];
  const danger = threats[0] ? punchOf(threats[0]) : 0;
  const priority = 1 + Math.min(1.5, danger / hp) + (bloodlust * (1 - hp / maxHp)) / 2;
  return { who: other, space: spaceOf(other), hp, speed, priority, attacks: matchups.between(who, other), threats };
}

/** `noticed` gathers those that it has come to know of in this turn, since ducking out of sight does not make it forget. */
export function readFight(tactician: Tactician, who: Combatant, wishes: Wishes, noticed: Set<Id>): Reading {
  const all = livingIn(who.world, who.now.scene).filter((other) => other !== who);
  const opponents = opponentsAmong(who, all);
  const allies = all.filter((other) => areAllies(who, other) && !opponents.includes(other));
  const friends = allies.filter((ally) => isActive(ally) && isFighting(ally));
  for (const other of opponents)
    if (!noticed.has(other.id) && isKnownTo(tactician, who, friends, other)) noticed.add(other.id);
  const temper = temperOf(who);
  const foes = opponents.filter(({ id }) => noticed.has(id)).map((other) => foeOf(tactician, who, other, temper));
  const picked = foes.filter((foe) => foe.who.id === wishes.target);
  return {
    tactician,
    who,
    wishes,
    temper,
    terrain: hasNoMap(who) ? undefined : terrainAround(who),
    measure: measureOf(who.world),
    foes,
    targets: picked.length > 0 ? picked : foes,
    allies,
  };
}
