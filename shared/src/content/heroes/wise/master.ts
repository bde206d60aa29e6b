import type { Feat } from '../../../engine/careers.ts';
import type { Aimed } from '../../../engine/features/activation.ts';
import type { Attack, Hit } from '../../../engine/features/facts.ts';
import type { Bearer } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { reroll } from '../../../engine/features/interrupts.ts';
import { addsAbility, bonus, immune, reduceBy } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { armorOf, type Combatant, effectOn } from '../../../engine/world.ts';
import { type CreatureCommand, capitalized } from '../../../model/index.ts';
import { SPECIAL } from '../../../rules/attacks/routines.ts';
import { cannotAsPart, doAsPart } from '../../../rules/commands.ts';
import { endOfNextTurn, endOfThisTurn } from '../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../rules/creatures/effects.ts';
import { abilityModifier, proficiencyOf } from '../../../rules/creatures/stats.ts';
import { regainUses, spendUse, usesLeft } from '../../../rules/creatures/use-counts.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { is, UNARMED, weaponsOf } from '../../../rules/gear/gear.ts';
import { type Refusal, unless } from '../../../rules/rule.ts';
import { isWithinReach } from '../../../rules/space/cover.ts';
import { areAllies, opponentsOf } from '../../../rules/space/scene.ts';
import { cannot, hinderedFrom, spend } from '../../../rules/turns/economy.ts';
import { isVehicle } from '../../../rules/vehicles/crew.ts';
import { choose, saveOr } from '../../common/steps.ts';
import { advancedCombatTraining, evasion, isUnarmed } from '../common.ts';
import { alsoWatching } from '../companions.ts';
import {
  advancedTraining,
  classTraining,
  type Details,
  effect,
  equipment,
  heroClass,
  skills,
  talent,
} from '../define.ts';
import { followThrough } from '../fighting.ts';
import { focus, moreFocus, outOfFocus, wiseHero } from './archetype.ts';

const fallsLightly: Details = { protection: ({ damage }) => damage.falling && reduceBy(15) };

const mysticArts = talent(
  'Mystic Arts',
  'Wisdom for melee, special attacks and escapes. Full off-hand damage, +1 Defense unarmored, and 15 less from falls.',
  {
    ...fallsLightly,
    aimsWith: ({ weapon }) => weapon.kind === 'melee' && { ability: 'wis' },
    checksWith: ({ special }) => special && !special.resists && { ability: 'wis' },
    damage: ({ attack }) => attack.timing === 'off-hand' && attack.isMelee && addsAbility(),
    defense: ({ self }) => !armorOf(self) && !has(self, 'encumbered') && bonus(1),
  },
);

const STEPS = ['dodge', 'dash', 'disengage'] as const;

const stepOf = ({ self, choices }: Bearer & Aimed): CreatureCommand => ({
  do: STEPS.find((step) => choices.includes(step)) ?? 'dodge',
  by: self.id,
});

const kiStep = talent('Ki Step', '1 Focus to Dodge, Dash or Disengage as a bonus action.', {
  spends: focus,
  quick: STEPS,
  use: {
    cost: 'bonus',
    menus: [{ label: 'Action', options: STEPS.map((id) => ({ id, label: capitalized(id) })) }],
    check: (at) => cannotAsPart(at.self, stepOf(at)),
    run: (at) => doAsPart(at.play, at.self, stepOf(at)),
  },
});

const flurry = effect('Flurry', 'Has unarmed strikes left to make this turn.');

const strikesLeft = (who: Combatant): number => effectOn(who, flurry.id)?.amount ?? 0;

function setStrikesLeft(play: Play, who: Combatant, amount: number): void {
  if (amount > 0) addEffect(play, who, { feature: flurry.id, amount, ends: endOfThisTurn(who) });
  else removeEffects(play, who, flurry.id);
}

function cannotFlurry(who: Combatant): Refusal {
  const { attacks } = who.now.spent;
  const isNimble = (id: string): boolean =>
    id === SPECIAL ||
    weaponsOf(who).some(({ gear, item }) => gear.id === id && item.kind === 'melee' && !is(item, 'heavy'));
  return (
    outOfFocus(who) ??
    unless(
      attacks.length > 0 && attacks.every(isNimble),
      'It follows an Attack action made in melee, with nothing heavy.',
    )
  );
}

// One point buys both strikes, so Ki takes its Focus by hand: `spends` would take it for each.
const ki = talent(
  'Ki',
  '1 Focus: two unarmed strikes as a bonus action after a melee Attack action, or reroll failed Athletics or Acrobatics.',
  {
    optional: true,
    includes: [kiStep],
    brings: [flurry],
    use: {
      cost: 'bonus',
      check: ({ self }) => cannotFlurry(self),
      run({ play, self }) {
        spendUse(play, self, focus);
        setStrikesLeft(play, self, 2);
      },
    },
    grantsAttack: ({ self, gear }) =>
      gear === UNARMED && (strikesLeft(self) > 0 ? 'free' : !cannotFlurry(self) && 'bonus'),
    onGrantTaken({ play, self, feature, by }) {
      if (by !== feature.id) return;
      if (strikesLeft(self) === 0) spendUse(play, self, focus);
      setStrikesLeft(play, self, (strikesLeft(self) || 2) - 1);
    },
    onFailedRoll: ({ play, self, feature, check, total }) =>
      (check?.skill === 'athletics' || check?.skill === 'acrobatics') &&
      offer(play, { self, feature: { ...feature, spends: focus } }, `Reroll the ${total}?`) &&
      reroll(),
  },
);

