import { diceText } from '../../../engine/dice.ts';
import { has } from '../../../engine/features/hooks.ts';
import { type Combatant, effectOn } from '../../../engine/world.ts';
import { type DamageType, titleOf, type Weapon } from '../../../model/index.ts';
import { cannotStrike } from '../../../rules/attacks/attack-action.ts';
import { planAttack } from '../../../rules/attacks/plan.ts';
import { strike } from '../../../rules/attacks/strike.ts';
import { addEffect } from '../../../rules/creatures/effects.ts';
import { proficiencyOf } from '../../../rules/creatures/stats.ts';
import { cannotPick } from '../../../rules/space/scene.ts';
import { effect, expertise, heroClass, skills, talent } from '../define.ts';
import { smartHero } from './archetype.ts';
import { infernoBomb, knockoutGas, rightIntoMyTrap, smokescreen } from './chemicals.ts';
import { adrenalineShot, canOfWhoopAss, iHaveTheCure } from './medicines.ts';
import { intelligence, menu } from './plans.ts';
import { knowing } from './shared-plans.ts';

const hazardousStuff = talent('Hazardous Stuff', 'Your dangerous stuff deals 2d6, at PV 2.');

const deadlyStuff = talent('Deadly Stuff', 'Your dangerous stuff deals 3d6, at PV 3.');

const MIXES: readonly DamageType[] = ['acid', 'cold', 'electrical', 'explosive', 'fire', 'poison'];

const mixed = effect('New Mix', 'Its dangerous stuff deals another type of damage, until the fight ends.', {
  untilCombatEnds: true,
});

const changeTheMix = talent('Change the Mix', 'A bonus action changes the damage type of your dangerous stuff.', {
  brings: [mixed],
  use: {
    cost: 'bonus',
    menus: [menu('Damage', MIXES.map(titleOf))],
    run: ({ play, self, choices }) => addEffect(play, self, { feature: mixed.id, choices: [...choices] }),
  },
});

const STUFF = 'dangerous-stuff';

function stuffOf(who: Combatant): Weapon {
  const grade = has(who, deadlyStuff.id) ? 3 : has(who, hazardousStuff.id) ? 2 : 1;
  const mix = effectOn(who, mixed.id)?.choices;
  return {
    is: 'weapon',
    kind: 'ranged',
    id: STUFF,
    name: 'Dangerous Stuff',
    category: 'improvised',
    properties: ['thrown'],
    range: { normal: 40, long: 80 },
    damage: diceText({ count: grade, sides: 6, flat: intelligence(who) }),
    damageType: MIXES.find((type) => mix?.includes(type)) ?? 'acid',
    pv: grade,
    printed: { toHit: intelligence(who) + proficiencyOf(who) },
  };
}

const dangerousStuff = talent(
  'Dangerous Stuff',
  'Throw lab leftovers 40/80 ft, with Intelligence: 1d6 at PV 1. They never run out.',
  {
    includes: [changeTheMix],
    arms: ({ self }) => [stuffOf(self)],
    use: {
      cost: 'action',
      target: { is: 'creature', range: 80 },
      check: ({ self, target }) =>
        cannotPick(self, target) ??
        (target && cannotStrike(planAttack(self, { target: target.id, with: STUFF }), true)),
      run: ({ play, self, target }) => target && strike(play, self, { target: target.id, with: STUFF }),
    },
  },
);

export const scientist = heroClass('Scientist', 'Burns, gasses and cures, with whatever the lab had to spare.', {
  archetype: smartHero,
  saves: ['con', 'int'],
  equipment: [],
  grants: [
    skills(3, 'medicine', 'natural-sciences', 'investigation', 'computers', 'mechanics', 'security', 'social-sciences'),
    expertise(2, 'medicine', 'natural-sciences', 'computers', 'mechanics'),
  ],
  talents: { 1: [dangerousStuff], 5: [hazardousStuff], 9: [deadlyStuff] },
  repertoire: knowing(
    infernoBomb,
    adrenalineShot,
    knockoutGas,
    rightIntoMyTrap,
    canOfWhoopAss,
    iHaveTheCure,
    smokescreen,
  ),
  advice: { abilities: ['int', 'con', 'dex'], packs: ['scientist-pack'], weapons: [] },
});
