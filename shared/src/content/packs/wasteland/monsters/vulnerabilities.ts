/** The Vulnerabilities that the rules can see for themselves. While one holds, the monster takes double damage. */

import type { Attack, Damage } from '../../../../engine/features/facts.ts';
import type { Bearer, Feature } from '../../../../engine/features/feature.ts';
import { has } from '../../../../engine/features/hooks.ts';
import { disadvantage, ofKind, vulnerable } from '../../../../engine/modifiers.ts';
import type { Play } from '../../../../engine/play.ts';
import type { Combatant } from '../../../../engine/world.ts';
import { idOf, titleOf } from '../../../../model/index.ts';
import { startOfNextTurn } from '../../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../../rules/creatures/effects.ts';
import { maxHpOf } from '../../../../rules/creatures/stats.ts';
import { isNatural } from '../../../../rules/gear/gear.ts';
import { amountIn } from '../../../../rules/harm/damage.ts';
import { isWaterFor } from '../../../../rules/movement/modes.ts';
import { isUnseenAttacker } from '../../../../rules/sight/sight.ts';
import { alliesOf, areAllies, feetTo } from '../../../../rules/space/scene.ts';
import { isFighting } from '../../../../rules/turns/encounter.ts';
import { blockOf, vehicleOf } from '../../../../rules/vehicles/crew.ts';
import { type Details, effect, figured, type Trait, trait } from '../../../npcs/traits/define.ts';
import { type Quarter, quarterOf, TURNS_TO_ITS_TARGET } from './facing.ts';
import { remember, remembered } from './memory.ts';

type Holds = (at: Bearer & { damage: Damage }) => unknown;

export const vulnerability = (name: string, when: string, holds: Holds, details: Details = {}): Trait =>
  trait(name, `Takes double damage ${when}.`, {
    id: idOf(`Vulnerable ${name}`),
    protection: (it) => !!holds(it) && vulnerable(),
    ...details,
  });

const toAttacks =
  (holds: (attack: Attack, bearer: Bearer) => unknown): Holds =>
  (it) =>
    it.damage.attack && holds(it.damage.attack, it);

const fromQuarter = (name: string, quarter: Quarter): Trait =>
  vulnerability(
    name,
    `from attacks at its ${quarter}. It faces whomever it last attacked`,
    toAttacks((attack, { self }) => quarterOf(self, attack) === quarter),
    TURNS_TO_ITS_TARGET,
  );

export const backStab = fromQuarter('Back Stab', 'back');
export const flank = fromQuarter('Flank', 'side');
export const frontalAssault = fromQuarter('Frontal Assault', 'front');

const BANES: Record<string, (damage: Damage) => unknown> = {
  guns: ({ attack }) => attack?.weapon.damageType === 'ballistic',
  blades: ({ attack }) =>
    attack?.weapon.kind === 'melee' &&
    !isNatural(attack.weapon) &&
    ['slashing', 'piercing'].includes(attack.weapon.damageType ?? ''),
  clubs: ({ attack }) =>
    attack?.weapon.kind === 'melee' && !isNatural(attack.weapon) && attack.weapon.damageType === 'bludgeoning',
  bows: ({ attack }) => attack?.weapon.kind === 'ranged' && attack.weapon.damageType === 'piercing',
  fists: ({ attack }) => attack?.weapon.is === 'weapon' && isNatural(attack.weapon),
  explosives: ({ parts }) => parts.some(({ type }) => type === 'explosive'),
};

export const banes = Object.entries(BANES).map(([weapons, holds]) =>
  vulnerability(`Bane: ${titleOf(weapons)}`, `from ${weapons}`, ({ damage }) => holds(damage)),
);

/** For what is over by the time that damage is dealt: Help is used up, and a hidden attacker is revealed. */
const asItIsDeclared = (name: string, when: string, holds: (attack: Attack, self: Combatant) => boolean): Trait =>
  vulnerability(
    name,
    when,
    toAttacks(({ taken }, { feature }) => taken.includes(feature.id)),
    {
      onTargeted({ self, feature, attack }) {
        if (holds(attack, self)) attack.taken.push(feature.id);
        return undefined;
      },
    },
  );

export const combinedAttack = asItIsDeclared(
  'Combined Attack',
  'from an attack that two or more allies Help with',
  ({ attacker }) => attacker.now.effects.filter(({ feature }) => feature === 'helped').length >= 2,
);

export const sightReliant = asItIsDeclared('Sight-Reliant', 'from attackers that it cannot see', ({ attacker }, self) =>
  isUnseenAttacker(attacker, self),
);

