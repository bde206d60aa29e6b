import type { Combatant } from '../engine/world.ts';
import { centreOf, feetBetween, type Space } from '../geometry/grid.ts';
import { throughSquare } from '../geometry/segments.ts';
import type { Gear, Id } from '../model/index.ts';
import { isRocketLauncher } from '../rules/areas/rockets.ts';
import { cannotWield, weaponsOf } from '../rules/gear/gear.ts';
import { COVER_DEFENSE, holds } from '../rules/space/cover.ts';
import { statedCover } from '../rules/space/mapless.ts';
import { PERSON_AV } from '../rules/space/on-map.ts';
import { feetTo, spaceOf } from '../rules/space/scene.ts';
import { chanceOf, type Matchup } from './matchups.ts';
import type { Foe, Reading } from './reading.ts';
import type { Sightline } from './survey.ts';

function statedLine(attacker: Combatant, target: Combatant): Sightline {
  const stated = statedCover(target, attacker);
  return { isOpen: true, defense: (pv) => (holds(stated, pv) ? COVER_DEFENSE[stated.cover] : 0) };
}

export const feetFrom = ({ who, terrain, measure }: Reading, space: Space, foe: Foe): number =>
  terrain ? feetBetween(space, foe.space, measure) : feetTo(who, foe.who);

export const lineOut = ({ tactician, who, terrain }: Reading, space: Space, foe: Foe): Sightline =>
  terrain ? tactician.survey.line(terrain, space, foe.space) : statedLine(who, foe.who);

export const lineIn = ({ tactician, who, terrain }: Reading, space: Space, foe: Foe): Sightline =>
  terrain ? tactician.survey.line(terrain, foe.space, space) : statedLine(foe.who, who);

/** The weapons that it could attack with now, by their gear. */
export type Arms = ReadonlyMap<Id, Gear>;

export const armsOf = (who: Combatant): Arms =>
  new Map(
    weaponsOf(who)
      .filter((it) => !it.gear.jammed && (!it.item.rounds || it.gear.rounds) && !cannotWield(who, it, true))
      .map(({ gear }) => [gear.id, gear]),
  );

export interface Shot {
  foe: Foe;
  matchup: Matchup;
  isBurst: boolean;
  /** Of a whole action of such attacks. */
  worth: number;
}

const isBetween = (body: Space, from: Space, to: Space): boolean =>
  !!throughSquare({ from: centreOf(from), to: centreOf(to) }, body.at, body.span);

/** Wider than any rocket's blast. */
const ROCKET_FEET = 30;

/** A hero's thrown weapon is gone for the rest of the fight. */
const THROWING_AWAY = 0.6;

/** What stays the same from one square to the next, as a creature looks for somewhere to attack from. */
export class Vantage {
  private readonly engaged: Set<Foe>;

  constructor(
    private readonly reading: Reading,
    private readonly arms: Arms,
  ) {
    this.engaged = new Set(reading.targets.filter((foe) => this.hasFriendWithin(foe, 5)));
  }

  private hasFriendWithin(foe: Foe, feet: number): boolean {
    const { allies, terrain, measure } = this.reading;
    return allies.some(
      (ally) => (terrain ? feetBetween(spaceOf(ally), foe.space, measure) : feetTo(ally, foe.who)) <= feet,
    );
  }

  private tasteFor({ isMelee, weapon }: Matchup): number {
    const { temper, who } = this.reading;
    if (isMelee) return temper.melee;
    return temper.ranged * (weapon.kind === 'melee' && who.sheet.is === 'hero' ? THROWING_AWAY : 1);
  }

  /** Every attack that it could make from there. `bodies` are those that may stand in the way. */
  shotsFrom(space: Space, bodies: readonly Space[] = []): Shot[] {
    const { reading, arms } = this;
    const isPressed = reading.foes.some((foe) => foe.threats.length > 0 && feetFrom(reading, space, foe) <= 5);
    const shots: Shot[] = [];
    for (const foe of reading.targets) {
      const feet = feetFrom(reading, space, foe);
      const isScreened = feet > 5 && bodies.some((body) => body !== foe.space && isBetween(body, space, foe.space));
      let line: Sightline | undefined;
      for (const matchup of foe.attacks) {
        const { weapon, isMelee, normal } = matchup;
        const gear = arms.get(matchup.gear);
        if (!gear || feet > matchup.farthest || feet <= (weapon.blindWithin ?? -1)) continue;
        if (isRocketLauncher(weapon) && (feet <= ROCKET_FEET || this.hasFriendWithin(foe, ROCKET_FEET))) continue;
        line ??= lineOut(reading, space, foe);
        if (!line.isOpen) break;
        const isCrowded = (!isMelee && this.engaged.has(foe)) || (isScreened && holds({ av: PERSON_AV }, matchup.pv));
        const cover = Math.max(line.defense(matchup.pv), isCrowded ? COVER_DEFENSE.half : 0);
        const worthOf = (damage: number, hampered: boolean): number =>
          chanceOf(matchup, cover, hampered) * Math.min(damage * matchup.attacks, foe.hp * (1 + matchup.attacks / 4));
        const single = worthOf(matchup.damage, !isMelee && (isPressed || feet > normal));
        const mayBurst = feet <= normal && (gear.rounds ?? 0) >= (weapon.burstRounds ?? 3);
        const burst = matchup.burst && mayBurst ? worthOf(matchup.burst, true) : 0;
        const worth = Math.max(single, burst) * foe.priority * this.tasteFor(matchup);
        if (worth > 0) shots.push({ foe, matchup, isBurst: burst > single, worth });
      }
    }
    return shots;
  }

  /** The worth of the best attack that it could count on from there. */
  offenceFrom(space: Space): number {
    return this.shotsFrom(space).reduce(
      (best, { worth, matchup }) => (matchup.isRestricted ? best : Math.max(best, worth)),
      0,
    );
  }
}

/** Those who have no shot from where they stand can still walk round, and those who must close in may not. */
const [OUT_OF_SIGHT, CLOSING_IN] = [0.25, 0.6];

/** The damage that it could expect there in a round, if all its foes turned on it. It stops counting at `enough`. */
export function dangerAt(reading: Reading, space: Space, enough = Number.POSITIVE_INFINITY): number {
  let danger = 0;
  for (const foe of reading.foes) {
    if (foe.threats.length === 0) continue;
    const feet = feetFrom(reading, space, foe);
    const line = lineIn(reading, space, foe);
    let worst = 0;
    for (const threat of foe.threats) {
      if (feet > threat.farthest + foe.speed) continue;
      const covered = line.isOpen ? chanceOf(threat, line.defense(threat.pv), feet > threat.normal + foe.speed) : 0;
      const chance = Math.max(covered, (chanceOf(threat) * OUT_OF_SIGHT) / reading.temper.stealth);
      worst = Math.max(worst, chance * threat.damage * threat.attacks * (feet > threat.farthest ? CLOSING_IN : 1));
    }
    danger += worst;
    if (danger > enough) break;
  }
  return danger;
}
