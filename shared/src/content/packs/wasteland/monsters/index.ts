import type { Pack } from '../../../../engine/packs.ts';
import { featuresIn, statBlockFrom } from '../../../npcs/stat-block.ts';
import { aliens } from './aliens.ts';
import { BUILDER_TRAITS } from './builder.ts';
import { vulnerabilityRules } from './judged.ts';
import { mutants } from './mutants.ts';
import { raiders } from './raiders.ts';
import { robots } from './robots.ts';
import { TEMPLATE_TRAITS } from './templates.ts';
import { zombies } from './zombies.ts';

const all = [...aliens, ...mutants, ...robots, ...raiders, ...zombies];

export const monsters = {
  features: [...all.flatMap(featuresIn), ...TEMPLATE_TRAITS, ...BUILDER_TRAITS],
  npcs: all.map(statBlockFrom),
  rules: vulnerabilityRules,
} satisfies Pack;
