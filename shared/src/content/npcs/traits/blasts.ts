import type { Activation, Bearer, Feature } from '../../../engine/feature.ts';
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
import { type DamageType, FEET_PER_SQUARE, type Hazard, type Square } from '../../../model/index.ts';
import { detonate } from '../../../rules/areas/explosives.ts';
import { type AreaEffect, blastAt, describeStakes, offerDives, resolveArea } from '../../../rules/areas/hazards.ts';
import { addEffect, endOfNextTurn, inflict } from '../../../rules/creatures/effects.ts';
import { type Refusal, unless } from '../../../rules/rule.ts';
import { measureOf, sceneOf, spaceOf } from '../../../rules/space/scene.ts';
import { seesPlace } from '../../../rules/space/sight.ts';
import { isFighting, turnIn } from '../../../rules/turns/encounter.ts';
import { reveal } from '../../../rules/turns/hiding.ts';
import { effect, figured, leftToGm, type Trait, trait } from './define.ts';
import { endOfCurrentTurn, saveOr } from './steps.ts';
import { amountOf } from './toughness.ts';

/** Damage over an area, with a Dexterity save. */
interface Blast {
  radius: number;
  dc: number;
  dice: string;
  type: DamageType;
  pv?: number;
  /** A save avoids all of it. */
  negates?: boolean;
}

const describe = ({ radius, dc, dice, type, pv, negates }: Blast): string =>
  `${dice} ${type}${pv === undefined ? '' : ` (PV ${pv})`} for ${radius} ft around, ${negates ? 'avoided' : 'halved'} by a DC ${dc} Dexterity save`;

const effectOf = (source: Combatant, hazard: Hazard, { dc, dice, type, negates }: Blast): AreaEffect => ({
  hazard,
  source,
  damage: { dice, type },
  save: { ability: 'dex', dc, negates },
});

/** A blast that spreads from all of a creature's space. */
function spreadingFrom(who: Combatant, name: string, { radius, pv }: Blast): Hazard {
  const squares = squaresOf(spaceOf(who)).flatMap((own) =>
    squaresInRadius(own, radius, measureOf(who.world), sceneOf(who)),
  );
  const distinct = new Map(squares.map((square) => [keyOf(square), square]));
  return { name, pv, origin: centreOf(spaceOf(who)), squares: [...distinct.values()] };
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

/** The dead take no turns, so the killer carries the clock. */
const countdown = effect('Countdown', 'A device on the fallen hunter goes off as this creature’s next turn ends.', {
  onTurnEnd({ play, effect: held }) {
    const hunter = maybeCombatant(play, held?.source);
    if (hunter && held?.ends?.turns === 1) burst(play, hunter, 'Self-Destruct', WRIST_BOMB);
  },
});

export const selfDestruct = leftToGm(
  'Self-Destruct',
  `As its killer’s next turn ends: ${describe(WRIST_BOMB)}. If that turn never comes, the GM sets it off.`,
  {
    brings: [countdown],
    onDamaged({ play, self, damage }) {
      if (self.now.hp > 0 || self.now.status !== 'up') return;
      const killer = damage.source ?? maybeCombatant(play, turnIn(play, self.now.scene));
      tell(play, words`A device on ${self}’s wrist starts to count down.`);
      if (killer && isFighting(killer))
        addEffect(play, killer, { feature: countdown.id, source: self.id, ends: endOfNextTurn(killer) });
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
          const space = spaceOf(self);
          const squares = squaresAround(space.at, space.span + blast.radius / FEET_PER_SQUARE, sceneOf(self)).filter(
            (square) => {
              const feet = feetBetween(space, spaceAt(square), measureOf(play));
              return feet > 0 && feet <= blast.radius;
            },
          );
          const spray = effectOf(self, { name: feature.name, pv: blast.pv, origin: centreOf(space), squares }, blast);
          tell(play, words`${self} bleeds acid.`);
          offerDives(play, self.now.scene, spray.hazard, describeStakes(spray), damage.source);
          resolveArea(play, self.now.scene, { ...spray, dive: false });
        },
      },
    ),
  );
}

