import { has } from '../../../engine/features/hooks.ts';
import { disadvantage, immune } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { type Combatant, effectOn, isRobot } from '../../../engine/world.ts';
import { keyOf } from '../../../geometry/grid.ts';
import { pathOf } from '../../../geometry/routes.ts';
import { offerDives } from '../../../rules/areas/dives.ts';
import { blastAt, describeStakes } from '../../../rules/areas/hazards.ts';
import { layZone } from '../../../rules/areas/zones.ts';
import { countAttack } from '../../../rules/attacks/routines.ts';
import { endOfNextTurn, forMinutes } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict, removeEffects } from '../../../rules/creatures/effects.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { ownRoutes } from '../../../rules/movement/footing.ts';
import { walk } from '../../../rules/movement/walking.ts';
import { rollSave } from '../../../rules/rolls/checks.ts';
import { unless } from '../../../rules/rule.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { isWithinReach } from '../../../rules/space/cover.ts';
import { areAllies, livingIn } from '../../../rules/space/scene.ts';
import { cannotPickInSight, harm, rollHarm, saveOr, untilShakenOff } from '../../common/steps.ts';
import { atSpot } from './barrages.ts';
import { effect, figured, type Trait, trait } from './define.ts';
import { cameWithin } from './hexes.ts';
import { undeadNature, vampiricNature } from './toughness.ts';

const CURSE_HOURS = 8;
const HOURS_IN_REST = { short: 1, long: 8 };

/** Its `amount` is the hours left. */
const cursed = effect('Cursed', 'Each wound brings 1d6 psychic damage more, and death saves have disadvantage.', {
  obvious: true,
  deathSave: disadvantage,
  onDamaged: (it) =>
    !it.damage.secondary &&
    it.self.now.hp > 0 &&
    harm(it.play, it, it.self, { dice: '1d6', type: 'psychic' }, { secondary: true }),
  onRest({ play, self, feature, effect: held, kind }) {
    const amount = (held?.amount ?? CURSE_HOURS) - HOURS_IN_REST[kind];
    if (held && amount > 0) addEffect(play, self, { ...held, amount });
    else removeEffects(play, self, feature.id);
  },
});

const hoursCursed = (who: Combatant): number => effectOn(who, cursed.id)?.amount ?? 0;

export const mummysCurse = (dc: number, dice: string): Trait =>
  figured(
    [dc, dice],
    trait(
      'Mummy’s Curse',
      `A hit adds ${dice} psychic, past any armor. A failed DC ${dc} Charisma save adds ${CURSE_HOURS} hours of a curse.`,
      {
        brings: [cursed],
        addsToHit: ({ play, target, critical, ...bearer }) =>
          rollHarm(play, bearer, target, { dice, type: 'psychic' }, { critical }).parts.map((part) => ({
            ...part,
            ignoresArmor: true,
          })),
        onHit({ play, target, ...bearer }) {
          const curse = { feature: cursed.id, source: undefined, amount: hoursCursed(target) + CURSE_HOURS };
          saveOr(play, bearer, target, { ability: 'cha', dc }, curse);
        },
      },
    ),
  );

/** The glare's place in a mummy's Multiattack. */
export const GLARE = 'dreadful-glare';

/** Its `amount` is the DC that was met, so facing down a lord also serves against lesser mummies. */
const steeled = effect('Steeled', 'For a day, proof against the glare of mummies no mightier than the one it faced.', {
  untilLongRest: true,
});

export function dreadfulGlare(dc: number): Trait {
  return figured(
    [dc],
    trait(
      'Dreadful Glare',
      `Within 60 ft, eye to eye: a DC ${dc} Wisdom save, or Frightened through its next turn, and Paralyzed too if 5 short. A success holds for a day.`,
      {
        brings: [steeled],
        use: {
          cost: 'action',
          target: { is: 'creature', range: 60 },
          check: cannotPickInSight,
          run({ play, self, feature, target }) {
            if (!target) return;
            countAttack(play, self, GLARE);
            const isProof = target.now.effects.some((held) => held.feature === steeled.id && (held.amount ?? 0) >= dc);
            if (isProof || !sees(target, self)) {
              tell(play, words`${target} is unmoved by ${self}.`);
              return;
            }
            const save = rollSave(play, target, { ability: 'wis', dc, against: 'frightened', cause: feature.name });
            if (save.success) {
              addEffect(play, target, { feature: steeled.id, amount: dc });
              return;
            }
            const dread = { source: self.id, cause: feature.name, ends: endOfNextTurn(self) };
            inflict(play, target, { feature: 'frightened', ...dread });
            if (save.total <= dc - 5) inflict(play, target, { feature: 'paralyzed', ...dread });
          },
        },
      },
    ),
  );
}

