import { LIMITS, type Square, viewChangesBetween, viewFor, type Wall } from '../shared/src/game.ts';
import { newCampaign } from '../shared/src/table/campaigns.ts';
import { seeded, Table } from '../shared/test/table.ts';
import { HEROES, scene } from './town.ts';

const [SIDE, LANE, SQUARES] = [LIMITS.squaresAcross, 250, 80];

/** The worst for sight: the largest map, open, and strewn with short walls but for one lane. */
function strewn(walls: number): Table {
  const random = seeded(1);
  const wall = (): Wall => {
    const [x, y, angle] = [1 + random() * (SIDE - 2), 1 + random() * (SIDE - 5), random() * 2 * Math.PI];
    const top = y < LANE - 1 ? y : y + 3;
    return { from: [x, top], to: [x + Math.cos(angle), top + Math.sin(angle)], cover: 'total', av: 4 };
  };
  const layout = { walls: Array.from({ length: walls }, wall), props: [], floors: [], lights: [], difficult: [] };
  const table = new Table(
    newCampaign('Plain', {
      scene: { name: 'Plain', columns: SIDE, rows: SIDE, visibility: 'good' },
      layout,
      doors: [],
    }),
  );
  for (const [place, hero] of HEROES.entries()) table.play({ do: 'add-hero', scene, hero, near: [200 - place, LANE] });
  return table;
}

function timeStroll(walls: number): Record<string, number> {
  const [table, by] = [strewn(walls), HEROES[0]];
  const time = (squares: number): number => {
    const [before, [x, y]] = [viewFor(table.state, by), table.state.creatures[by].at];
    const path = Array.from({ length: squares }, (_, step): Square => [x + step + 1, y]);
    const start = performance.now();
    table.play({ do: 'move', by, path });
    viewChangesBetween(before, viewFor(table.state, by));
    return performance.now() - start;
  };
  time(SQUARES);
  return { stepMs: time(1), strollMs: time(SQUARES) };
}

/** How long one step, and a stroll of 80 squares, hold the server. */
export const timeStrolls = (): Record<string, Record<string, number>> =>
  Object.fromEntries([LIMITS.walls, 2000, 0].map((walls) => [`${walls} walls`, timeStroll(walls)]));
