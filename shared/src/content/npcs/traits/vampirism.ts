import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { advantage, bonus, disadvantage, immune } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, effectOn, maybeCombatant, statBlockOf } from '../../../engine/world.ts';
import type { DamageType } from '../../../model/index.ts';
import { endOfNextTurn, ROUNDS_IN_MINUTE } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict, isImmuneTo, removeEffects } from '../../../rules/creatures/effects.ts';
import { endGrapple, grappledBy } from '../../../rules/creatures/grapples.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { dropHeld } from '../../../rules/gear/gear.ts';
import { takeDamage } from '../../../rules/harm/damage.ts';
import { heal } from '../../../rules/harm/healing.ts';
import { fall } from '../../../rules/movement/height.ts';
import { isAloft } from '../../../rules/movement/modes.ts';
import { rollSave } from '../../../rules/rolls/checks.ts';
import { unless } from '../../../rules/rule.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { cannotPickInSight, saveOr, toggle } from '../../common/steps.ts';
import { effect, figured, gmButton, leftToGm, type Trait, trait } from './define.ts';
import { isHolding, seize } from './holds.ts';

const drained = effect('Drained', 'Its hit point maximum is lower until a long rest. At 0 it dies.', {
  untilLongRest: true,
  maxHp: ({ effect: held }) => bonus(-(held?.amount ?? 0)),
});

export const drinksBlood = trait(
  'Blood Drain',
  'Only against the willing, held or helpless. Half the damage comes off their hit point maximum, and heals it.',
  {
    brings: [drained],
    restrict({ self, attack: { target } }) {
      const isOpen =
        target &&
        (areAllies(self, target) ||
          isHolding(self, target) ||
          has(target, 'incapacitated') ||
          has(target, 'restrained'));
      return (
        !isOpen && `${self.name} bites only the willing, the Incapacitated, the Restrained, or whoever it has Grappled.`
      );
    },
    onHit({ play, self, target, dealt }) {
      const drunk = Math.floor(dealt / 2);
      if (drunk === 0) return;
      const earlier = effectOn(target, drained.id)?.amount ?? 0;
      tell(play, words`${self} drains ${target}.`);
      addEffect(play, target, { feature: drained.id, amount: earlier + drunk });
      heal(play, self, drunk);
    },
  },
);

export const clawsGrapple = trait('Grapple', 'A hit with its claws can grapple in place of dealing damage.', {
  id: 'grapple-for-damage',
  optional: true,
  beforeHit({ play, self, feature, attack, target }) {
    const couldHold = attack.attacker === self && attack.weapon.id === 'claws' && !isHolding(self, target);
    if (!couldHold || isImmuneTo(target, 'grappled')) return false;
    if (!offer(play, { self, feature }, `Grapple ${target.name} instead of dealing damage?`)) return false;
    seize(play, self, target);
    return 'miss';
  },
});

const MIST = 'mist-form';

const inSunlight = effect('In Sunlight', 'Stands in the sun.', { obvious: true });

/** The book leaves these to the GM's taste, so no stat block starts with them. */
const folklore = [
  leftToGm('Forbiddance', 'Enters no home uninvited.'),
  leftToGm(
    'Fear of Holy Symbols',
    'One shown within 30 ft forces a DC 20 Wisdom save, or it is Frightened and keeps away while it sees it.',
  ),
  leftToGm('Garlic Vulnerability', 'Disadvantage against anyone in garlic, whom it cannot hypnotize either.'),
  leftToGm(
    'Harmed by Holy Water',
    'A splash deals 2d6 psychic, a dousing 10d6, and either stops Regeneration for a turn.',
  ),
  leftToGm('Running Water', 'Will not cross it. Immersed, it takes 20 acid a turn and does not regenerate.'),
  leftToGm('Stake to the Heart', 'Staked with wood while Incapacitated, it stays Paralyzed until the stake comes out.'),
  leftToGm('UV Allergy', 'Ultraviolet lamps count as the sun.'),
];

export const sunlightHypersensitivity = leftToGm(
  'Sunlight Hypersensitivity',
  'In the sun: 20 fire damage as its turn starts, and disadvantage on attacks and checks. Using this turns In Sunlight on or off.',
  {
    brings: [inSunlight, ...folklore],
    use: { cost: 'free', anyTime: true, despite: MIST, run: ({ play, self }) => toggle(play, self, inSunlight.id) },
    attack: ({ self }) => has(self, inSunlight.id) && disadvantage(),
    check: ({ self }) => has(self, inSunlight.id) && disadvantage(),
    onTurnStart: ({ play, self }) =>
      has(self, inSunlight.id) && takeDamage(play, self, { parts: [{ amount: 20, type: 'fire' }] }),
  },
);

export const regeneration = (amount: number): Trait =>
  figured(
    [amount],
    trait(
      'Regeneration',
      `Regains ${amount} hit points as its turn starts, unless it is at 0 or a vampire In Sunlight.`,
      {
        onTurnStart: ({ play, self }) => self.now.hp > 0 && !has(self, inSunlight.id) && heal(play, self, amount),
      },
    ),
  );

/** Its `amount` is the DC. */
function struggle(play: Play, { self, feature, effect: held }: Bearer): void {
  if (!rollSave(play, self, { ability: 'wis', dc: held?.amount, cause: feature.name }).success) return;
  removeEffects(play, self, feature.id);
  tell(play, words`${self} shakes off the trance.`);
}

