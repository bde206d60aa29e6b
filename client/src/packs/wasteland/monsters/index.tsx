import type { ReactNode } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import { addCreatureIcons } from '../../../icons/icons.ts';
import { onDemand } from '../../../ui/index.ts';
import type { PackScreens } from '../../screens.ts';
import { MONSTER_ICONS } from './icons.ts';

addCreatureIcons('wasteland', MONSTER_ICONS);

const Builder = onDemand(async () => (await import('./Builder.tsx')).Builder);
const Vulnerabilities = onDemand(async () => (await import('./Vulnerabilities.tsx')).Vulnerabilities);

export const monsters = {
  makers: [{ label: 'Build a monster', Screen: Builder }],
  Token: ({ situation: { actor } }: { situation: Situation }): ReactNode =>
    actor?.sheet.is === 'npc' && <Vulnerabilities who={actor} />,
} satisfies PackScreens;