const PLAGUE = { ability: 'con', dc: 16 } as const;

export const plagueOfBoils = trait(
  'Plague of Boils',
  'The living within 20 ft of a spot up to 120 ft away make a DC 16 Constitution save, or are Sickened for a minute; a later save ends it.',
  {
    uses: { count: 1, per: 'short-rest' },
    use: atSpot(120, 20, ({ play, square, ...bearer }) => {
      const { self, feature } = bearer;
      const hazard = blastAt(play, self.now.scene, square, { name: feature.name, radius: 20 });
      for (const who of offerDives(play, self.now.scene, hazard, describeStakes({ hazard, save: PLAGUE }), self)) {
        const isLifeless = has(who, undeadNature.id) || has(who, vampiricNature.id) || isRobot(who);
        if (!isLifeless) saveOr(play, bearer, who, PLAGUE, untilShakenOff('sickened', who, PLAGUE));
      }
    }),
  },
);

export const plagueOfInsects = trait(
  'Plague of Insects',
  'For a minute, 20 ft around a spot within 120 ft is difficult and dim. Entering or starting a turn there costs 4d10 piercing (PV 0), halved by a DC 16 Constitution save.',
  {
    uses: { count: 1, per: 'short-rest' },
    use: atSpot(120, 20, ({ play, self, feature, square }) => {
      layZone(play, {
        scene: self.now.scene,
        centre: square,
        radius: 20,
        feature: feature.id,
        source: self.id,
        ends: forMinutes(self, 1),
      });
    }),
    zone: {
      difficult: true,
      obscured: true,
      affect: (it) => harm(it.play, it, it.who, { dice: '4d10', type: 'piercing' }, { save: PLAGUE, pv: 0 }),
    },
  },
);

const whirling = effect('Whirling Sand', 'Nothing harms or holds it.', {
  immuneTo: ['grappled', 'prone', 'restrained', 'stunned'],
  protection: immune,
});

const WHIRL = { feet: 20, diagonals: 0 };

export const whirlwindOfSand = trait(
  'Whirlwind of Sand',
  'A bonus action moves it 20 ft as sand, which nothing harms or holds.',
  {
    brings: [whirling],
    use: {
      cost: 'bonus',
      target: { is: 'square', range: WHIRL.feet },
      check: ({ self, square }) =>
        unless(
          square && ownRoutes(self, WHIRL).has(keyOf(square)),
          `${self.name} cannot get there in ${WHIRL.feet} ft.`,
        ),
      run({ play, self, square }) {
        const route = square && ownRoutes(self, WHIRL).get(keyOf(square));
        addEffect(play, self, { feature: whirling.id });
        walk(play, self, route ? pathOf(route) : [], WHIRL);
        removeEffects(play, self, whirling.id);
      },
    },
  },
);

export const blindingDust = trait(
  'Blinding Dust',
  'A reaction to an enemy coming within 5 ft: all that close make a DC 16 Constitution save, or are Blinded through their next turn.',
  {
    optional: true,
    onOtherStep({ play, mover, feetBefore, ...bearer }) {
      const { self } = bearer;
      if (
        !cameWithin({ self, mover, feetBefore }, 5) ||
        !offer(play, bearer, `Raise dust around ${mover.name}?`, 'reaction')
      )
        return;
      for (const who of livingIn(play, self.now.scene)) {
        if (who !== self && isWithinReach(self, who))
          saveOr(play, bearer, who, PLAGUE, { feature: 'blinded', ends: endOfNextTurn(who) });
      }
    },
  },
);

export const blasphemousWord = trait(
  'Blasphemous Word',
  'A reaction to being hurt: the enemy, if it hears, makes a DC 16 Wisdom save, or is Stunned through the mummy’s next turn.',
  {
    optional: true,
    onDamaged({ play, damage: { source }, ...bearer }) {
      const { self } = bearer;
      if (!source || self.now.hp === 0 || areAllies(self, source) || has(source, 'deafened')) return;
      if (offer(play, bearer, `Speak the word to ${source.name}?`, 'reaction'))
        saveOr(play, bearer, source, { ability: 'wis', dc: 16 }, { feature: 'stunned', ends: endOfNextTurn(self) });
    },
  },
);

export const reactive = trait('Reactive', 'Three reactions between its turns, no two in one turn.', { reactions: 3 });

export const reactiveWhirlwind = trait(
  'Reactive Whirlwind',
  'In place of a dive for cover, it can move 20 ft as sand, which nothing harms or holds.',
  {
    brings: [whirling],
    dives: { feet: WHIRL.feet, staysUp: true, wearing: whirling.id },
  },
);
