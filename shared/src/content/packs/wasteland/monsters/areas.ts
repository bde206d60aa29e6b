/** The book's sprays and areas are attack rolls, one against each creature caught. */
import type { Attack } from '../../../../engine/features/facts.ts';
import type { Behaviour } from '../../../../engine/features/feature.ts';
import { has } from '../../../../engine/features/hooks.ts';
import { ignoring } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Combatant } from '../../../../engine/world.ts';
import { overlap } from '../../../../geometry/grid.ts';
import { FEET_PER_SQUARE } from '../../../../model/index.ts';
import { exposedTo, patchAt } from '../../../../rules/areas/hazards.ts';
import { coneFrom } from '../../../../rules/areas/templates.ts';
import { strike } from '../../../../rules/attacks/strike.ts';
import { weaponsOf } from '../../../../rules/gear/gear.ts';
import { die } from '../../../../rules/harm/dying.ts';
import { sees } from '../../../../rules/sight/sight.ts';
import { hasNoMap } from '../../../../rules/space/battlefield.ts';
import { isWithinReach } from '../../../../rules/space/cover.ts';
import { bodiesIn, feetTo, spaceOf } from '../../../../rules/space/scene.ts';
import { isVehicle } from '../../../../rules/vehicles/crew.ts';
import { figured, type Trait, trait } from '../../../npcs/traits/define.ts';
import { isLiving } from './natures.ts';

/** An area needs no aim, so neither a foe at its elbow nor one that it cannot see spoils it. */
const UNAIMED: Behaviour = { attack: () => [ignoring('close-foe'), ignoring('unseen-target')] };

const lengthOf = ({ weapon }: Attack): number => weapon.range?.normal ?? 0;

export const spray = trait('Spray', 'A cone as long as its range. It attacks each creature in it.', {
  ...UNAIMED,
  id: 'spray-attack',
  sweeps({ self, attack, place }) {
    const { name, pv } = attack.weapon;
    return exposedTo(self.world, self.now.scene, coneFrom(self, place.at, { name, pv, feet: lengthOf(attack) }));
  },
});

export const zone = (feet: number): Trait =>
  figured(
    [feet],
    trait('Zone', `A ${feet} ft cube about its target. It attacks each creature in it.`, {
      ...UNAIMED,
      sweeps({ self, attack: { weapon }, place: { at, height } }) {
        if (hasNoMap(self)) return [];
        const back = Math.floor((feet / FEET_PER_SQUARE - 1) / 2);
        const patch = { name: weapon.name, pv: weapon.pv, height };
        const cube = patchAt(self.world, self.now.scene, [at[0] - back, at[1] - back], feet, patch);
        return exposedTo(self.world, self.now.scene, cube);
      },
    }),
  );

function around(name: string, whom: string, catches: (other: Combatant, self: Combatant) => boolean): Trait {
  return trait(name, `It attacks ${whom}.`, {
    ...UNAIMED,
    restrict: ({ self, attack: { target, weapon } }) =>
      target && !catches(target, self) && `The ${weapon.name} is for ${whom}.`,
    sweeps: ({ self, attack }) =>
      bodiesIn(self.world, self.now.scene).filter(
        (other) => isWithinReach(self, other, lengthOf(attack)) && catches(other, self),
      ),
  });
}

export const allLiving = around('All the Living', 'each living creature in range', isLiving);

export const allWhoSee = around(
  'All Who See',
  'each living creature in range that sees it',
  (other, self) => isLiving(other) && sees(other, self),
);

export const allWhoHear = around(
  'All Who Hear',
  'each creature in range that can hear',
  (other) => !isVehicle(other) && !has(other, 'deafened'),
);

export const allBeneath = around('All Beneath', 'whatever is under it', (other, self) =>
  hasNoMap(self) ? feetTo(self, other) <= FEET_PER_SQUARE : overlap(spaceOf(self), spaceOf(other)),
);

export const lastGasp = trait('Last Gasp', 'Made only as it falls.', {
  restrict: ({ self, attack }) => `The ${attack.weapon.name} attack comes by itself, as ${self.name} falls.`,
  // It is Unconscious by then, which makes it no harder for a burst to land.
  attack: () => ignoring('all'),
});

export const readyToBurst = trait('Ready to Burst', 'At 0 hit points it makes its Explode attack, and dies.', {
  onDown({ play, self }) {
    const burst = weaponsOf(self).find(({ item }) => item.riders?.includes(lastGasp.id));
    if (!burst) return;
    tell(play, words`${self} bursts.`);
    const first = bodiesIn(play, self.now.scene).find(
      (other) =>
        other !== self && play.knows(other) && isLiving(other) && isWithinReach(self, other, burst.item.range?.normal),
    );
    if (first) strike(play, self, { with: burst.gear.id, target: first.id, timing: 'extra' });
    if (self.now.status !== 'dead') die(play, self);
  },
});
