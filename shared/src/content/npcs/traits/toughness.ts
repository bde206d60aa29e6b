import type { Behaviour } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { advantage, bonus, disadvantage, fail, immune, resist } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { type Condition, type DamageType, type Id, idOf, listed, titleOf } from '../../../model/index.ts';
import { endOfNextTurn } from '../../../rules/creatures/durations.ts';
import { inflict, removeEffects } from '../../../rules/creatures/effects.ts';
import { spendUse, usesLeft } from '../../../rules/creatures/use-counts.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { amountOf, takeDamage } from '../../../rules/harm/damage.ts';
import { heal } from '../../../rules/harm/healing.ts';
import { isWithinReach, shieldsOf } from '../../../rules/space/cover.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { markForTurn } from '../../common/steps.ts';
import { borrowed, effect, figured, type Trait, trait } from './define.ts';

function immunity(name: string, immuneTo: Condition[], harmless?: DamageType, id: Id = idOf(name)): Trait {
  const protection: Behaviour['protection'] = ({ type }) => type === harmless && immune();
  const all = [...(harmless ? [`${harmless} damage`] : []), ...immuneTo.map(titleOf)];
  return trait(name, `Immune to ${listed(all)}.`, { id, immuneTo, protection });
}

const LIFELESS: Condition[] = ['exhaustion', 'frightened', 'intoxication', 'paralyzed', 'sickened', 'stunned'];

export const mechanicalNature = immunity('Mechanical Nature', LIFELESS, 'poison');
export const undeadNature = immunity('Undead Nature', LIFELESS, 'poison');
export const fromBeyond = immunity('From Beyond', LIFELESS, 'poison');
export const creatureOfStone = immunity('Creature of Stone', ['exhaustion', 'intoxication', 'sickened'], 'poison');
export const vampiricNature = immunity('Vampiric Nature', ['exhaustion']);
export const sewerCreature = immunity('Sewer Creature', ['sickened']);
export const druggedUp = immunity('Drugged Up', ['frightened', 'sickened']);
export const fearless = immunity('Fearless', ['frightened']);
export const bornInFlames = immunity('Born in Flames', [], 'fire');
export const acidImmunity = immunity('Acid Immunity', [], 'acid');
export const relentlessSlasher = immunity(
  'Relentless',
  ['frightened', 'paralyzed', 'stunned'],
  undefined,
  'relentless-slasher',
);

export const hardcore = (price: number): Trait =>
  figured(
    [price],
    trait('Hardcore', `Can turn a failed save into a success for ${price} damage. Armor saves are excepted.`, {
      optional: true,
      onFailedSave({ play, self, feature }) {
        if (self.now.hp === 0 || !offer(play, { self, feature }, `Take ${price} damage to succeed instead?`))
          return false;
        // Nothing in the book reduces psychic damage, and with no Penetration Value armor is no help.
        takeDamage(play, self, { parts: [{ amount: price, type: 'psychic' }] });
        return 'succeed';
      },
    }),
  );

export const evasion = borrowed(
  'Evasion',
  'Where a Dexterity save halves damage, it takes none on a success and half on a failure.',
  {
    protection: ({ damage: { save } }) => save?.ability === 'dex' && (save.saved ? immune() : resist()),
  },
);

export const takeABullet = borrowed('Take a Bullet', 'With a reaction, it takes a hit meant for an ally within 5 ft.', {
  optional: true,
  beforeHit({ play, self, feature, attack, target }) {
    const isGuarding =
      self !== target && self !== attack.attacker && areAllies(self, target) && isWithinReach(self, target);
    if (!isGuarding || !offer(play, { self, feature }, `Take the hit for ${target.name}?`, 'reaction')) return false;
    attack.taken.push(feature.id);
    return self;
  },
});

const wary = effect('Wary', '+4 Defense against one attacker for the rest of this turn.', {
  obvious: true,
  defense: ({ attack, effect: held }) => attack && attack.attacker.id === held?.source && bonus(4),
});

