/** The gambits that the builder's Wily template comes with, by school and tier. */

import { sum } from '../../../../engine/dice.ts';
import type { Feature } from '../../../../engine/features/feature.ts';
import { has } from '../../../../engine/features/hooks.ts';
import { extraDice, succeed } from '../../../../engine/modifiers.ts';
import { idOf } from '../../../../model/index.ts';
import { blastAt, patchAt, resolveArea } from '../../../../rules/areas/hazards.ts';
import { endOfNextTurn, forMinutes, ROUNDS_IN_MINUTE, startOfNextTurn } from '../../../../rules/creatures/durations.ts';
import { inflict, removeEffects } from '../../../../rules/creatures/effects.ts';
import { isNatural } from '../../../../rules/gear/gear.ts';
import { grantTempHp } from '../../../../rules/harm/healing.ts';
import { unless } from '../../../../rules/rule.ts';
import { hasNoMap } from '../../../../rules/space/battlefield.ts';
import { isWithinReach } from '../../../../rules/space/cover.ts';
import { opponentsOf } from '../../../../rules/space/scene.ts';
import { saveOr } from '../../../common/steps.ts';
import { atSpot } from '../../../npcs/traits/barrages.ts';
import { type Details, effect, type Trait } from '../../../npcs/traits/define.ts';
import { isLiving } from './natures.ts';
import { PATCHING } from './patching.ts';
import { gambit, gambitDc } from './slots.ts';

const TEN_MINUTES = 10 * ROUNDS_IN_MINUTE;

function onItself(
  name: string,
  level: number,
  cost: 'action' | 'bonus',
  summary: string,
  details: Details,
  minutes = 10,
): Trait {
  const held: Feature = effect(name, summary, { id: idOf(`Gambit ${name} effect`), obvious: true, ...details });
  return gambit(
    name,
    level,
    `${cost === 'bonus' ? 'A bonus action' : 'An action'}, for ${minutes} minutes. ${summary}`,
    {
      brings: [held],
      use: {
        cost,
        check: ({ self }) => unless(!has(self, held.id), `${self.name} has pulled ${name} already.`),
        run: ({ play, self }) => inflict(play, self, { feature: held.id, ends: forMinutes(self, minutes) }),
      },
    },
  );
}

const growl = gambit(
  'Growl',
  2,
  'An action: each foe that hears it within 30 ft makes a Wisdom save, or is Frightened for 10 minutes.',
  {
    use: {
      cost: 'action',
      run({ play, ...bearer }) {
        const save = { ability: 'wis', dc: gambitDc(bearer.self) } as const;
        for (const foe of opponentsOf(bearer.self))
          if (isWithinReach(bearer.self, foe, 30) && !has(foe, 'deafened'))
            saveOr(play, bearer, foe, save, { feature: 'frightened', ends: endOfNextTurn(foe, TEN_MINUTES) });
      },
    },
  },
);

const thrash = onItself(
  'Thrash',
  1,
  'bonus',
  'Its unarmed hits add 3d6 damage, and knock Prone but for a Strength save.',
  {
    damage: ({ attack: { isMelee, weapon } }) =>
      isMelee && weapon.is === 'weapon' && isNatural(weapon) && extraDice('3d6'),
    onHit: ({ play, attack: { isMelee, weapon }, target, ...bearer }) =>
      isMelee &&
      weapon.is === 'weapon' &&
      isNatural(weapon) &&
      saveOr(play, bearer, target, { ability: 'str', dc: gambitDc(bearer.self) }, { feature: 'prone' }),
  },
);

const ignoreThePain = gambit('Ignore the Pain', 3, 'A bonus action: 3d6 temporary hit points.', {
  use: {
    cost: 'bonus',
    run: ({ play, self, feature }) => grantTempHp(play, self, sum(play.roll(self, feature.name, 6, 3).faces)),
  },
});

const painfulStrikes = onItself(
  'Painful Strikes',
  3,
  'bonus',
  'Its melee hits add 3d6 psychic damage, and stun for a round but for a Constitution save.',
  {
    damage: ({ attack }) => attack.isMelee && extraDice('3d6', 'psychic'),
    onHit: ({ play, attack, target, ...bearer }) =>
      attack.isMelee &&
      saveOr(
        play,
        bearer,
        target,
        { ability: 'con', dc: gambitDc(bearer.self) },
        { feature: 'stunned', ends: startOfNextTurn(bearer.self) },
      ),
  },
);

const desperateSwing = onItself('Desperate Swing', 4, 'bonus', 'Its next melee attack hits, and adds 5d6 damage.', {
  attack: ({ attack }) => attack.isMelee && succeed(),
  damage: ({ attack }) => attack.isMelee && extraDice('5d6'),
  onAttackEnd: ({ play, self, feature, attack }) => void (attack.isMelee && removeEffects(play, self, feature.id)),
});

const poisonousWeapons = onItself(
  'Poisonous Weapons',
  4,
  'action',
  'Its melee hits on the living add 2d6 poison damage.',
  {
    damage: ({ attack: { isMelee, target } }) => isMelee && target && isLiving(target) && extraDice('2d6', 'poison'),
  },
  240,
);

const bomb = gambit(
  'Bomb',
  4,
  'An action: 10d8 fire (PV 3) in a 10 ft square within 150 ft. A Dexterity save halves it; whoever fails is Frightened for 10 minutes.',
  {
    use: atSpot(150, 5, ({ play, self, feature: { name }, square }) => {
      const { scene } = self.now;
      const blast = { name, pv: 3 };
      const hazard = hasNoMap(self)
        ? blastAt(play, scene, square, { ...blast, radius: 5 })
        : patchAt(play, scene, square, 10, blast);
      const caught = resolveArea(play, scene, {
        hazard,
        source: self,
        damage: { dice: '10d8', type: 'fire' },
        save: { ability: 'dex', dc: gambitDc(self) },
      });
      for (const { who, saved } of caught)
        if (!saved && !who.now.helm)
          inflict(play, who, {
            feature: 'frightened',
            source: self.id,
            cause: name,
            ends: endOfNextTurn(who, TEN_MINUTES),
          });
    }),
  },
);

export const SCHOOLS: Record<string, readonly (readonly Trait[])[]> = {
  Civilization: [],
  Daredevil: [[ignoreThePain]],
  Foresight: [],
  Instinct: [[growl, thrash]],
  'Old Ways': [],
  Patching: [PATCHING],
  Scrounge: [[], [bomb]],
  Slaying: [[painfulStrikes], [desperateSwing]],
  Wilderness: [[], [poisonousWeapons]],
};
