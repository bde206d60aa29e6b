import type { Attack } from '../../engine/features/facts.ts';
import { collect, trigger } from '../../engine/features/hooks.ts';
import { type Modifier, termsOf, totalOf } from '../../engine/modifiers.ts';
import { show, words } from '../../engine/narration.ts';
import type { Combatant } from '../../engine/world.ts';
import { centreOf, spaceAt, squareAt } from '../../geometry/grid.ts';
import { lengthOf, nearestOn, pointAlong } from '../../geometry/segments.ts';
import { type Barrier, barriersAcross, barriersNear } from '../../geometry/terrain.ts';
import { type CommandOf, FEET_PER_SQUARE, type Point, type Square, type Weapon } from '../../model/index.ts';
import { spendRounds } from '../desk/ammunition.ts';
import { cannotWield, findIn, weaponsOf, wield } from '../gear/gear.ts';
import { type D20, rollCard, rollD20 } from '../rolls/d20.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { battlefieldOf, needsMap } from '../space/battlefield.ts';
import { breakSection } from '../space/breaches.ts';
import { cueStrike } from '../space/cues.ts';
import { spaceOf, terrainAround } from '../space/scene.ts';
import { reveal } from '../turns/hiding.ts';
import { cannotFire, restrictionOn, uselessUnderwater } from './attack-action.ts';
import { hitsWith } from './odds.ts';
import { attackBonuses, farthestOf, rangedCircumstances } from './plan.ts';
import { attackCost, countAttack } from './routines.ts';

/** An immobile target's Defense against ranged attacks. In melee, only a critical miss fails. */
const IMMOBILE_DEFENSE = 5;
/** How near to a wall a point has to be to mean that wall, in squares. */
const NEAR_ENOUGH = 0.5;

/** An attack on something that stands still, worked out up to the roll. */
export interface Smash {
  attack: Attack & { weapon: Weapon };
  /** Missing for an object that only the GM knows about. */
  barrier?: Barrier;
  modifiers: Modifier[];
  defense: number;
  pv: number;
  /** Whether a hit destroys the barrier. Of all cover, a shot breaks only glass. */
  breaks: boolean;
}

type Order = Pick<CommandOf<'smash'>, 'with' | 'at' | 'ruling'>;

const SKIN = 0.01;

/** The point that is struck, moved on along the line of the blow by `depth` squares. */
function pastTheFace(who: Combatant, at: Point, barrier: Barrier | undefined, depth: number): Point {
  const line = { from: centreOf(spaceOf(who)), to: barrier ? nearestOn(barrier, at) : at };
  return pointAlong(line, barrier ? 1 + depth / Math.max(SKIN, lengthOf(line)) : 1);
}

/** A wall is as far off as the square behind it, and a prop as its own square, whichever of its faces is meant. */
const struckSquare = (who: Combatant, at: Point, barrier?: Barrier): Square =>
  squareAt(
    barrier?.footprint && barrier.middle
      ? pointAlong({ from: nearestOn(barrier, at), to: barrier.middle }, SKIN)
      : pastTheFace(who, at, barrier, SKIN),
  );

export function planSmash(who: Combatant, { with: id, at, ruling = {} }: Order): Smash {
  const { gear, item: weapon } = findIn(who, weaponsOf(who), id);
  const [barrier] = at ? barriersNear(terrainAround(who), at, NEAR_ENOUGH) : [];
  const place = at && spaceAt(struckSquare(who, at, barrier));
  const feet = ruling.feet ?? (place ? battlefieldOf(who).feet(who, place) : FEET_PER_SQUARE);
  const isMelee = weapon.kind === 'melee';
  const attack = { attacker: who, gear, weapon, isMelee, feet, using: [], taken: [], timing: 'action' as const };
  const pv = (weapon.pv ?? 0) + totalOf(termsOf(collect(who, 'penetration', { attack }, weapon)));
  return {
    attack,
    barrier,
    pv,
    defense: isMelee ? 0 : IMMOBILE_DEFENSE,
    breaks: !!barrier && pv > barrier.av && (isMelee || barrier.transparent),
    modifiers: [
      ...attackBonuses(who, weapon),
      ...(isMelee ? [] : rangedCircumstances(who, feet, weapon.range)),
      ...collect(who, 'attack', { attack }, weapon),
    ],
  };
}

function isScreened(who: Combatant, at: Point, barrier?: Barrier): boolean {
  const line = { from: centreOf(spaceOf(who)), to: pastTheFace(who, at, barrier, -SKIN) };
  return barriersAcross(terrainAround(who), line).some(
    ({ cover, outline }) => cover === 'total' && outline !== barrier?.outline,
  );
}

function cannotBreak({ attack: { weapon, isMelee }, barrier, breaks, pv }: Smash): Refusal {
  if (!barrier || breaks) return undefined;
  if (pv > barrier.av && !isMelee)
    return 'A shot goes through that and leaves it standing. Use a melee weapon or an explosive.';
  return `${barrier.name}: AV ${barrier.av} holds against the ${weapon.name}’s PV ${pv}.`;
}

export const smashRules: CreatureRules<'smash'> = {
  smash: {
    cost: (who, command) => attackCost(who, command.with),
    check(who, command) {
      const plan = planSmash(who, command);
      const { gear, weapon, isMelee, feet } = plan.attack;
      const farthest = farthestOf(plan.attack);
      return (
        (command.at && needsMap(who)) ??
        unless(weapon.pv !== undefined, `The ${weapon.name} cannot be used that way.`) ??
        cannotWield(who, { gear, item: weapon }, command.swap) ??
        uselessUnderwater(who, weapon, isMelee) ??
        cannotFire(who, { gear, item: weapon }, 1, 'A shot') ??
        unless(feet <= farthest, `That is ${feet} ft away, and the ${weapon.name} reaches ${farthest} ft.`) ??
        unless(!command.at || !isScreened(who, command.at, plan.barrier), 'A wall is in the way.') ??
        cannotBreak(plan) ??
        restrictionOn(plan.attack)
      );
    },
    run(play, who, command) {
      const { attack, barrier, modifiers, defense, pv, breaks } = planSmash(who, command);
      const { gear, weapon, isMelee } = attack;
      countAttack(play, who, gear.id);
      wield(play, who, { gear, item: weapon });
      reveal(play, who);
      if (weapon.rounds) spendRounds(play, who, gear, weapon, 1);
      const succeeds = ({ kept, total, certain }: D20): boolean =>
        !!certain || hitsWith(kept, total, isMelee ? total : defense);
      const roll = rollD20(play, who, 'the attack', modifiers, { kind: 'attack', attack, succeeds });
      const success = succeeds(roll);
      if (command.at) cueStrike(play, who, command.at, isMelee);
      const against = barrier ? `PV ${pv} against AV ${barrier.av}.` : `PV ${pv} breaks what has a lower Armor Value.`;
      show(
        play,
        [who],
        rollCard('attack', words`${who} attacks ${barrier ? `the ${barrier.name.toLowerCase()}` : 'an object'}`, roll, {
          verdict: { text: success ? 'Hit' : 'Miss', success },
          against: isMelee ? undefined : { label: 'Defense', value: defense },
          notes: [`${weapon.name}: ${against}`, ...(isMelee ? ['Only a 1 misses something that stands still.'] : [])],
        }),
      );
      if (!success) trigger(play, who, 'onMiss', { attack, criticalMiss: roll.kept === 1 }, weapon);
      else if (barrier && command.at && (breaks || command.ruling?.allow))
        breakSection(play, who.now.scene, barrier, squareAt(command.at));
    },
  },
};