export const learnTheirMoves = borrowed(
  'Learn Their Moves',
  'Once hit, +4 Defense against that attacker for the rest of the turn.',
  {
    brings: [wary],
    beforeHit({ play, self, attack, target }) {
      if (target === self) markForTurn(play, self, wary.id, attack.attacker);
      return undefined;
    },
  },
);

export const relentlessBoar = trait(
  'Relentless',
  'Once between rests, 7 damage or less cannot take it below 1 hit point.',
  {
    id: 'relentless-boar',
    uses: { count: 1, per: 'short-rest' },
    atZero({ play, self, feature, taken }) {
      if (taken > 7 || usesLeft(self, feature) === 0) return false;
      spendUse(play, self, feature);
      tell(play, words`${self} refuses to fall.`);
      return 'stay-at-1';
    },
  },
);

export const riseAgain = trait(
  'Rise Again',
  'Once between rests, starting a turn at 0, it regains 20 hit points and stands.',
  {
    uses: { count: 1, per: 'short-rest' },
    // The dead get no turn, so it only seems to die.
    onDown({ play, self, feature }) {
      if (self.now.status !== 'dead' || usesLeft(self, feature) === 0) return;
      play.change(self, (it) => Object.assign(it, { status: 'stable' }));
      tell(play, words`${self} is not really dead, and rises on its turn.`, null);
    },
    onTurnStart({ play, self, feature }) {
      if (self.now.hp > 0 || usesLeft(self, feature) === 0) return;
      spendUse(play, self, feature);
      heal(play, self, 20);
      removeEffects(play, self, 'prone');
      tell(play, words`${self} rises again.`);
    },
  },
);

export const flammable = (least = 1): Trait =>
  figured(
    [least],
    trait('Flammable', `${least > 1 ? `${least} or more` : 'Any'} fire damage at once sets it Burning.`, {
      onDamaged: ({ play, self, taken }) =>
        amountOf(taken, 'fire') >= least &&
        self.now.hp > 0 &&
        !has(self, 'burning') &&
        inflict(play, self, { feature: 'burning' }),
    }),
  );

export const fearOfFire = trait('Fear of Fire', 'Fire damage leaves it Frightened through its next turn.', {
  onDamaged: ({ play, self, taken }) =>
    amountOf(taken, 'fire') > 0 &&
    self.now.hp > 0 &&
    inflict(play, self, { feature: 'frightened', cause: 'Fear of Fire', ends: endOfNextTurn(self) }),
});

const shortedOut = effect('Shorted Out', 'Disadvantage on attacks and checks.', {
  obvious: true,
  attack: disadvantage,
  check: disadvantage,
});

export const shortCircuit = (least: number): Trait =>
  figured(
    [least],
    trait(
      'Short Circuit',
      `${least} or more electrical damage at once hampers its attacks and checks through its next turn.`,
      {
        brings: [shortedOut],
        onDamaged: ({ play, self, taken }) =>
          amountOf(taken, 'electrical') >= least &&
          self.now.hp > 0 &&
          inflict(play, self, { feature: shortedOut.id, ends: endOfNextTurn(self) }),
      },
    ),
  );

export const boltedDown = trait('Stationary', 'Fails every Dexterity save, and has advantage on Strength saves.', {
  id: 'stationary-turret',
  save: ({ ability }) => [ability === 'dex' && fail(), ability === 'str' && advantage()],
});

export const sureFooted = trait('Sure-Footed', 'Advantage on Strength and Dexterity saves to stay on its feet.', {
  save: ({ ability, against }) => against === 'prone' && (ability === 'str' || ability === 'dex') && advantage(),
});

export const tacticalShield = trait(
  'Tactical Shield',
  'Three-quarters cover against PV 3 or less, in melee too. Without it, speed +10 ft.',
  {
    obvious: true,
    cover: ({ self }) => shieldsOf(self).length > 0 && { grade: 'three-quarters', av: 3 },
    speed: ({ self }) => !self.now.gear.some(({ item, hands }) => item === 'tactical-shield' && hands > 0) && bonus(10),
  },
);
