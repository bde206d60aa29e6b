import type { Bearer } from '../../../engine/feature.ts';
import { has } from '../../../engine/hooks.ts';
import { advantage, criticalOn, extraDice } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { type Id, idOf, listed } from '../../../model/index.ts';
import { cannotStrike } from '../../../rules/attacks/attack-action.ts';
import { planAttack } from '../../../rules/attacks/plan.ts';
import { attempt, cannotTry } from '../../../rules/attacks/special-attacks.ts';
import { strike } from '../../../rules/attacks/strike.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { isAtHand, weaponsOf } from '../../../rules/creatures/gear.ts';
import { unless } from '../../../rules/rule.ts';
import { alliesOf, areAllies, opponentsOf } from '../../../rules/space/scene.ts';
import { sees } from '../../../rules/space/sight.ts';
import { cannot, spend } from '../../../rules/turns/economy.ts';
import { CUFF_DCS, cannotCuff, cuff, cuffEm } from './cuffs.ts';
import { borrowed, effect, figured, gmButton, leftToGm, type Trait, trait } from './define.ts';
import { attacksMade } from './routines.ts';
import { cannotPick, choose, type Option } from './steps.ts';
import { ANY_DISTANCE } from './tactics.ts';

const hears = (who: Combatant): boolean => !has(who, 'deafened');

const underOrders = effect('Orders', '+1d4 on attack rolls and saves.', {
  id: 'under-orders',
  attack: () => extraDice('1d4'),
  save: () => extraDice('1d4'),
});

export const orders = trait(
  'Orders',
  'Allies who see and hear it get +1d4 on attacks and saves. Two leaders give one die.',
  {
    brings: [underOrders],
    aura: ({ self, other }) => areAllies(self, other) && hears(other) && sees(other, self) && underOrders,
  },
);

const heartened = effect('Heartened', 'Advantage on its next attack.', { once: true, attack: advantage });

export const chosen = borrowed(
  'Chosen',
  'Critical on 19 or 20. Allies who see such a hit get advantage on their next attack.',
  {
    brings: [heartened],
    attack: () => criticalOn(19),
    onHit({ play, self, critical }) {
      if (!critical) return;
      for (const ally of alliesOf(self)) if (sees(ally, self)) addEffect(play, ally, { feature: heartened.id });
    },
  },
);

/** Something to do to an enemy, and the enemies that it can be done to. */
interface Move extends Option {
  targets: Combatant[];
  run(target: Combatant): unknown;
}

function strikesOf(play: Play, who: Combatant): Move[] {
  return weaponsOf(who)
    .filter((weapon) => isAtHand(who, weapon))
    .map(({ gear, item }) => {
      const at = ({ id }: Combatant): Parameters<typeof strike>[2] => ({
        target: id,
        with: gear.id,
        timing: 'reaction',
      });
      return {
        id: gear.id,
        label: item.name,
        targets: opponentsOf(who).filter((foe) => !cannotStrike(planAttack(who, at(foe)), true)),
        run: (target) => strike(play, who, at(target)),
      };
    });
}

function arrestsOf(play: Play, who: Combatant): Move[] {
  return [
    {
      id: 'grapple',
      label: 'Grapple',
      targets: opponentsOf(who).filter((foe) => !cannotTry('grapple', who, foe)),
      run: (target) => attempt(play, 'grapple', who, target),
    },
    ...CUFF_DCS.filter((dc) => has(who, cuffEm(dc).id)).map(
      (dc): Move => ({
        id: 'cuff-em',
        label: cuffEm(dc).name,
        targets: opponentsOf(who).filter((target) => !cannotCuff({ self: who, target })),
        run: (target) => cuff(play, { self: who, feature: cuffEm(dc) }, target, dc),
      }),
    ),
  ];
}