function hypnosis(dc: number, minutes: number, turnsBetweenSaves: number, more: string, uses?: Trait['uses']): Trait {
  const hypnotized = figured(
    [dc],
    effect('Hypnotized', 'Obeys the vampire. Time, and harm from its side, bring new saves.', {
      automated: false,
      obvious: true,
      onTurnEnd: ({ play, ...bearer }) =>
        ((bearer.effect?.ends?.turns ?? 1) - 1) % turnsBetweenSaves === 0 && struggle(play, bearer),
      onDamaged({ play, damage: { source }, ...bearer }) {
        const vampire = maybeCombatant(play, bearer.effect?.source);
        if (bearer.self.now.status !== 'dead' && source && vampire && areAllies(source, vampire))
          struggle(play, bearer);
      },
    }),
  );
  return figured(
    [dc],
    leftToGm('Hypnosis', `A person within 30 ft who meets its eye makes a DC ${dc} Wisdom save, or obeys it ${more}.`, {
      brings: [hypnotized],
      uses,
      use: {
        cost: 'action',
        target: { is: 'creature', range: 30 },
        check: ({ self, target }) =>
          cannotPickInSight({ self, target }) ??
          (target &&
            (unless((statBlockOf(target)?.type ?? 'person') === 'person', 'Only a person can be hypnotized.') ??
              unless(sees(target, self), `${target.name} cannot see ${self.name}.`))),
        run({ play, target, ...bearer }) {
          if (!target) return;
          const ends = endOfNextTurn(target, minutes * ROUNDS_IN_MINUTE);
          saveOr(play, bearer, target, { ability: 'wis', dc }, { feature: hypnotized.id, amount: dc, ends });
        },
      },
    }),
  );
}

export const briefHypnosis = hypnosis(14, 1, 1, 'for a minute', { count: 1, per: 'short-rest' });

export const deepHypnosis = hypnosis(
  17,
  10,
  ROUNDS_IN_MINUTE,
  'for ten minutes, and can be made to forget the last hour',
);

export const childrenOfNight = trait(
  'Children of Night',
  'After dark, calls 2d4 swarms of bats or vermin, or outdoors 3d6 wolves. They come in 1d4 rounds and serve for an hour.',
  { ...gmButton('action'), uses: { count: 1, per: 'long-rest' } },
);

const batForm = effect('Bat Form', 'Tiny and mute. Walks 5 ft and flies 30 ft.', {
  obvious: true,
  size: 'tiny',
  speeds: { run: 5, fly: 30 },
});

const mistForm = effect('Mist Form', 'Takes no actions, and drifts 20 ft. Only psychic damage and the sun harm it.', {
  id: MIST,
  obvious: true,
  forbids: ['action', 'bonus', 'reaction', 'free'],
  immuneTo: ['grappled', 'prone', 'restrained'],
  speeds: { fly: 20 },
  hovers: true,
  sharesSpace: true,
  save: ({ ability }) => (ability === 'str' || ability === 'dex' || ability === 'con') && advantage(),
  protection({ self, type, damage }) {
    const isSunburn = type === 'fire' && !damage.source && has(self, inSunlight.id);
    return type !== 'psychic' && !isSunburn && immune();
  },
});

/** Without a `shape`, its own, which cannot fly. What it holds does not change with it. */
function takeShape(play: Play, who: Combatant, shape?: Feature): void {
  removeEffects(play, who, ({ feature }) => feature === batForm.id || feature === mistForm.id);
  if (!shape) {
    if (isAloft(who)) fall(play, who);
    return;
  }
  dropHeld(play, who);
  removeEffects(play, who, ({ feature }) => shape.immuneTo?.some((condition) => condition === feature) ?? false);
  for (const held of grappledBy(who)) endGrapple(play, who, held);
  inflict(play, who, { feature: shape.id });
}

const changing =
  (shape: Feature) =>
  ({ play, self }: Bearer & { play: Play }): void =>
    takeShape(play, self, has(self, shape.id) ? undefined : shape);

export const shapechange = trait(
  'Shapechange',
  'A bonus action makes it a bat, or itself again. The bat is Tiny and mute, walks 5 ft and flies 30 ft.',
  {
    brings: [batForm],
    use: { cost: 'bonus', run: changing(batForm) },
    onDeath: ({ play, self }) => takeShape(play, self),
  },
);

export const turnToMist = leftToGm(
  'Turn to Mist',
  'An action makes it mist, or itself again. Mist flies 20 ft and does nothing else. The GM lets it through any crack, and keeps it out of water.',
  {
    brings: [mistForm],
    use: {
      cost: 'action',
      despite: MIST,
      check: ({ self }) => unless(self.now.hp > 0, `At 0 hit points, ${self.name} stays mist.`),
      run: changing(mistForm),
    },
  },
);

export const mistyEscape = leftToGm(
  'Misty Escape',
  'At 0 hit points and out of the sun, it turns to mist. The GM gives it 2 hours to reach its lair, where an hour’s paralysis restores 1 hit point.',
  {
    brings: [mistForm],
    atZero({ play, self }) {
      if (self.now.hp === 0 || has(self, inSunlight.id)) return false;
      takeShape(play, self, mistForm);
      return 'stay-up';
    },
  },
);

const PHYSICAL: DamageType[] = ['ballistic', 'bludgeoning', 'explosive', 'piercing', 'slashing'];

export const isPhysical = (type: DamageType): boolean => PHYSICAL.includes(type);
