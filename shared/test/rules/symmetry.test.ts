import fc from 'fast-check';
import { expect, test } from 'vitest';
import { combatant, content, exposedTo, planAttack, sees, templateHazard, worldOf } from '../../src/game.ts';
import { spanOfSize } from '../../src/rules/space/span.ts';
import { SCENE, stage } from '../scenario/stage.ts';

const SIDE = 12;

const turn = ([x, y]) => [SIDE - y, x];
const mirror = ([x, y]) => [SIDE - x, y];
const SYMMETRIES = [[], [turn], [turn, turn], [turn, turn, turn]]
  .flatMap((turns) => [turns, [...turns, mirror]])
  .map((steps) => (point) => steps.reduce((moved, step) => step(moved), point));

const corner = fc.tuple(fc.nat(SIDE), fc.nat(SIDE));
const square = fc.tuple(fc.nat(SIDE - 2), fc.nat(SIDE - 2));
const wall = fc.record({
  from: corner,
  to: corner,
  cover: fc.constantFrom('half', 'three-quarters', 'total'),
  av: fc.nat(4),
  transparent: fc.boolean(),
});
const scenes = fc.record({
  walls: fc.array(wall, { maxLength: 5 }),
  squares: fc.uniqueArray(square, { minLength: 3, maxLength: 3, selector: String }),
  npc: fc.constantFrom('goon', 'horse'),
  prone: fc.tuple(fc.boolean(), fc.boolean()),
  measure: fc.constantFrom('exact', 'squares'),
});

function factsOf({ walls, squares, npc, prone, measure }, move) {
  const placed = (at, span = 1) => move([at[0] + span / 2, at[1] + span / 2]).map((centre) => centre - span / 2);
  const [annLies, foeLies] = prone.map((lies) => (lies ? ['prone'] : []));
  const foeAt = placed(squares[1], spanOfSize(content.npcs.get(npc).size));
  const world = worldOf(
    stage({
      options: { measure },
      map: { size: [SIDE, SIDE], walls: walls.map((one) => ({ ...one, from: move(one.from), to: move(one.to) })) },
      cast: {
        ann: { at: placed(squares[0]), holding: ['9mm-pistol'], conditions: annLies },
        foe: { npc, at: foeAt, conditions: foeLies },
        bob: { at: placed(squares[2]) },
      },
    }),
  );
  const [ann, foe] = [combatant(world, 'ann'), combatant(world, 'foe')];
  const { attack, cover, mode } = planAttack(ann, { target: 'foe', with: '9mm-pistol' });
  const caught = [
    { is: 'circle', centre: ann.now.at, feet: 20 },
    { is: 'cone', from: 'ann', toward: placed(squares[2]), feet: 30 },
  ].map((shape) => exposedTo(world, SCENE, templateHazard(world, { scene: SCENE, shape, pv: 2 })).map(({ id }) => id));
  return { feet: attack.feet, cover: cover.grade, mode, sight: [sees(ann, foe), sees(foe, ann)], caught };
}

test('distance, cover, sight and areas are the same when a scene is rotated or mirrored', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const [first, ...others] = SYMMETRIES.map((move) => factsOf(scene, move));
      for (const other of others) expect(other).toEqual(first);
    }),
    { seed: 3, numRuns: 300 },
  );
});
