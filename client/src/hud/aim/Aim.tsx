import { centreOf, FEET_PER_SQUARE, type Point, spaceAt, spaceOf } from '@setpiece/shared';
import type { ReactElement, ReactNode } from 'react';
import { type Aim as Aimed, useAim } from '../../battle/aim.ts';
import { useTool } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { TemplateCard } from '../../gm/index.ts';
import { ManoeuvreCard } from '../../vehicles/ManoeuvreCard.tsx';
import { FieldCard, ThrowCard } from './AreaCards.tsx';
import { Beside } from './Beside.tsx';
import { Docked } from './rows.tsx';
import { ShotCard } from './ShotCard.tsx';
import { SmashCard } from './SmashCard.tsx';
import './aim.css';

interface Placed {
  card: ReactElement;
  at?: Point;
  clearance: number;
}

function cardOf(situation: Situation, aim: Aimed): Placed | undefined {
  const across = (feet = 0): number => feet / FEET_PER_SQUARE;
  switch (aim.is) {
    case 'shot': {
      const { place } = aim.plan;
      const clearance = place.span / 2 + Math.max(1.4, across(aim.hazard?.radius));
      return { card: <ShotCard {...{ situation, aim }} />, at: centreOf(place), clearance };
    }
    case 'throw': {
      const { origin, radius } = aim.blast.hazard;
      return { card: <ThrowCard {...{ situation, aim }} />, at: origin, clearance: across(radius) + 1 };
    }
    case 'field': {
      const at = 'area' in aim.command ? centreOf(spaceAt(aim.command.area[1])) : undefined;
      return aim.fixed ? { card: <FieldCard {...{ situation, aim }} />, at, clearance: 2 } : undefined;
    }
    case 'smash':
      return { card: <SmashCard {...{ situation, aim }} />, at: aim.command.at, clearance: 1.5 };
    case 'manoeuvre': {
      const { victim, command } = aim.plan;
      const place = victim ? spaceOf(victim) : typeof command.target === 'string' ? undefined : spaceAt(command.target);
      return { card: <ManoeuvreCard {...{ situation, aim }} />, at: place && centreOf(place), clearance: 3 };
    }
    case 'template':
      return undefined;
  }
}

/** The preview of whatever is being aimed. */
export function Aim({ situation }: { situation: Situation }): ReactNode {
  const tool = useTool(situation);
  const aim = useAim(situation, tool);
  if (tool.is === 'laying')
    return (
      <Docked>
        <TemplateCard {...{ situation, tool }} aim={aim?.is === 'template' ? aim : undefined} />
      </Docked>
    );
  const placed = aim && cardOf(situation, aim);
  if (!placed || !situation.actor) return undefined;
  const { card, at, clearance } = placed;
  return at && !situation.scene.mapless ? (
    <Beside at={at} awayFrom={centreOf(spaceOf(situation.actor))} clearance={clearance} fixed={aim.fixed}>
      {card}
    </Beside>
  ) : (
    <Docked>{card}</Docked>
  );
}
