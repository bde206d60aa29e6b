import { content, type ScenePlan, type Square, type State, seatPlayer, type Wall } from '../shared/src/game.ts';
import { FIRST_SCENE, newCampaign } from '../shared/src/table/campaigns.ts';
import { seeded, Table } from '../shared/test/table.ts';

export const scene = FIRST_SCENE;
export const ROOM = 8;
export const HEROES = [...content.heroes.keys()].slice(0, 4);

interface Setting {
  visibility?: 'good' | 'none';
  tokens?: number;
}

const cornersOf = (across: number, down: number): Square[] =>
  Array.from({ length: across * down }, (_, n) => [n % across, Math.floor(n / across)]);

/** Ten walls, a door, a crate and a lamp. No two walls of a room run on from each other, so none can be merged. */
function room([left, top]: Square, random: () => number): ScenePlan['layout'] & { door: ScenePlan['doors'][number] } {
  const wall = (x: number, y: number, toX: number, toY: number): Wall => ({
    from: [left + x, top + y],
    to: [left + toX, top + toY],
    cover: 'total',
    av: 4,
  });
  const [north, west] = [1 + Math.floor(random() * 2), 5 + Math.floor(random() * 2)];
  const brick = { material: 'brick' } as const;
  return {
    walls: [
      ...[wall(0, 0, north, 0), { ...wall(north + 1, 0, ROOM, 0), ...brick }],
      ...[wall(0, 0, 0, west), { ...wall(0, west + 1, 0, ROOM), ...brick }],
      ...[wall(5.1, 2.1, 5.9, 2.2), wall(5.9, 2.2, 5.8, 2.9), wall(5.8, 2.9, 5.2, 2.8), wall(5.2, 2.8, 5.1, 2.1)],
      ...[wall(3, 6, 3, 7), { ...wall(4, 5, 6, 5), cover: 'half' as const }],
    ],
    props: [{ kind: 'crate', at: [left + 7, top + 1], size: [1, 1] }],
    floors: [{ kind: 'concrete', at: [left, top], size: [ROOM, ROOM] }],
    lights: [{ at: [left + 3.5, top + 3.5], range: 6 }],
    difficult: [],
    door: { from: [left + north, top], to: [left + north + 1, top], av: 2, open: random() < 0.5 },
  };
}

/** Rooms alike, with ten walls to each. */
export function townPlan(across: number, down: number, visibility: 'good' | 'none' = 'good'): ScenePlan {
  // Seeded by its place, a room is the same in a small town as in a large one.
  const rooms = cornersOf(across, down).map(([x, y]) => room([x * ROOM, y * ROOM], seeded(x * 1000 + y)));
  return {
    scene: { name: 'Town', columns: across * ROOM, rows: down * ROOM, visibility },
    layout: {
      walls: rooms.flatMap(({ walls }) => walls),
      props: rooms.flatMap(({ props }) => props),
      floors: rooms.flatMap(({ floors }) => floors),
      lights: rooms.flatMap(({ lights }) => lights),
      difficult: [],
    },
    doors: rooms.map(({ door }) => door),
  };
}

/** A town with heroes, each with a player of the same id, and a goon to a room as far as the tokens go. */
export function town(across: number, down: number, { visibility, tokens }: Setting = {}): State {
  const table = new Table(newCampaign('Town', townPlan(across, down, visibility)));
  for (const [place, [x, y]] of cornersOf(across, down).slice(0, tokens).entries()) {
    const hero = HEROES[place];
    if (!hero) {
      table.play({ do: 'add-npc', scene, npc: 'goon', near: [x * ROOM + 7, y * ROOM + 7] });
      continue;
    }
    table.play({ do: 'add-hero', scene, hero, near: [2 * ROOM + 2, ROOM + 2] });
    table.apply(seatPlayer(table.state, hero, hero));
    table.play({ do: 'pick-hero', hero }, hero);
  }
  return table.state;
}
