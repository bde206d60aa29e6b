import { defineFeature, has } from '../../engine/features/hooks.ts';
import type { System } from '../../engine/packs.ts';
import { isHero, type World } from '../../engine/world.ts';
import { type Id, MINUTES_IN_HOUR } from '../../model/index.ts';
import { spendUse, usesLeft } from '../creatures/use-counts.ts';
import type { Refusal } from '../rule.ts';
import { livingIn } from '../space/scene.ts';
import { isOn } from './options.ts';

const allowance = defineFeature('effect')('Quick Rests', 'Short rests of 5 minutes that are left before a long rest.', {
  uses: { count: 2, per: 'long-rest' },
  isPool: true,
  onRest: ({ play, self, feature, kind }) => kind === 'short' && spendUse(play, self, feature),
});

export const quickRestSystem: System = {
  id: 'quick-rests',
  name: 'Quick rests',
  summary: 'A short rest takes 5 minutes, but a hero gets only two between long rests.',
  effects: [allowance],
  gives: (who) => (isHero(who) ? allowance : undefined),
};

export const shortRestMinutes = (world: World): number => (isOn(world, quickRestSystem.id) ? 5 : MINUTES_IN_HOUR);

export function outOfShortRests(world: World, scene: Id): Refusal {
  const weary = livingIn(world, scene).find((who) => has(who, allowance.id) && usesLeft(who, allowance) === 0);
  return weary && `${weary.name} has had two quick rests, and needs a long rest first.`;
}
