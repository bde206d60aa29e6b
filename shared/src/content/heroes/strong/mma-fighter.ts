import type { Talent } from '../../../engine/careers.ts';
import type { Attack } from '../../../engine/features/facts.ts';
import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { advantage, alwaysCritical } from '../../../engine/modifiers.ts';
import type { Play } from '../../../engine/play.ts';
import type { Refusal } from '../../../engine/rule.ts';
import type { Combatant } from '../../../engine/world.ts';
import { land } from '../../../rules/attacks/hit.ts';
import { planAttack } from '../../../rules/attacks/plan.ts';
import { attackCost, SPECIAL } from '../../../rules/attacks/routines.ts';
import { afterSpecial, cannotWithOffHand } from '../../../rules/attacks/special-attacks.ts';
import { endOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict, removeEffects } from '../../../rules/creatures/effects.ts';
import { grappledBy } from '../../../rules/creatures/grapples.ts';
import { abilityModifier, proficiencyOf } from '../../../rules/creatures/stats.ts';
import { UNARMED } from '../../../rules/gear/gear.ts';
import { unless } from '../../../rules/rule.ts';
import { cannot } from '../../../rules/turns/economy.ts';
import { hasMarked, saveOr, unmark } from '../../common/steps.ts';
import { advancedCombatTraining, isOwnTurn, isUnarmed } from '../common.ts';
import { type Details, effect, expertise, heroClass, skills, talent } from '../define.ts';
import { followThrough } from '../fighting.ts';
import { heavyHands, improvedHeavyHands, strongHero } from './archetype.ts';

interface Hold {
  check?(self: Combatant, held: Combatant): Refusal;
  apply(at: Bearer & { play: Play; held: Combatant; timing: Attack['timing'] }): void;
}

/** A special attack on someone in its grapple. Once the Attack action is over, it can be the off-hand attack. */
const hold = ({ check, apply }: Hold): Details => ({
  useFor({ self, feature }) {
    const isOffHand = !!cannot(self, attackCost(self, SPECIAL)) && !cannotWithOffHand(self);
    return {
      cost: isOffHand ? 'bonus' : 'action',
      asAttack: !isOffHand,
      target: { is: 'creature', range: 5 },
      check: ({ target }) =>
        target &&
        (unless(grappledBy(self).includes(target), `${self.name} is not holding them.`) ?? check?.(self, target)),
      run({ play, target }) {
        if (!target) return;
        apply({ play, self, feature, held: target, timing: isOffHand ? 'off-hand' : 'action' });
        afterSpecial(play, self, target);
      },
    };
  },
});

const pinning: Feature = effect('Holding a Pin', 'Restrained, along with its opponent, until the grapple ends.', {
  obvious: true,
  whileGrappling: true,
  implies: () => ({ condition: 'restrained' }),
  // The GM can end a grapple by simply removing the condition.
  onTurnStart: ({ play, self }) => grappledBy(self).length === 0 && removeEffects(play, self, pinning.id),
});

export const pin = talent(
  'Pin',
  'In place of an attack: you and someone you grapple are Restrained until the grapple ends.',
  {
    brings: [pinning],
    ...hold({
      check: (self, held) => unless(!hasMarked(self, pinning.id, held), `${held.name} is already pinned.`),
      apply({ play, self, feature, held }) {
        inflict(play, held, { feature: 'restrained', source: self.id, cause: feature.name });
        addEffect(play, self, { feature: pinning.id, source: held.id });
      },
    }),
  },
);

const lockedIn = effect('Locked In', 'Can put a Sleeper Hold on the opponent in its grip.', { whileGrappling: true });

const wrench: Hold['apply'] = ({ play, self, held, timing }) => {
  const plan = planAttack(self, { target: held.id, with: UNARMED, timing });
  if (has(self, sleeperHold.id))
    addEffect(play, self, { feature: lockedIn.id, source: held.id, ends: endOfNextTurn(self) });
  land(play, plan, { attack: plan.attack, target: held, mode: 'normal', critical: false });
};

export const submissionMove = talent(
  'Submission Move',
  'In place of an attack: deal your unarmed damage to someone you grapple, with no roll to hit.',
  hold({ apply: wrench }),
);

