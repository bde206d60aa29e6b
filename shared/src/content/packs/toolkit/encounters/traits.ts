import type { Feature } from '../../../../engine/features/feature.ts';
import { has } from '../../../../engine/features/hooks.ts';
import { immune, vulnerable } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Combatant } from '../../../../engine/world.ts';
import { feetBetween } from '../../../../geometry/grid.ts';
import { pathOf, type Route } from '../../../../geometry/routes.ts';
import { type CreatureCommand, FEET_PER_SQUARE } from '../../../../model/index.ts';
import { cannotAsPart, doAsPart } from '../../../../rules/commands.ts';
import { addEffect, removeEffects } from '../../../../rules/creatures/effects.ts';
import { maxHpOf, speedOf } from '../../../../rules/creatures/stats.ts';
import { amountOf } from '../../../../rules/harm/damage.ts';
import { heal } from '../../../../rules/harm/healing.ts';
import { routesFor } from '../../../../rules/movement/footing.ts';
import { unless } from '../../../../rules/rule.ts';
import { hasNoMap } from '../../../../rules/space/battlefield.ts';
import { areAllies, feetTo, measureOf, opponentsOf, spaceOf } from '../../../../rules/space/scene.ts';
import { freeToMove, grantMove } from '../../../../rules/turns/grants.ts';
import { ANY_DISTANCE, cannotPickInSight, saveOr } from '../../../common/steps.ts';
import { fireBreath } from '../../../npcs/traits/barrages.ts';
import { effect, trait } from '../../../npcs/traits/define.ts';
import type { Legendary } from './tiers.ts';

export const nimbleEscape = trait('Nimble Escape', 'Disengages or hides as a bonus action.', {
  id: 'goblin-nimble-escape',
  quick: ['disengage', 'hide'],
});

export const bareBones = trait('Bare Bones', 'Immune to poison damage and Sickened. Bludgeoning damage is doubled.', {
  immuneTo: ['sickened'],
  protection: ({ type }) => [type === 'poison' && immune(), type === 'bludgeoning' && vulnerable()],
});

/** As near to the enemy as its speed takes it, if that is any nearer. */
function rushAt(self: Combatant, target: Combatant): CreatureCommand | undefined {
  const [by, speed, gap] = [self.id, speedOf(self), feetTo(self, target)];
  if (hasNoMap(self)) {
    const feet = Math.min(speed, gap - FEET_PER_SQUARE);
    return feet > 0 ? { do: 'shift', by, feet, toward: target.id } : undefined;
  }
  const gapAfter = ({ to }: Route): number =>
    feetBetween({ ...spaceOf(self), at: to }, spaceOf(target), measureOf(self.world));
  const [best] = [...routesFor(self, { feet: speed, diagonals: self.now.spent.diagonals }).values()].sort(
    (a, b) => gapAfter(a) - gapAfter(b) || a.feet - b.feet,
  );
  return best && gapAfter(best) < gap ? { do: 'move', by, path: pathOf(best) } : undefined;
}

export const aggressive = trait('Aggressive', 'A bonus action takes it up to its speed toward an enemy that it sees.', {
  id: 'orc-aggressive',
  use: {
    cost: 'bonus',
    target: { is: 'creature', range: ANY_DISTANCE },
    check: ({ self, target }) =>
      cannotPickInSight({ self, target }) ??
      unless(target && !areAllies(self, target), 'Choose an enemy.') ??
      unless(target && rushAt(self, target), `${self.name} can get no nearer.`),
    run({ play, self, target }) {
      const rush = target && rushAt(self, target);
      grantMove(play, self, speedOf(self));
      if (rush && !cannotAsPart(self, rush)) doAsPart(play, self, rush);
      removeEffects(play, self, freeToMove.id);
    },
  },
});

const REGAINED = 10;

const seared = effect('Seared', 'It does not regenerate as its next turn starts.', { id: 'troll-seared' });

export const regeneration = trait(
  'Regeneration',
  `Regains ${REGAINED} hit points as its turn starts, unless it is down, or took fire or acid damage since its last.`,
  {
    id: 'troll-regeneration',
    brings: [seared],
    onDamaged: ({ play, self, taken }) =>
      amountOf(taken, 'fire', 'acid') > 0 && addEffect(play, self, { feature: seared.id }),
    onTurnStart({ play, self }) {
      if (has(self, seared.id)) tell(play, words`${self}’s wounds do not close.`);
      else if (self.now.hp > 0 && self.now.hp < maxHpOf(self)) heal(play, self, REGAINED);
      removeEffects(play, self, seared.id);
    },
  },
);

export const breathWeapon: Feature = {
  ...fireBreath,
  id: 'dragon-breath',
  name: 'Breath Weapon',
  uses: { recharge: 5 },
};

const BUFFET = { feet: 10, save: { ability: 'dex', dc: 15 } } as const;

export const wingBuffet: Legendary = {
  ...trait(
    'Wing Buffet',
    `A legendary action: enemies within ${BUFFET.feet} ft fall Prone, unless they make a DC ${BUFFET.save.dc} Dexterity save.`,
  ),
  legendary({ play, ...bearer }) {
    const { self, feature } = bearer;
    const near = opponentsOf(self).filter((foe) => feetTo(self, foe) <= BUFFET.feet && !has(foe, 'prone'));
    const run = (): unknown => near.map((foe) => saveOr(play, bearer, foe, BUFFET.save, { feature: 'prone' }));
    return near.length > 0 && { id: feature.id, label: feature.name, run };
  },
};