const cannotSeeSpot = ({ self, square }: { self: Combatant; square?: Square }): Refusal =>
  unless(square && seesPlace(self, { ...spaceAt(square), prone: false }), `${self.name} cannot see that spot.`);

/** An action aimed at a spot that it can see. */
export const atSpot = (
  range: number,
  radius: number,
  run: (use: Bearer & { play: Play; square: Square }) => unknown,
): Activation => ({
  cost: 'action',
  target: { is: 'square', range, radius },
  check: cannotSeeSpot,
  run({ square, ...use }) {
    reveal(use.play, use.self);
    if (square) run({ ...use, square });
  },
});

function barrage(
  name: string,
  range: number,
  blast: Blast,
  { uses, distracts }: { uses?: Feature['uses']; distracts?: boolean } = {},
): Trait {
  const { radius, pv } = blast;
  const also = distracts ? ' Whoever fails is also Distracted for this turn.' : '';
  return trait(name, `An action, at a spot within ${range} ft: ${describe(blast)}.${also}`, {
    uses,
    use: atSpot(range, radius, ({ play, self, square }) => {
      const hazard = blastAt(play, self.now.scene, square, { name, pv, radius, thrownFrom: centreOf(spaceOf(self)) });
      const caught = resolveArea(play, self.now.scene, effectOf(self, hazard, blast));
      const ends = endOfCurrentTurn(self);
      for (const { who, saved } of caught)
        if (distracts && ends && !saved) inflict(play, who, { feature: 'distracted', cause: name, ends });
    }),
  });
}

export const shurikenStorm = barrage(
  'Shuriken Storm',
  60,
  { radius: 10, dc: 12, dice: '1d4', type: 'piercing', pv: 1, negates: true },
  { distracts: true },
);

export const acidSpit = barrage('Acid Spit', 120, { radius: 30, dc: 16, dice: '6d8', type: 'acid', pv: 5 });

export const conjureFlames = barrage(
  'Conjure Flames',
  120,
  { radius: 40, dc: 20, dice: '20d6', type: 'fire' },
  { uses: { recharge: 6 } },
);

/** The stat block gives no Penetration Value, so it has the catalogue rocket's. */
const ROCKET: Blast = { radius: 10, dc: 13, dice: '8d8', type: 'explosive', pv: 6 };

export const rocketLauncher = trait(
  'Rocket Launcher',
  `Once between long rests, at a spot within 2000 ft: ${describe(ROCKET)}.`,
  {
    uses: { count: 1, per: 'long-rest' },
    use: atSpot(2000, ROCKET.radius, ({ play, self, feature: { id, name }, square }) => {
      const { dice: damage, radius, pv, dc } = ROCKET;
      detonate(
        play,
        self,
        {
          dc,
          explosive: {
            is: 'explosive',
            kind: 'rocket',
            category: 'military',
            properties: [],
            id,
            name,
            damage,
            radius,
            pv,
          },
        },
        square,
      );
    }),
  },
);

/** Unlike the catalogue's flashbang, this one allows no Dexterity save, and stuns creatures of any size. */
export const flashAndBang = trait(
  'Flash and Bang',
  '1d4 explosive damage. Whoever fails a Constitution save is Deafened and Stunned through its next turn.',
  {
    onBlast({ play, centre, explosive: { name, radius = 0 }, dc, ...bearer }) {
      const { self } = bearer;
      const hazard = blastAt(play, self.now.scene, centre, { name, radius, thrownFrom: centreOf(spaceOf(self)) });
      const caught = resolveArea(play, self.now.scene, {
        hazard,
        source: self,
        damage: { dice: '1d4', type: 'explosive' },
      });
      for (const { who } of caught) {
        const briefly = { cause: name, ends: endOfNextTurn(who) };
        if (saveOr(play, bearer, who, { ability: 'con', dc }, { feature: 'stunned', ...briefly }))
          inflict(play, who, { feature: 'deafened', ...briefly });
      }
    },
  },
);
