import type { Pack } from '../../../../engine/packs.ts';
import { drivingRules } from './driving.ts';
import { leapingRules } from './leaping.ts';
import { ALL_QUIRKS } from './quirks.ts';
import { refereeRules } from './refereeing.ts';
import { convoys } from './system.ts';
import { station, TRAITS } from './traits.ts';
import { convoyVehicles } from './vehicles.ts';

export const convoy: Pack = {
  features: [...ALL_QUIRKS, ...Object.values(TRAITS), station, ...(convoys.effects ?? [])],
  vehicles: convoyVehicles,
  systems: [convoys],
  rules: { ...drivingRules, ...leapingRules, ...refereeRules },
};
