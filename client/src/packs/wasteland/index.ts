import { joinScreens } from '../join.tsx';
import type { PackScreens } from '../screens.ts';
import { convoy } from './convoy/index.ts';
import { living } from './living/index.tsx';
import { monsters } from './monsters/index.tsx';

export const screens: PackScreens = joinScreens({ convoy, living, monsters });
