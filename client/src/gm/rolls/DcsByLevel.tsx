import { type Combatant, campaignOf, dcsByLevel, levelAmong, type Trial, worldOf } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { useView } from '../../connection/index.ts';
import { Toggle } from '../../ui/index.ts';

interface DcProps {
  trial: Trial;
  /** Without them, the heroes of the scene. */
  rollers?: readonly Combatant[];
  dc: number | undefined;
  onPick(dc: number): void;
}

/** The book's two DCs for this kind of roll, at the level of those who make it. */
export function DcsByLevel({ trial, rollers, dc, onPick }: DcProps): ReactNode {
  const world = worldOf(useView());
  const level = levelAmong(world, campaignOf(world.state).scene, rollers);
  const dcs = dcsByLevel(level, trial);
  if (!dcs) return undefined;
  const [average, talented] = dcs;
  return (
    <div className="row">
      <span className="small soft">At level {level}</span>
      <Toggle on={dc === average} tooltip="A fair test for an average hero" onChange={() => onPick(average)}>
        Average {average}
      </Toggle>
      <Toggle on={dc === talented} tooltip="A fair test for the most talented hero" onChange={() => onPick(talented)}>
        Talented {talented}
      </Toggle>
    </div>
  );
}

/** One DC serves a chase's saves and its checks. The column for saves lies between the other two. */
export const ChaseDcs = (props: Pick<DcProps, 'dc' | 'onPick'>): ReactNode => (
  <DcsByLevel trial={{ is: 'save', ability: 'dex' }} {...props} />
);