/** Declared for one unarmed strike on its turn, and never together with the other. */
const punch = (other: () => Feature): Details => ({
  uses: { count: 1, per: 'turn' },
  declare: ({ self, attack }) => isOwnTurn(self) && isUnarmed(attack) && !attack.using.includes(other().id),
});

const followsJab = ({ effect: held, attack }: Bearer & { attack: Attack }): boolean =>
  attack.isMelee && !!attack.target && attack.target.id === held?.source;

const foundTheRange = effect('Found the Range', 'Advantage on its next melee attack on the one it jabbed.', {
  attack: (at) => followsJab(at) && advantage(),
  onAttacking(at) {
    const {
      play,
      self,
      feature: { id },
      attack,
    } = at;
    if (followsJab(at)) unmark(play, self, id, attack.target);
    return undefined;
  },
});

export const jab: Talent = talent(
  'Jab',
  'Once on your turn: if this unarmed strike hits, your next melee attack on that foe has advantage.',
  {
    ...punch(() => takedown),
    brings: [foundTheRange],
    onHit: ({ play, self, attack, target }) =>
      attack.using.includes(jab.id) &&
      addEffect(play, self, { feature: foundTheRange.id, source: target.id, ends: endOfNextTurn(self) }),
  },
);

export const takedown: Talent = talent(
  'Takedown',
  'Once on your turn: if this unarmed strike hits, also try to grapple, shove, trip or disarm.',
  {
    ...punch(() => jab),
    optional: true,
    onHit({ play, self, feature, attack, target }) {
      // The question would tell of a hit on someone whom the party does not know of.
      if (attack.using.includes(feature.id) && play.knows(target))
        followThrough(play, { self, feature }, target, 'How do you follow through?');
    },
  },
);

export const masterGrappler = talent('Master Grappler', 'Advantage on Athletics to start or escape a grapple.', {
  check: ({ skill, special }) =>
    skill === 'athletics' &&
    (special?.is === 'escape' || (special?.is === 'grapple' && !special.resists)) &&
    advantage(),
});

function knockOut(play: Play, { self, feature }: Bearer, target: Combatant): void {
  const save = { ability: 'con', dc: 8 + abilityModifier(self, 'str') + proficiencyOf(self) } as const;
  saveOr(play, { self, feature }, target, save, { feature: 'unconscious', saveEnds: save });
}

const woundUp = effect('Wound Up', 'Its next unarmed strike can be a KO Punch.', {
  onAttacking: ({ play, self, feature, attack }) => isUnarmed(attack) && void removeEffects(play, self, feature.id),
});

const koPunch = talent(
  'KO Punch',
  'The unarmed strike after a jab that hit: a hit is critical, and a Constitution save or Unconscious.',
  {
    brings: [woundUp],
    declare: ({ self, attack }) => isUnarmed(attack) && has(self, woundUp.id),
    attack: ({ attack, feature }) => attack.using.includes(feature.id) && alwaysCritical(),
    onHit({ play, self, feature, attack, target }) {
      if (attack.using.includes(feature.id)) knockOut(play, { self, feature }, target);
      if (attack.using.includes(jab.id)) addEffect(play, self, { feature: woundUp.id, ends: endOfNextTurn(self) });
    },
  },
);

const sleeperHold: Talent = talent(
  'Sleeper Hold',
  'A Submission Move that follows another also calls for a Constitution save, or Unconscious.',
  {
    brings: [lockedIn],
    ...hold({
      check: (self, held) => unless(hasMarked(self, lockedIn.id, held), 'A Sleeper Hold follows a Submission Move.'),
      apply(at) {
        wrench(at);
        knockOut(at.play, at, at.held);
      },
    }),
  },
);

export const mmaFighter = heroClass('MMA Fighter', 'Takes one foe out of the fight with punches and holds.', {
  archetype: strongHero,
  saves: ['str', 'dex'],
  equipment: ['basic'],
  grants: [
    skills(3, 'acrobatics', 'athletics', 'deception', 'endurance', 'intimidation', 'medicine', 'streetwise'),
    expertise(1, 'acrobatics', 'athletics', 'endurance'),
  ],
  talents: {
    1: [heavyHands, pin, submissionMove],
    3: [jab, takedown],
    5: [advancedCombatTraining],
    7: [improvedHeavyHands, masterGrappler],
    9: [koPunch, sleeperHold],
  },
  advice: { abilities: ['str', 'con', 'dex'], packs: ['fitness-pack'], weapons: [] },
});
