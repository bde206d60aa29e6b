import { words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, recordOf, type World } from '../../engine/world.ts';
import { squaresInBeam } from '../../geometry/beams.ts';
import { centreOf, overlap, type Space, spaceAt } from '../../geometry/grid.ts';
import {
  type Cloud,
  CONDITION_LEVELS,
  type CommandOf,
  FEET_PER_SQUARE,
  type Hazard,
  type Id,
  type Square,
} from '../../model/index.ts';
import { endOfNextTurn } from '../creatures/durations.ts';
import { inflict, levelAfter, pastHighestLevel } from '../creatures/effects.ts';
import { type GmRules, given, type Refusal, unless } from '../rule.ts';
import { tellAt } from '../sight/party-sight.ts';
import { isMapless } from '../space/battlefield.ts';
import { statedAround } from '../space/mapless.ts';
import { namedIn, offTheMap, placeNamed, spaceOf } from '../space/scene.ts';
import { noticeHiders } from '../turns/hiding.ts';
import { blastAt, exposedSquares, patchAt, resolveArea } from './hazards.ts';
import { squaresOfArea } from './zones.ts';

export type Beam = Pick<Hazard, 'name' | 'pv'> & { feet: number };

function beamFrom(
  world: World,
  scene: Id,
  from: Space,
  toward: Square,
  { feet, ...beam }: Beam,
  widthAt: (feetAhead: number) => number,
): Hazard {
  const source = { ...beam, origin: centreOf(from), height: from.height };
  if (isMapless(world, scene))
    return { ...source, squares: [], caught: statedAround(world, scene, toward, 0).map(({ id }) => id) };
  const squares = squaresInBeam(from, centreOf(spaceAt(toward)), feet, widthAt, recordOf(world, 'scenes', scene));
  return { ...source, squares, rise: Math.max(from.span * FEET_PER_SQUARE, Math.floor(widthAt(feet) / 2)) };
}

const spreading = (feetAhead: number): number => feetAhead;

/** As wide at each point as it is long there. With no map it catches the creature that it is aimed at. */
export const coneFrom = (who: Combatant, toward: Square, beam: Beam): Hazard =>
  beamFrom(who.world, who.now.scene, spaceOf(who), toward, beam, spreading);

type Laid = Pick<CommandOf<'template'>, 'scene' | 'shape' | 'name' | 'pv' | 'height'>;

export function templateHazard(world: World, { scene, shape, name = 'The area', pv, height }: Laid): Hazard {
  if (shape.is === 'named')
    return { name, pv, origin: [0, 0], squares: [], caught: shape.caught.map((id) => namedIn(world, scene, id).id) };
  if (shape.is === 'circle') return blastAt(world, scene, shape.centre, { name, pv, height, radius: shape.feet });
  if (shape.is === 'square') return patchAt(world, scene, shape.corner, shape.feet, { name, pv, height });
  const from = placeNamed(world, scene, shape.from);
  const widthAt = shape.is === 'cone' ? spreading : (): number => shape.width ?? FEET_PER_SQUARE;
  const beam = { name, pv, feet: shape.feet };
  return beamFrom(world, scene, { ...from, height: height ?? from.height }, shape.toward, beam, widthAt);
}

function badShape(world: World, { scene, shape }: Laid): Refusal {
  if (shape.is === 'named') return undefined;
  const anchor = shape.is === 'circle' ? shape.centre : shape.is === 'square' ? shape.corner : shape.toward;
  return (
    unless(!isMapless(world, scene), 'This scene has no map: name who is caught.') ??
    offTheMap(world, scene, spaceAt(anchor)) ??
    unless(
      !('from' in shape) || !overlap(placeNamed(world, scene, shape.from), spaceAt(anchor)),
      'Aim it away from where it starts.',
    )
  );
}

export const templateRules: GmRules<'template' | 'lay-cloud'> = {
  template: {
    check(world, command) {
      const { damage, save, condition } = command;
      return (
        badShape(world, command) ??
        unless(damage ?? save ?? condition, 'Give it a save, damage or a condition.') ??
        unless(save || !condition?.saveEnds, 'Only a condition that allows a save can be ended by one.') ??
        (condition && pastHighestLevel(condition.is, condition.level ?? 1))
      );
    },
    run(play, command) {
      const { scene, name, damage, save, condition, dive = false } = command;
      const hazard = templateHazard(play, command);
      tellAt(
        play,
        scene,
        exposedSquares(play, scene, hazard),
        name ? words`${name} hits the area.` : words`The GM calls an area effect.`,
      );
      const caught = resolveArea(play, scene, {
        hazard,
        damage,
        dive,
        save: save && { ...save, against: condition?.is },
      });
      if (!condition) return;
      const { is, level = 1, turns, saveEnds } = condition;
      for (const { who } of caught.filter(({ saved }) => !saved)) {
        inflict(play, who, {
          feature: is,
          ...given({
            cause: name,
            level: is in CONDITION_LEVELS ? levelAfter(who, is, level) : undefined,
            ends: turns ? endOfNextTurn(who, turns) : undefined,
            saveEnds: saveEnds && save ? { ability: save.ability, dc: save.dc } : undefined,
          }),
        });
      }
    },
  },

  'lay-cloud': {
    check: (world, { scene, centre }) => offTheMap(world, scene, spaceAt(centre)),
    run(play, { scene, is, centre, radius }) {
      layCloud(play, { is, scene, centre, radius });
      noticeHiders(play, scene);
    },
  },
};

export function layCloud(play: Play, cloud: Omit<Cloud, 'id'>): void {
  const area = { ...cloud, id: play.newId(cloud.is) };
  play.put('areas', area);
  tellAt(
    play,
    cloud.scene,
    squaresOfArea(play, area),
    words`${cloud.is === 'smoke' ? 'Smoke' : 'Light'} fills a radius of ${cloud.radius} ft.`,
  );
}
