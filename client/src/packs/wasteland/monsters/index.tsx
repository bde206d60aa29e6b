import { lazy, type ReactNode, Suspense } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import { addCreatureIcons } from '../../../icons/icons.ts';
import type { PackScreens } from '../../screens.ts';
import { MONSTER_ICONS } from './icons.ts';

addCreatureIcons('wasteland', MONSTER_ICONS);

const Builder = lazy(async () => ({ default: (await import('./Builder.tsx')).Builder }));
const Vulnerabilities = lazy(async () => ({ default: (await import('./Vulnerabilities.tsx')).Vulnerabilities }));

export const monsters = {
  makers: [{ label: 'Build a monster', Screen: Builder }],
  Token: ({ situation: { actor } }: { situation: Situation }): ReactNode => (
    <Suspense>{actor?.sheet.is === 'npc' && <Vulnerabilities who={actor} />}</Suspense>
  ),
} satisfies PackScreens;
