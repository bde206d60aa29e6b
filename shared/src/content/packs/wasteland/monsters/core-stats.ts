type Row = [
  cr: number,
  ac: number,
  hp: number,
  proficient: number,
  unskilled: number,
  passive: number,
  skills: number,
  attacks: number,
  melee: string,
  ranged: string,
  area: number,
];

const ROWS: Row[] = [
  [0, 13, 8, 3, 1, 11, 1, 1, '1d2+1', '1d4', 5],
  [1 / 8, 13, 10, 4, 2, 12, 1, 1, '1d4+2', '1d4', 5],
  [1 / 4, 13, 15, 4, 2, 12, 2, 2, '1d4+2', '1d4', 5],
  [1 / 2, 13, 20, 4, 2, 12, 2, 2, '1d4+2', '1d4', 5],
  [1, 13, 30, 4, 2, 12, 3, 2, '1d6+2', '1d8', 5],
  [2, 13, 50, 5, 3, 13, 3, 2, '1d6+3', '1d8', 10],
  [3, 13, 70, 5, 3, 13, 4, 2, '1d8+3', '1d10', 10],
  [4, 14, 90, 6, 3, 14, 4, 2, '1d8+3', '1d10', 10],
  [5, 14, 110, 6, 3, 14, 5, 2, '1d10+3', '1d12', 10],
  [6, 14, 130, 7, 4, 15, 5, 2, '1d10+4', '1d12', 10],
  [7, 15, 150, 7, 4, 15, 5, 3, '1d10+4', '2d8', 15],
  [8, 15, 170, 8, 4, 16, 6, 3, '1d12+4', '2d8', 15],
  [9, 15, 190, 8, 4, 16, 6, 3, '1d12+4', '2d10', 15],
  [10, 16, 210, 9, 5, 17, 6, 3, '1d12+5', '2d10', 15],
  [11, 16, 230, 9, 5, 17, 7, 3, '2d8+5', '2d10', 15],
  [12, 16, 250, 10, 5, 18, 7, 4, '2d8+5', '2d10', 20],
  [13, 17, 270, 10, 5, 18, 7, 4, '2d8+5', '2d12', 20],
  [14, 17, 290, 11, 6, 19, 8, 4, '2d8+6', '2d12', 20],
  [15, 17, 310, 11, 6, 19, 8, 4, '2d8+6', '2d12', 20],
  [16, 18, 330, 12, 6, 20, 8, 4, '2d8+6', '2d12', 20],
  [17, 18, 350, 12, 6, 20, 8, 4, '2d10+6', '3d8', 25],
  [18, 18, 370, 13, 7, 21, 9, 5, '2d10+7', '3d8', 25],
  [19, 19, 390, 13, 7, 21, 9, 5, '2d10+7', '3d8', 25],
  [20, 19, 410, 14, 7, 22, 9, 5, '2d10+7', '3d8', 25],
  [21, 19, 430, 14, 7, 22, 9, 5, '2d10+7', '3d10', 25],
  [22, 20, 450, 15, 8, 23, 10, 5, '2d10+8', '3d10', 30],
  [23, 20, 470, 15, 8, 23, 10, 5, '2d12+8', '3d10', 30],
  [24, 20, 490, 16, 8, 24, 10, 6, '2d12+8', '3d10', 30],
  [25, 21, 510, 16, 9, 24, 10, 6, '2d12+9', '3d12', 30],
  [26, 21, 530, 17, 9, 25, 11, 6, '3d8+9', '3d12', 30],
  [27, 21, 550, 17, 9, 25, 11, 6, '3d8+9', '3d12', 35],
  [28, 21, 570, 18, 10, 26, 11, 6, '3d8+10', '3d12', 35],
  [29, 22, 590, 18, 10, 26, 11, 6, '3d10+10', '4d8', 35],
  [30, 22, 610, 19, 10, 27, 12, 7, '3d10+10', '4d8', 35],
];

/** Our copy reads 250, 270 and 290. The column rises by 20 a step, and the Crazed Warlord is built on 350. */
const UNCONFIRMED_HP = [17, 18, 19];

export interface CoreStats extends Record<'cr' | 'ac' | 'hp' | 'proficient' | 'unskilled' | 'passive', number> {
  /** How many skills and saves it is proficient in. */
  skills: number;
  attacks: number;
  melee: string;
  ranged: string;
  /** In feet. */
  area: number;
  isHpUnconfirmed: boolean;
}

const named = ([cr, ac, hp, proficient, unskilled, passive, skills, attacks, melee, ranged, area]: Row): CoreStats => ({
  ...{ cr, ac, hp, proficient, unskilled, passive, skills, attacks, melee, ranged, area },
  isHpUnconfirmed: UNCONFIRMED_HP.includes(cr),
});

export const CORE_STATS: CoreStats[] = ROWS.map(named);

/** A CR between two rows counts as the lower, as the printed monsters round theirs. */
export const coreStatsFor = (cr: number): CoreStats => CORE_STATS.reduce((found, row) => (row.cr <= cr ? row : found));
