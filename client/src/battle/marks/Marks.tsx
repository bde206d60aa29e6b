import {
  type Combatant,
  centreOf,
  isExplored,
  isFighting,
  keyOf,
  livingIn,
  type MoveMode,
  measureOf,
  type Square,
  spaceAt,
  spaceOf,
  squaresInRadius,
  squaresOf,
} from '@setpiece/shared';
import { type ReactNode, useMemo } from 'react';
import { Blast, CoverMark, FieldOfFire, LineOfFire, Reach, SquareMark } from '../../map/index.ts';
import { useAim } from '../aim.ts';
import { useBattle } from '../store.ts';
import { reachOf } from '../tools/moves.ts';
import type { Situation, Tool } from '../tools/tool.ts';
import { DiveRoutes, SafeGround } from './DiveMarks.tsx';
import { HazardMark } from './HazardMark.tsx';
import { MoveMarks } from './MoveMarks.tsx';
import { Trail } from './Trail.tsx';

export interface MarkProps {
  situation: Situation;
  tool: Tool;
}

/** Squares that others stand on in the midst of its reach. A ring around each would clutter the outline. */
function takenAmid(who: Combatant, stops: readonly Square[]): Square[] {
  const open = new Set(stops.map(keyOf));
  const sidesOf = ([x, y]: Square): Square[] => [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ];
  return livingIn(who.world, who.now.scene)
    .map(({ now }) => now.at)
    .filter((at) => !open.has(keyOf(at)) && sidesOf(at).filter((side) => open.has(keyOf(side))).length >= 3);
}

/** A vehicle's reach is all the ground that it could cover. */
function groundWithin(who: Combatant, mode: MoveMode | undefined): Square[] {
  const stops = [...reachOf(who, mode).values()].map(({ to }) => to);
  if (!who.now.aboard) return [...stops, ...takenAmid(who, stops)];
  if (stops.length < 2) return stops;
  const { span } = spaceOf(who);
  return [...new Map(stops.flatMap((at) => squaresOf({ at, span })).map((at) => [keyOf(at), at])).values()];
}

/** What lies on the floor, under the walls. */
export function GroundMarks({ situation, tool }: MarkProps): ReactNode {
  const { actor, mode, prompt, world, scene } = situation;
  const aim = useAim(situation, tool);
  const pointer = useBattle(({ spot }) => (tool.is === 'choosing' ? (tool.planned ?? spot?.square) : undefined));
  const mover = tool.is === 'dragging' ? (tool.creature === actor?.id ? actor : undefined) : actor;
  const reach = useMemo(() => (mover && isFighting(mover) ? groundWithin(mover, mode) : []), [mover, mode]);

  if (prompt) {
    return (
      prompt.hazard && (
        <>
          <HazardMark situation={situation} hazard={prompt.hazard} />
          <SafeGround situation={situation} prompt={prompt} />
        </>
      )
    );
  }
  if (aim?.is === 'throw') return <HazardMark situation={situation} hazard={aim.blast.hazard} />;
  if ((aim?.is === 'template' || aim?.is === 'shot') && aim.hazard)
    return <HazardMark situation={situation} hazard={aim.hazard} />;
  if (aim?.is === 'field')
    return <FieldOfFire outline={aim.field.outline} label="Suppressive fire" detail={aim.field.damage.dice} />;
  if (tool.is === 'choosing' && tool.choice.radius && pointer) {
    return (
      <Blast
        squares={squaresInRadius(pointer, tool.choice.radius, measureOf(world), scene)}
        origin={centreOf(spaceAt(pointer))}
        label={tool.choice.label}
      />
    );
  }
  // An outline that ran on into the fog would promise open ground where nobody has looked.
  const known = reach.filter(([x, y]) => isExplored(world.state, scene.id, [x, y, x + 1, y + 1]));
  return known.length > 1 && <Reach squares={known} />;
}

/** What lies over the walls, under the tokens. */
export function LineMarks({ situation, tool }: MarkProps): ReactNode {
  const aim = useAim(situation, tool);
  const pointer = useBattle(({ spot }) => spot?.square);
  if (situation.prompt) return <DiveRoutes situation={situation} prompt={situation.prompt} pointer={pointer} />;
  if (aim?.is === 'shot') {
    const { attack, place, cover } = aim.plan;
    const [from, to] = [centreOf(spaceOf(attack.attacker)), centreOf(place)];
    // The shield stands just short of the target, on the side that it is shot from.
    const share = Math.max(0.5, 1 - 1.25 / Math.hypot(to[0] - from[0], to[1] - from[1]));
    const shield = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share - 0.6] as const;
    return (
      <>
        {!attack.target && <SquareMark at={place.at} tone="aim" />}
        <LineOfFire
          from={from}
          to={to}
          label={attack.feet > 5 ? `${attack.feet} ft` : undefined}
          blocked={cover.grade === 'total'}
        />
        {cover.source && cover.grade !== 'none' && (
          <CoverMark segments={cover.source.outline} grade={cover.grade} at={shield} />
        )}
      </>
    );
  }
  if (aim?.is === 'smash' && aim.command.at) {
    const { attack, barrier } = aim.plan;
    return (
      <>
        <LineOfFire from={centreOf(spaceOf(attack.attacker))} to={aim.command.at} blocked={!!aim.refusal} />
        {barrier && <CoverMark segments={barrier.outline} grade={barrier.cover} at={aim.command.at} />}
      </>
    );
  }
  if (aim?.is === 'manoeuvre' && situation.actor) {
    const { path, victim, ram } = aim.plan;
    const [hit] = ram?.barriers ?? [];
    return (
      <>
        {path.length > 0 && <Trail who={situation.actor} path={path} tone={aim.refusal ? 'refused' : 'risky'} />}
        {victim && <SquareMark at={victim.now.at} span={spaceOf(victim).span} tone="aim" />}
        {hit && (
          <CoverMark segments={hit.barrier.outline} grade={hit.barrier.cover} at={centreOf(spaceAt(hit.beside))} />
        )}
      </>
    );
  }
  if (tool.is === 'idle' || tool.is === 'dragging') return <MoveMarks situation={situation} tool={tool} />;
  return pointer && !aim && <SquareMark at={pointer} tone="aim" />;
}
