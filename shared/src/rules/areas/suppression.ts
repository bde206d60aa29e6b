import { knacksOf, trigger } from '../../engine/features/hooks.ts';
import { disclose, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, maybeCombatant } from '../../engine/world.ts';
import { fieldOfFire, rowBetween } from '../../geometry/fields.ts';
import { centreOf, fitsIn, overlap, type Space, spaceAt } from '../../geometry/grid.ts';
import { traceLineOfFire } from '../../geometry/lines-of-fire.ts';
import type { Barrier } from '../../geometry/terrain.ts';
import {
  type CommandOf,
  FEET_PER_SQUARE,
  type FieldOfFire,
  type Id,
  inScene,
  type Square,
  type Weapon,
} from '../../model/index.ts';
import { cannotFire, uselessUnderwater } from '../attacks/attack-action.ts';
import { describeDamage, weaponDamage } from '../attacks/damage-plan.ts';
import { isBraced } from '../attacks/properties.ts';
import { attackCost, countAttack, SUPPRESS } from '../attacks/routines.ts';
import { startOfNextTurn } from '../creatures/durations.ts';
import { ceaseFire } from '../creatures/effects.ts';
import { spendRounds } from '../desk/ammunition.ts';
import { cannotWield, findIn, is, isReady, weaponsOf, wield } from '../gear/gear.ts';
import { rollLots, takeDamage } from '../harm/damage.ts';
import { type CreatureRule, type CreatureRules, given, unless } from '../rule.ts';
import { battlefieldOf, hasNoMap } from '../space/battlefield.ts';
import { cueStrike } from '../space/cues.ts';
import { namedIn, placeNamed, sceneOf, spaceOf, stanceOf, terrainAround } from '../space/scene.ts';
import { hinderedFrom, onlyInCombat } from '../turns/economy.ts';
import { reveal } from '../turns/hiding.ts';
import { areaDice, explainAreaDice } from './area-damage.ts';
import { offerDives } from './dives.ts';
import { caughtBy } from './explosives.ts';
import { exposedTo } from './hazards.ts';
import { enteringZones } from './zones.ts';

/** How wide a row the weapon can suppress, in feet and in these hands, and the rounds that it takes. */
export function suppressionOf(weapon: Weapon, who?: Combatant): { feet: number; rounds: number } | undefined {
  const times = Math.max(1, ...(who ? knacksOf(who, 'suppressesWider') : []));
  if (is(weapon, 'full-auto')) return { feet: 30 * times, rounds: 20 };
  return is(weapon, 'semi-auto') ? { feet: 10 * times, rounds: 8 } : undefined;
}

/** In squares: the longest row that it can suppress with this gun. */
export const longestRow = (who: Combatant, gun: Id): number => {
  const weapon = weaponsOf(who).find(({ gear }) => gear.id === gun)?.item;
  return ((weapon && suppressionOf(weapon, who)?.feet) ?? FEET_PER_SQUARE) / FEET_PER_SQUARE;
};

export function planField(
  who: Combatant,
  command: Pick<CommandOf<'suppress'>, 'with' | 'area'> | Pick<CommandOf<'suppress-named'>, 'with' | 'caught'>,
): Omit<FieldOfFire, 'id'> {
  const gun = findIn(who, weaponsOf(who), command.with);
  const caught = 'caught' in command ? caughtBy(who, who.now.at, command.caught) : undefined;
  const { outline, squares } =
    'area' in command ? fieldOfFire(spaceOf(who), command.area) : { outline: [], squares: [] };
  return {
    is: 'field-of-fire',
    scene: who.now.scene,
    shooter: who.id,
    gear: gun.gear.id,
    ends: startOfNextTurn(who),
    hazard: {
      name: 'Suppressive fire',
      origin: centreOf(spaceOf(who)),
      squares,
      pv: gun.item.pv,
      ...given({ caught }),
    },
    outline,
    damage: {
      dice: areaDice(who, gun.item, describeDamage(weaponDamage(who, gun)) || '0'),
      type: gun.item.damageType ?? 'ballistic',
    },
    struck: [],
  };
}

function liesBehindWall(who: Combatant, { hazard }: Pick<FieldOfFire, 'hazard'>): boolean {
  const stance = stanceOf(who);
  const wallsToward = (at: Square): Barrier[] =>
    traceLineOfFire(terrainAround(who), stance, { ...spaceAt(at), prone: false }).attackerLiesBehind;
  return stance.prone && hazard.squares.some((at) => wallsToward(at).some((wall) => !wall.transparent));
}

/** A field of fire lasts only while its shooter can keep the gun on it. */
export function ceaseFireIfStopped(play: Play, who: Combatant): void {
  for (const area of inScene(play.state.areas, who.now.scene)) {
    if (area.is !== 'field-of-fire' || area.shooter !== who.id) continue;
    const gun = weaponsOf(who).find(({ gear }) => gear.id === area.gear);
    const isFiring = gun && isReady(who, gun) && !gun.gear.jammed && !hinderedFrom(who, 'action');
    if (!isFiring || liesBehindWall(who, area)) ceaseFire(play, who);
  }
}

