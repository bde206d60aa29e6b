import type { Feature } from '../../engine/features/feature.ts';
import { defineFeature } from '../../engine/features/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import { type Cloud, counted, type Id, type Size } from '../../model/index.ts';
import { layCloud } from '../../rules/areas/templates.ts';
import { bind } from '../../rules/attacks/restraints.ts';
import { forMinutes, startOfNextTurn } from '../../rules/creatures/durations.ts';
import { inflict, levelAfter } from '../../rules/creatures/effects.ts';
import { sizeOf } from '../../rules/creatures/stats.ts';
import { dropGear, useUp } from '../../rules/gear/gear.ts';
import { fuelAt } from '../../rules/perils/springing.ts';
import { rollSave } from '../../rules/rolls/checks.ts';
import { breakSection } from '../../rules/space/breaches.ts';
import { isFighting } from '../../rules/turns/encounter.ts';
import { flashlightOn, KIT_RIDERS } from './kit-in-use.ts';

const property = defineFeature('property');

function lingering(name: string, summary: string, is: Cloud['is'], minutes: number): Feature {
  return property(name, summary, {
    onBlast({ play, self, centre, explosive: { radius = 0 } }) {
      const ends = forMinutes(self, minutes);
      layCloud(play, { is, scene: self.now.scene, centre, radius, ends });
    },
  });
}

export const smokeCloud = lingering(
  'Smoke Cloud',
  'For a minute, nobody sees into, out of or through the radius.',
  'smoke',
  1,
);

const illuminating = lingering('Illuminating', 'Lights the radius for half an hour.', 'light', 30);

const setsAlight = property('Sets Alight', 'Whoever is caught and fails the save is Burning.', {
  onBlast({ play, caught, explosive }) {
    for (const { who, saved } of caught) if (!saved) inflict(play, who, { feature: 'burning', cause: explosive.name });
  },
});

const burnsThrough = property(
  'Burns Through',
  'Cuts through the cover beside it, in a round for each point of Armor Value.',
  {
    onBlast({ play, self, centre: at, explosive: item }) {
      const { scene } = self.now;
      const fuel = fuelAt(play, scene, at, item.pv);
      if (!fuel) tell(play, words`The ${item.name} burns with a white heat.`);
      else if (fuel.av === 0 || !isFighting(self)) breakSection(play, scene, fuel, at);
      else {
        const ends = startOfNextTurn(self, fuel.av);
        play.put('devices', { id: play.newId('device'), scene, at, item, owner: self.id, secret: false, ends });
        tell(play, words`${fuel.name}: it will burn through in ${counted(fuel.av, 'round')}.`);
      }
    },
  },
);

const NETTED: readonly Size[] = ['small', 'medium', 'large'];

const entangles = property(
  'Entangles',
  'A Small to Large target is Restrained, until a DC 10 Athletics check or a blade frees it.',
  {
    onHit({ play, self, target, attack: { gear, weapon, isMelee } }) {
      if (!NETTED.includes(sizeOf(target))) return;
      bind(play, target, { name: weapon.name, dcs: { athletics: 10 }, cuttable: true });
      if (isMelee) dropGear(play, self, { gear, item: weapon }, target.now.at);
    },
  },
);

const tranquilizer = (strength: string, dc: number, level: number): Feature =>
  property(`${strength} Tranquilizer Dose`, `A DC ${dc} Constitution save, or Intoxication ${level}.`, {
    onHit({ play, target, attack, dealt }) {
      if (dealt === 0 || target.now.status === 'dead') return;
      const cause = attack.weapon.name;
      if (!rollSave(play, target, { ability: 'con', dc, cause, poison: true, against: 'intoxication' }).success)
        inflict(play, target, {
          feature: 'intoxication',
          level: levelAfter(target, 'intoxication', level),
          cause,
          poisonDc: dc,
        });
    },
  });

const strongDose = tranquilizer('Strong', 16, 3);

const givesWay = property('Gives Way', 'It breaks with the first hit.', {
  onHit({ play, self, attack: { gear, weapon } }) {
    useUp(play, self, gear.id);
    tell(play, words`The ${weapon.name} gives way.`);
  },
});

/** What makes each special item special. */
export const RIDERS: Record<Id, Feature[]> = {
  'smoke-grenade': [smokeCloud],
  'molotov-cocktail': [setsAlight],
  'incendiary-grenade': [burnsThrough],
  net: [entangles],
  'tranquilizer-rifle': [strongDose],
  'breakable-object': [givesWay],
  ...KIT_RIDERS,
};

export const itemFeatures: Feature[] = [
  ...Object.values(RIDERS).flat(),
  illuminating,
  flashlightOn,
  tranquilizer('Weak', 12, 1),
  tranquilizer('Moderate', 14, 2),
];