/** Offers the moves that have a target, and then the targets if there are several. */
function react(play: Play, asked: Pick<Bearer, 'self' | 'feature'>, moves: readonly Move[]): void {
  const { self, feature } = asked;
  if (cannot(self, 'reaction')) return;
  const possible = moves.filter(({ targets }) => targets.length > 0);
  const move = choose(play, asked, `${self.name} can attack with a reaction.`, possible);
  const targets = move?.targets.map((who) => ({ id: who.id, label: who.name, who })) ?? [];
  const target = targets.length === 1 ? targets[0] : choose(play, asked, 'At whom?', targets);
  if (!move || !target) return;
  spend(play, self, 'reaction');
  tell(play, words`${self} reacts: ${feature.name}.`);
  move.run(target.who);
}

export const nervousShot = trait('Nervous Shot', 'Once initiative is rolled, a reaction fires its pistol.', {
  optional: true,
  onCombatStart: ({ play, ...bearer }) =>
    react(
      play,
      bearer,
      strikesOf(play, bearer.self).filter(({ id }) => id === 'concealed-pistol'),
    ),
});

interface Call {
  id?: Id;
  /** A gesture will do for an ally who cannot hear. */
  bySight?: boolean;
  arrests?: boolean;
}

const callToAttack = (name: string, { id = idOf(name), bySight, arrests }: Call): Trait =>
  trait(
    name,
    `After it attacks, it calls on up to two allies, one by one. Each can ${arrests ? 'attack, grapple or cuff' : 'attack'} with a reaction.`,
    {
      id,
      optional: true,
      uses: { count: 2, per: 'turn' },
      use: {
        cost: 'free',
        target: { is: 'creature', range: ANY_DISTANCE },
        check: ({ self, target }) =>
          unless(attacksMade(self) > 0, `${self.name} attacks first, and then calls on allies.`) ??
          cannotPick(self, target) ??
          (target &&
            (unless(areAllies(self, target), 'Choose an ally.') ??
              unless(hears(target) || (bySight && sees(target, self)), `${target.name} cannot hear ${self.name}.`) ??
              cannot(target, 'reaction'))),
        run({ play, feature, target: ally }) {
          if (ally)
            react(play, { self: ally, feature }, [...strikesOf(play, ally), ...(arrests ? arrestsOf(play, ally) : [])]);
        },
      },
    },
  );

export const getEm = callToAttack('Get ’Em!', {});

export const bookEm = callToAttack('Book ’Em', { bySight: true, arrests: true });

export const command = callToAttack('Command', { id: 'npc-command', bySight: true });

interface Plans {
  points: number;
  level: number;
  dc: number;
  plans: string[];
}

export const genius = (owner: Id, { points, level, dc, plans }: Plans): Trait =>
  figured(
    [owner],
    trait('Genius', `Spends a point on a plan (level ${level}, DC ${dc}): ${listed(plans.toSorted())}.`, {
      // Plans differ in the action that they take.
      ...gmButton('free'),
      uses: { count: points, per: 'long-rest' },
    }),
  );

const driving = (name: string, summary: string, id = idOf(`NPC ${name}`)): Trait =>
  leftToGm(name, summary, { id, ...gmButton('free') });

const AT_THE_WHEEL = 'Advantage to ram or to avoid a crash';
const STEADY = 'Allies shoot from its moving vehicle with no disadvantage';
const raising = (by: number): string => `+${by} to its vehicle’s Strength, Dexterity and Constitution`;

export const offensiveDriving = driving('Offensive Driving', `${AT_THE_WHEEL}, and +2 to its vehicle’s Strength.`);

export const defensiveDriving = driving('Defensive Driving', `${AT_THE_WHEEL}, and +2 to its vehicle’s Constitution.`);

export const combatDriving = driving('Combat Driving', `${STEADY}.`);

export const veteranDriving = driving('Combat Driving', `${STEADY}; ${raising(2)}.`, 'npc-combat-driving-veteran');

export const badassDriving = driving('Badass Driving', `${raising(4)}.`);