/** The damage is rolled when the field first hits anyone, and nobody takes it twice in a turn. */
export function rake(play: Play, id: Id, exposed: readonly Combatant[]): void {
  for (const who of exposed) {
    const field = play.state.areas[id];
    if (field?.is !== 'field-of-fire' || field.struck.includes(who.id)) continue;
    const { dice, type } = field.damage;
    const source = maybeCombatant(play, field.shooter);
    let amount = field.damage.rolled;
    if (amount === undefined) {
      const isUnseen = !exposed.some((one) => play.knows(one));
      const { parts, card } = rollLots(play, isUnseen ? undefined : source, [{ dice, type }], []);
      disclose(play, [], card, isUnseen ? null : card);
      amount = parts[0]?.amount ?? 0;
    }
    play.put('areas', { ...field, damage: { dice, type, rolled: amount }, struck: [...field.struck, who.id] });
    tell(play, words`${who} is caught in the field of fire.`);
    takeDamage(play, who, { parts: [{ amount, type }], pv: field.hazard.pv, ranged: true, source });
  }
}

/** Makes a change to the scene, and hits whoever it brings into a zone or a field of fire, or out of shelter within one. */
export function underFire(play: Play, scene: Id, change: () => void): void {
  const fields = inScene(play.state.areas, scene).filter((area) => area.is === 'field-of-fire');
  const before = fields.map(({ hazard }) => exposedTo(play, scene, hazard));
  enteringZones(play, scene, change);
  for (const [index, { id, hazard }] of fields.entries()) {
    rake(
      play,
      id,
      exposedTo(play, scene, hazard).filter((who) => !before[index]?.includes(who)),
    );
  }
}

type Suppression = CommandOf<'suppress' | 'suppress-named'>;

/** Where it is aimed, or why that is no row: squares on a map, and without one the creatures that are named. */
function aimOf(who: Combatant, command: Suppression): Space[] | string {
  if (command.do === 'suppress-named') {
    if (!hasNoMap(who)) return 'On a map, suppressive fire is aimed at a row of squares.';
    const named = [...new Set(command.caught)];
    return named.includes(who.id)
      ? 'Choose other creatures.'
      : named.map((id) => placeNamed(who.world, who.now.scene, id));
  }
  const { area } = command;
  if (hasNoMap(who)) return 'This scene has no map: name those who come under fire.';
  if (area[0][0] !== area[1][0] && area[0][1] !== area[1][1])
    return 'Suppressive fire is aimed at a straight row of squares.';
  const row = rowBetween(...area).map(spaceAt);
  return row.every((space) => fitsIn(space, sceneOf(who)) && !overlap(space, spaceOf(who)))
    ? row
    : `Choose squares on the map, other than ${who.name}’s own.`;
}

const suppress: CreatureRule<Suppression> = {
  cost: (who) => attackCost(who, SUPPRESS),
  check(who, command) {
    const gun = findIn(who, weaponsOf(who), command.with);
    const { name, range } = gun.item;
    const limits = suppressionOf(gun.item, who);
    if (!limits) return `The ${name} is not automatic, so it cannot suppress.`;
    const row = aimOf(who, command);
    if (typeof row === 'string') return row;
    const normal = range?.normal ?? 0;
    return (
      onlyInCombat(who) ??
      cannotWield(who, gun, command.swap) ??
      uselessUnderwater(who, gun.item, false) ??
      unless(
        !is(gun.item, 'stationary') || isBraced(who),
        `The ${name} needs a rest: drop Prone, or stand at a low wall.`,
      ) ??
      cannotFire(who, gun, limits.rounds, 'Suppressive fire') ??
      unless(row.length * FEET_PER_SQUARE <= limits.feet, `The ${name} can suppress a row of ${limits.feet} ft.`) ??
      unless(
        row.every((space) => (command.ruling?.feet ?? battlefieldOf(who).feet(who, space)) <= normal),
        `Suppressive fire stays within normal range, ${normal} ft.`,
      ) ??
      unless(
        !liesBehindWall(who, planField(who, command)),
        `${who.name} is lying behind a wall. Stand up to fire over it.`,
      )
    );
  },
  run(play, who, command) {
    const gun = findIn(who, weaponsOf(who), command.with);
    countAttack(play, who, SUPPRESS);
    wield(play, who, gun);
    reveal(play, who);
    ceaseFire(play, who);
    spendRounds(play, who, gun.gear, gun.item, suppressionOf(gun.item)?.rounds ?? 0);
    const field = { ...planField(who, command), id: play.newId('field') };
    for (const square of 'area' in command ? rowBetween(...command.area) : [])
      cueStrike(play, who, centreOf(spaceAt(square)), false);
    for (const id of 'caught' in command ? command.caught : [])
      cueStrike(play, who, namedIn(play, field.scene, id), false);
    tell(play, words`${who} lays down suppressive fire with the ${gun.item.name}.`);
    explainAreaDice(play, who, gun.item);
    const stakes = `Anyone still exposed takes ${field.damage.dice} ${field.damage.type}, PV ${field.hazard.pv ?? 0}, with no save.`;
    const { hazard } = field;
    trigger(play, who, 'onSuppressing', {});
    const threatened = exposedTo(play, field.scene, hazard);
    const exposed = offerDives(play, field.scene, hazard, [stakes], who);
    const dived = hazard.caught && threatened.filter((other) => !exposed.includes(other)).map(({ id }) => id);
    play.put('areas', { ...field, hazard: { ...hazard, ...given({ dived }) } });
    rake(play, field.id, exposed);
    trigger(play, who, 'onSuppressed', {});
  },
};

export const suppressionRules: CreatureRules<Suppression['do']> = { suppress, 'suppress-named': suppress };
