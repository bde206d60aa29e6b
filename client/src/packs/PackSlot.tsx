import type { ReactNode } from 'react';
import type { Situation } from '../battle/tools/tool.ts';
import { type PackScreens, usePacks } from './screens.ts';

export function PackSlot({
  name,
  situation,
}: {
  name: Exclude<keyof PackScreens, 'PerilAid' | 'Stakes' | 'makers'>;
  situation: Situation;
}): ReactNode {
  return usePacks().map(([id, { [name]: Part }]) => Part && <Part key={id} situation={situation} />);
}
