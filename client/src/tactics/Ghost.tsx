import { type Combatant, maybeCombatant } from '@setpiece/shared';
import type { Sketch } from '@setpiece/shared/tactics';
import type { ReactElement, ReactNode } from 'react';
import { HazardMark } from '../battle/marks/HazardMark.tsx';
import { Trail } from '../battle/marks/Trail.tsx';
import type { Situation } from '../battle/tools/tool.ts';
import { FieldOfFire, LineOfFire } from '../map/index.ts';
import { useTactics } from './store.ts';

function Mark({ situation, who, sketch }: { situation: Situation; who: Combatant; sketch: Sketch }): ReactElement {
  switch (sketch.is) {
    case 'path':
      return <Trail who={who} from={sketch.from} path={sketch.path} tone="move" />;
    case 'line':
      return <LineOfFire from={sketch.from} to={sketch.to} label={sketch.label} />;
    case 'blast':
      return <HazardMark situation={situation} hazard={sketch.hazard} />;
    case 'field':
      return <FieldOfFire outline={sketch.outline} label="Suppressive fire" />;
  }
}

/** The suggested turn on the map. Two shots along one line are drawn once. */
export function Ghost({ situation }: { situation: Situation }): ReactNode {
  const steps = useTactics(({ ghost }) => ghost);
  const who = maybeCombatant(situation.world, steps[0]?.command.by);
  const sketches = new Map<string, Sketch>();
  for (const { sketch } of steps.toReversed())
    if (sketch) sketches.set(JSON.stringify({ ...sketch, label: undefined }), sketch);
  return who && [...sketches].map(([key, sketch]) => <Mark key={key} {...{ situation, who, sketch }} />);
}
