import type { Feature } from '../../engine/feature.ts';
import { defineFeature } from '../../engine/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Cloud, Id } from '../../model/index.ts';
import { inflict, ROUNDS_IN_MINUTE, startOfNextTurn } from '../../rules/creatures/effects.ts';

const property = defineFeature('property');

function lingering(name: string, summary: string, is: Cloud['is'], minutes: number): Feature {
  return property(name, summary, {
    onBlast({ play, self, centre, explosive: { radius = 0 } }) {
      const ends = startOfNextTurn(self, minutes * ROUNDS_IN_MINUTE);
      play.put('areas', { id: play.newId(is), is, scene: self.now.scene, centre, radius, ends });
      tell(play, words`${is === 'smoke' ? 'Smoke' : 'Light'} fills a radius of ${radius} ft.`);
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

export const itemFeatures: Feature[] = [smokeCloud, illuminating, setsAlight];

/** What makes each special item special. */
export const RIDERS: Record<Id, Feature[]> = { 'smoke-grenade': [smokeCloud], 'molotov-cocktail': [setsAlight] };