export const compassion = vulnerability(
  'Compassion',
  'from attackers who are below half their hit points',
  toAttacks(({ attacker }) => attacker.now.hp * 2 < maxHpOf(attacker)),
);

const wideOpen = effect('Wide Open', 'Its Vulnerability holds until its next turn starts.', {
  id: 'monster-wide-open',
});

function afterItsAttack(name: string, which: string, opens: (attack: Attack, isHit: boolean) => boolean): Trait {
  return vulnerability(
    name,
    `after ${which}, until its next turn starts`,
    ({ self, feature }) => self.now.effects.some((one) => one.feature === wideOpen.id && one.partOf === feature.id),
    {
      brings: [wideOpen],
      onAttackEnd({ play, self, feature, attack, hit }) {
        if (isFighting(self) && opens(attack, !!hit))
          addEffect(play, self, { feature: wideOpen.id, partOf: feature.id, ends: startOfNextTurn(self) });
        return undefined;
      },
    },
  );
}

/** Without `after`, any attack of its own. */
export const exposedAttack = (after?: string): Trait =>
  figured(
    [after],
    afterItsAttack(
      'Exposed Attack',
      after ? `its ${after}` : 'it attacks',
      ({ weapon }) => !after || weapon.id === idOf(after),
    ),
  );

export const pride = afterItsAttack('Pride', 'it misses', (_, isHit) => !isHit);

export const isolation = vulnerability(
  'Isolation',
  'while no ally stands within 30 ft',
  ({ self }) => !alliesOf(self).some((ally) => ally.now.status === 'up' && !ally.now.helm && feetTo(self, ally) <= 30),
);

/** It keeps the first creature in mind, and starts each fight afresh. */
function firstOfTheFight(
  name: string,
  summary: string,
): {
  memory: Feature;
  note(play: Play, self: Combatant, other: Combatant | undefined): undefined;
  details: Details;
} {
  const memory = effect(name, summary, { id: idOf(`Monster ${name}`) });
  return {
    memory,
    note: (play, self, other) =>
      void (other && !areAllies(self, other) && !has(self, memory.id) && remember(play, self, memory, other)),
    details: { brings: [memory], onCombatStart: ({ play, self }) => removeEffects(play, self, memory.id) },
  };
}

const quarry = firstOfTheFight('First Quarry', 'The first creature that it attacked in this fight.');

export const killer = vulnerability(
  'Killer',
  'from the first creature that it attacks in a fight, while that one stands',
  ({ self, damage: { source } }) => source?.now.status === 'up' && remembered(self, quarry.memory) === source,
  { ...quarry.details, onAttackEnd: ({ play, self, attack }) => quarry.note(play, self, attack.target) },
);

const grudge = firstOfTheFight('Grudge', 'The first foe to wound it in this fight.');

export const vengeful = vulnerability(
  'Vengeful',
  'from the first foe to wound it in a fight, that first wound included',
  ({ self, damage: { source } }) =>
    source && (has(self, grudge.memory.id) ? remembered(self, grudge.memory) === source : !areAllies(self, source)),
  { ...grudge.details, onDamaged: ({ play, self, damage }) => grudge.note(play, self, damage.source) },
);

export const overwhelmingDamage = vulnerability(
  'Overwhelming Damage',
  'from an attack that would deal over a quarter of its hit point maximum',
  ({ self, damage }) => damage.attack && amountIn(damage.parts) * 4 > maxHpOf(self),
);

export const pointBlank = vulnerability(
  'Point Blank',
  'from ranged attacks made within 5 ft',
  toAttacks(({ isMelee, feet }) => !isMelee && feet <= 5),
);

const isCalled = (attack: Attack, { feature }: Bearer): boolean => attack.using.includes(feature.id);

const weakSpot = (name: string, spot: string): Trait =>
  vulnerability(
    name,
    `from a hit on ${spot}. An attacker with no disadvantage can take it to aim there`,
    toAttacks(isCalled),
    {
      obvious: true,
      declareAgainst: ({ modifiers }) => ofKind(modifiers, 'disadvantage').length === 0,
      attacked: (it) => isCalled(it.attack, it) && disadvantage(),
    },
  );

export const smallWeakPoint = weakSpot('Small Weak Point', 'its weak point');
export const headShot = weakSpot('Head Shot', 'its head');

export const outOfWater = vulnerability('Out of Water', 'on dry land', ({ self }) => !isWaterFor(self, self.now.at));

export const onFoot = vulnerability('On Foot', 'outside a land vehicle', ({ self }) => {
  const vehicle = vehicleOf(self);
  return !vehicle || blockOf(vehicle).domain !== 'land';
});