const danceInTheStorm = talent(
  'Dance in the Storm',
  'A reaction turns a miss on you into a hit on another foe beside you.',
  {
    optional: true,
    onMissed({ play, self, feature, attack: { attacker } }) {
      if (areAllies(self, attacker) || cannot(self, 'reaction')) return false;
      const options = opponentsOf(self)
        .filter((foe) => foe !== attacker && play.knows(foe) && isWithinReach(self, foe))
        .map((foe) => ({ id: foe.id, label: foe.name, foe }));
      const foe = choose(play, { self, feature }, 'Turn the miss on another foe?', options)?.foe;
      if (!foe) return false;
      spend(play, self, 'reaction');
      tell(play, words`${self} turns the attack on ${foe} (${feature.name}).`);
      return foe;
    },
  },
);

function hasOpened(self: Combatant, attack: Attack): boolean {
  if (attack.attacker === self) return attack.grantedBy === ki.id;
  return attack.target === self && attack.taken.includes(danceInTheStorm.id);
}

const flowLikeTheRiver = talent(
  'Flow Like the River',
  'A hit with Ki, or one that you redirect, gives a free special attack.',
  {
    optional: true,
    ...alsoWatching({
      onAttackEnd({ play, self, feature, attack, hit }) {
        if (!hit || !play.knows(hit.target) || !hasOpened(self, attack) || hinderedFrom(self, 'free')) return false;
        return followThrough(play, { self, feature }, hit.target, `Follow through on ${hit.target.name}?`) && 'done';
      },
    }),
  },
);

function stun({ play, target, ...bearer }: Bearer & Hit & { play: Play }): void {
  const { self } = bearer;
  const dc = 8 + abilityModifier(self, 'wis') + proficiencyOf(self);
  const isOpen = target.now.status === 'up' && !isVehicle(target) && play.knows(target);
  if (isOpen && offer(play, bearer, `Try to stun ${target.name}? DC ${dc} Constitution.`))
    saveOr(play, bearer, target, { ability: 'con', dc }, { feature: 'stunned', ends: endOfNextTurn(self) });
}

const kiStrike = talent(
  'Ki Strike',
  '1 Focus on an unarmed hit: a Constitution save, or Stunned through your next turn.',
  {
    optional: true,
    spends: focus,
    onHit: (hit) => isUnarmed(hit.attack) && stun(hit),
  },
);

const balanceWithin = talent(
  'Balance Within',
  'Never Frightened, Sickened or intoxicated, and immune to poison damage.',
  {
    immuneTo: ['frightened', 'sickened', 'intoxication'],
    protection: ({ type }) => type === 'poison' && immune(),
  },
);

const DEEP_FOCUS = 4;

const deepFocus = talent('Deep Focus', 'You start every fight with at least 4 Focus.', {
  onCombatStart({ play, self, feature }) {
    const short = DEEP_FOCUS - usesLeft(self, focus);
    if (short <= 0) return;
    regainUses(play, self, focus, short);
    tell(play, words`${self} is back at ${DEEP_FOCUS} Focus (${feature.name}).`);
  },
});

const likeTheWillow = talent('Like the Willow', 'Proficient in every save, and 1 Focus rerolls a failed one.', {
  optional: true,
  spends: focus,
  save: ({ self, self: { sheet }, ability }) =>
    ability && sheet.is === 'hero' && !sheet.saves.includes(ability) && bonus(proficiencyOf(self)),
  onFailedRoll: ({ play, kind, total, ...bearer }) =>
    kind === 'save' && offer(play, bearer, `Reroll the ${total}?`) && reroll(),
});

export const master = heroClass('Master', 'Fights unarmed and unarmored, and turns foes’ blows on each other.', {
  archetype: wiseHero,
  saves: ['wis', 'cha'],
  equipment: ['basic', 'improvised'],
  grants: [
    skills(
      3,
      'acrobatics',
      'insight',
      'perception',
      'arts-and-crafts',
      'deception',
      'endurance',
      'medicine',
      'performance',
      'sleight-of-hand',
      'survival',
    ),
  ],
  talents: {
    1: [mysticArts, ki],
    3: [danceInTheStorm, flowLikeTheRiver],
    5: [advancedCombatTraining, kiStrike],
    7: [balanceWithin, evasion],
    9: [deepFocus, likeTheWillow],
  },
  advice: { abilities: ['wis', 'con', 'dex'], packs: ['martial-artist-pack'], weapons: [] },
});

const quickStrike = talent('Ki Blow', '1 Focus for one unarmed strike as a bonus action.', {
  spends: focus,
  grantsAttack: ({ gear }) => gear === UNARMED && 'bonus',
});

const stunningBlow = talent(
  'Stunning Blow',
  '1 Focus on a hit with a basic or improvised melee weapon, or none: a Constitution save, or Stunned through your next turn.',
  {
    optional: true,
    spends: focus,
    onHit: (hit) => hit.attack.isMelee && ['basic', 'improvised'].includes(hit.attack.weapon.category) && stun(hit),
  },
);

export const masterFeats: Feat[] = [
  classTraining(
    master,
    '+1 Focus, and 15 less from falls. 1 Focus to Dodge, Dash, Disengage or punch as a bonus action.',
    {
      unconfirmed: true,
      grants: [equipment('improvised')],
      includes: [kiStep, quickStrike],
      moreUses: moreFocus(1),
      ...fallsLightly,
    },
  ),
  advancedTraining(master, '+1 Focus, Dance in the Storm, and 1 Focus to stun with a melee hit.', {
    unconfirmed: true,
    includes: [danceInTheStorm, stunningBlow],
    moreUses: moreFocus(1),
  }),
];
