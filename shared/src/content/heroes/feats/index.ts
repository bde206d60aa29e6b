import type { Feat } from '../../../engine/careers.ts';
import { basicFeats } from './basic.ts';
import { defenseFeats } from './defense.ts';
import { gritFeats } from './grit.ts';
import { meleeFeats } from './melee.ts';
import { movementFeats } from './movement.ts';
import { shootingFeats } from './shooting.ts';
import { socialFeats } from './social.ts';
import { witsFeats } from './wits.ts';

export const generalFeats: Feat[] = [
  ...basicFeats,
  ...[defenseFeats, gritFeats, meleeFeats, movementFeats, shootingFeats, socialFeats, witsFeats]
    .flat()
    .sort((a, b) => a.id.localeCompare(b.id, 'en')),
];
