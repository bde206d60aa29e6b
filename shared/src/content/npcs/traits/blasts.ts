import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, maybeCombatant } from '../../../engine/world.ts';
import {
  centreOf,
  feetBetween,
  keyOf,
  spaceAt,
  squaresAround,
  squaresInRadius,
  squaresOf,
} from '../../../geometry/grid.ts';
import { type DamageType, type Explosive, FEET_PER_SQUARE, type Hazard, type Square } from '../../../model/index.ts';
import { setTimer } from '../../../rules/areas/devices.ts';
import { type AreaEffect, blastAt, resolveArea } from '../../../rules/areas/hazards.ts';
import { endOfNextTurn } from '../../../rules/creatures/durations.ts';
import { amountOf } from '../../../rules/harm/damage.ts';
import { hasNoMap } from '../../../rules/space/battlefield.ts';
import { measureOf, sceneOf, spaceOf } from '../../../rules/space/scene.ts';
import { isFighting, turnIn } from '../../../rules/turns/encounter.ts';
import { figured, type Trait, trait } from './define.ts';

/** Damage over an area, with a Dexterity save. */
export interface Blast {
  radius: number;
  dc: number;
  dice: string;
  type: DamageType;
  pv?: number;
  /** A save avoids all of it. */
  negates?: boolean;
}

export const describe = ({ radius, dc, dice, type, pv, negates }: Blast): string =>
  `${dice} ${type}${pv === undefined ? '' : ` (PV ${pv})`} for ${radius} ft around, ${negates ? 'avoided' : 'halved'} by a DC ${dc} Dexterity save`;

export const effectOf = (source: Combatant, hazard: Hazard, { dc, dice, type, negates }: Blast): AreaEffect => ({
  hazard,
  source,
  damage: { dice, type },
  save: { ability: 'dex', dc, negates },
});

/** What a creature gives off, over these squares. With no map, over whoever is said to be near it. */
function givenOff(who: Combatant, name: string, { radius, pv }: Blast, squares: Square[]): Hazard {
  const space = spaceOf(who);
  return hasNoMap(who)
    ? blastAt(who.world, who.now.scene, space.at, { name, pv, radius })
    : { name, pv, squares, origin: centreOf(space), height: space.height, rise: radius };
}

/** A blast that spreads from all of a creature's space. */
function spreadingFrom(who: Combatant, name: string, blast: Blast): Hazard {
  const squares = squaresOf(spaceOf(who)).flatMap((own) =>
    squaresInRadius(own, blast.radius, measureOf(who.world), sceneOf(who)),
  );
  const distinct = new Map(squares.map((square) => [keyOf(square), square]));
  return givenOff(who, name, blast, [...distinct.values()]);
}

const burst = (play: Play, who: Combatant, name: string, blast: Blast): unknown =>
  resolveArea(play, who.now.scene, { ...effectOf(who, spreadingFrom(who, name, blast), blast), spared: who });

const deathBurst = (name: string, blast: Blast): Trait =>
  figured(
    [blast.dice],
    trait(name, `At 0 hit points it bursts: ${describe(blast)}.`, {
      onDown({ play, self }) {
        tell(play, words`${self} bursts.`);
        burst(play, self, name, blast);
      },
    }),
  );

export const combust = (blast: Omit<Blast, 'type'>): Trait => deathBurst('Combust', { ...blast, type: 'fire' });

export const explode = deathBurst('Explode', { radius: 10, dc: 13, dice: '2d6', type: 'explosive' });

const WRIST_BOMB: Blast = { radius: 40, dc: 14, dice: '10d6', type: 'explosive' };

const wristBomb: Explosive = {
  is: 'explosive',
  kind: 'grenade',
  category: 'military',
  id: 'self-destruct-device',
  name: 'Self-Destruct Device',
  properties: [],
  damage: WRIST_BOMB.dice,
  radius: WRIST_BOMB.radius,
  saveDc: WRIST_BOMB.dc,
};

export const selfDestruct = trait(
  'Self-Destruct',
  `As its killer’s next turn ends, or the fight does: ${describe(WRIST_BOMB)}.`,
  {
    onDeath({ play, self, killer }) {
      const clock = killer && isFighting(killer) ? killer : maybeCombatant(play, turnIn(play, self.now.scene));
      tell(play, words`A device on ${self}’s wrist starts to count down.`);
      setTimer(play, self, wristBomb, clock && endOfNextTurn(clock));
    },
  },
);

export function acidicBlood(figures: Omit<Blast, 'type'>): Trait {
  const blast: Blast = { ...figures, type: 'acid', negates: true };
  return figured(
    [blast.dice],
    trait(
      'Acidic Blood',
      `Bullets, blasts, cuts and stabs spill ${describe(blast)}. Whoever drew the blood cannot dive.`,
      {
        onDamaged({ play, self, feature, damage, taken }) {
          if (amountOf(taken, 'ballistic', 'explosive', 'piercing', 'slashing') === 0) return;
          const space = { ...spaceOf(self), height: 0 };
          const squares = squaresAround(space.at, space.span + blast.radius / FEET_PER_SQUARE, sceneOf(self)).filter(
            (square) => feetBetween(space, spaceAt(square), measureOf(play)) <= blast.radius,
          );
          tell(play, words`${self} bleeds acid.`);
          const spray = effectOf(self, givenOff(self, feature.name, blast, squares), blast);
          resolveArea(play, self.now.scene, { ...spray, spared: self, pinned: damage.source });
        },
      },
    ),
  );
}
