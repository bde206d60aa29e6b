import type { Attack } from '../../../engine/features/facts.ts';
import { disadvantage, resist, zero } from '../../../engine/modifiers.ts';
import { type Combatant, maybeCombatant } from '../../../engine/world.ts';
import { endOfNextTurn, startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict } from '../../../rules/creatures/effects.ts';
import { unless } from '../../../rules/rule.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { areAllies, feetTo } from '../../../rules/space/scene.ts';
import { onlyInCombat } from '../../../rules/turns/economy.ts';
import { isFighting, isTurnOf } from '../../../rules/turns/encounter.ts';
import { ANY_DISTANCE, cannotPickInSight, hasMarked } from '../../common/steps.ts';
import * as npcToughness from '../../npcs/traits/toughness.ts';
import { advancedCombatTraining } from '../common.ts';
import { effect, expertise, heroClass, skills, talent } from '../define.ts';
import { toughHero } from './archetype.ts';
import { gettingDown } from './get-down.ts';

export const getDown = talent(
  'Get Down',
  'From cover, a bonus action pulls an ally within 10 ft into it, and you may move 15 ft.',
  { use: gettingDown(10, 15) },
);

export const takeABullet = talent('Take a Bullet', 'A reaction takes a hit that was meant for an ally within 5 ft.', {
  optional: true,
  beforeHit: npcToughness.takeABullet.beforeHit,
});

function couldAttack({ attacker, weapon }: Attack, other: Combatant): boolean {
  const reach = (weapon.is === 'weapon' && weapon.reach) || 5;
  return sees(attacker, other) && feetTo(attacker, other) <= (weapon.range?.long ?? weapon.range?.normal ?? reach);
}

const calledOut = effect('Called Out', 'Disadvantage on attacks on others, while it could attack its challenger.', {
  obvious: true,
  attack({ self, attack, effect: held }) {
    const challenger = maybeCombatant(self.world, held?.source);
    return (
      challenger && attack.target && attack.target !== challenger && couldAttack(attack, challenger) && disadvantage()
    );
  },
});

const comeGetSome = talent(
  'Come Get Some',
  'A bonus action: until your next turn, a foe that could attack you has disadvantage against anyone else.',
  {
    brings: [calledOut],
    use: {
      cost: 'bonus',
      target: { is: 'creature', range: ANY_DISTANCE },
      check: ({ self, target }) =>
        onlyInCombat(self) ??
        cannotPickInSight({ self, target }) ??
        unless(target && !areAllies(self, target), 'Choose an opponent.'),
      run: ({ play, self, target }) =>
        target && addEffect(play, target, { feature: calledOut.id, source: self.id, ends: startOfNextTurn(self) }),
    },
  },
);

const friendlyFire = talent(
  'Friendly Fire',
  'Allies give your targets no cover, and your critical misses never hit them.',
  {
    shootsPastAllies: true,
    neverStrays: true,
  },
);

const pinnedDown = effect('Pinned Down', 'Speed 0 during its next turn.', {
  obvious: true,
  speed: ({ self }) => isTurnOf(self) && zero(),
});

export const pinThemDown = talent('Pin Them Down', 'A foe who dives for cover from you has speed 0 on its next turn.', {
  brings: [pinnedDown],
  onDivedFrom: ({ play, self, feature, who }) =>
    !areAllies(self, who) &&
    isFighting(who) &&
    inflict(play, who, { feature: pinnedDown.id, cause: feature.name, ends: endOfNextTurn(who) }),
});

export const vigilance = talent('Vigilance', 'Two reactions between your turns.', {
  reactions: 2,
  reactsAgainAtOnce: true,
});

const humanShield = talent(
  'Human Shield',
  'Half damage from a hit that you take for an ally, and from a foe under your Come Get Some.',
  {
    protection: ({ self, damage: { attack } }) =>
      attack &&
      ((attack.taken.includes(takeABullet.id) && attack.target !== self) ||
        hasMarked(attack.attacker, calledOut.id, self)) &&
      resist(),
  },
);

export const bodyguard = heroClass('Bodyguard', 'Stands between the team and whatever is coming.', {
  archetype: toughHero,
  saves: ['str', 'con'],
  equipment: ['basic', 'advanced'],
  grants: [
    skills(3, 'athletics', 'endurance', 'intimidation', 'medicine', 'perception', 'security', 'streetwise', 'survival'),
    expertise(1, 'endurance', 'intimidation', 'security'),
  ],
  talents: {
    1: [getDown, takeABullet],
    3: [comeGetSome, friendlyFire],
    5: [advancedCombatTraining, pinThemDown],
    7: [vigilance],
    9: [humanShield],
  },
  advice: {
    abilities: ['con', 'dex', 'str'],
    packs: ['bodyguard-pack'],
    weapons: ['tactical-rifle', 'concealed-carry-pistol', 'stun-gun'],
  },
});
