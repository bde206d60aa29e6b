import type { Activation } from '../../../engine/features/activation.ts';
import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { centreOf, overlap, spaceAt } from '../../../geometry/grid.ts';
import type { Square } from '../../../model/index.ts';
import { offerDives } from '../../../rules/areas/dives.ts';
import { detonate } from '../../../rules/areas/explosives.ts';
import { type AreaEffect, blastAt, describeStakes, resolveArea } from '../../../rules/areas/hazards.ts';
import { coneFrom } from '../../../rules/areas/templates.ts';
import { endOfNextTurn } from '../../../rules/creatures/durations.ts';
import { inflict } from '../../../rules/creatures/effects.ts';
import { type Refusal, unless } from '../../../rules/rule.ts';
import { seesPlace } from '../../../rules/sight/sight.ts';
import { spaceOf } from '../../../rules/space/scene.ts';
import { reveal } from '../../../rules/turns/hiding.ts';
import { endOfCurrentTurn, saveOr } from '../../common/steps.ts';
import { type Blast, describe, effectOf } from './blasts.ts';
import { type Trait, trait } from './define.ts';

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

/** Its `radius` is the cone's length. */
const BREATH: Blast = { radius: 30, dc: 16, dice: '10d6', type: 'fire', pv: 1 };

export const fireBreath = trait(
  'Fire Breath',
  'A 30 ft cone of 10d6 fire (PV 1), halved by a DC 16 Dexterity save. Aimed at a creature, it follows that one’s dive.',
  {
    uses: { recharge: 6 },
    use: {
      cost: 'action',
      target: { is: 'square', range: BREATH.radius },
      check: ({ self, square }) =>
        unless(square && !overlap(spaceOf(self), spaceAt(square)), `Aim it away from ${self.name}.`),
      run({ play, self, feature: { name }, target, square }) {
        if (!square) return;
        const aimed = (): AreaEffect =>
          effectOf(
            self,
            coneFrom(self, target?.now.at ?? square, { name, pv: BREATH.pv, feet: BREATH.radius }),
            BREATH,
          );
        reveal(play, self);
        if (target) offerDives(play, self.now.scene, aimed().hazard, describeStakes(aimed()), self);
        resolveArea(play, self.now.scene, { ...aimed(), spared: self, dive: !target });
      },
    },
  },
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
