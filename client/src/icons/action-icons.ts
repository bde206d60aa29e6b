import wall from '@iconify-icons/game-icons/brick-wall';
import clapperboard from '@iconify-icons/game-icons/clapperboard';
import dodge from '@iconify-icons/game-icons/dodging';
import door from '@iconify-icons/game-icons/door-handle';
import reload from '@iconify-icons/game-icons/machine-gun-magazine';
import punch from '@iconify-icons/game-icons/punch';
import shield from '@iconify-icons/game-icons/shield';
import dash from '@iconify-icons/game-icons/sprint';
import ready from '@iconify-icons/game-icons/stopwatch';

/** Our own, where the set's are too fine or too vague to read on a button. */
const drawn = (...parts: string[]): { body: string } => ({ body: `<path d="${parts.join('')}"/>` });

const aim = drawn(
  'M256 46a210 210 0 1 1 0 420a210 210 0 1 1 0-420zm0 40a170 170 0 1 0 0 340a170 170 0 1 0 0-340z',
  'M236 70h40v120h-40zM236 322h40v120h-40zM70 236h120v40h-120zM322 236h120v40h-120z',
);
const suppress = drawn(
  'M70 210a46 46 0 1 1 0 92a46 46 0 1 1 0-92z',
  'M157 187L261 127 278 156 174 216zM305 102L409 42 426 72 321 132z',
  'M180 239L300 239 300 273 180 273zM350 239L470 239 470 273 350 273z',
  'M174 296L278 356 261 385 157 325zM321 380L426 440 409 470 305 410z',
);
const grenade = drawn(
  'M186 50h104v84h-104zM304 56q128 40 140 250l-32 4q-16-170-108-206z',
  'M124 40a54 54 0 1 1 0 108a54 54 0 1 1 0-108zm0 22a32 32 0 1 0 0 64a32 32 0 1 0 0-64z',
  'M186 152h104q60 30 80 92h-264q20-62 80-92z',
  'M100 266h78v96h-76q-10-48-2-96zM200 266h76v96h-76zM298 266h78q8 48-2 96h-76z',
  'M108 384h70v88q-50-28-70-88zM200 384h76v98q-38 12-76 0zM298 384h70q-20 60-70 88z',
);

export const ACTION_ICONS = {
  aim,
  suppress,
  grenade,
  dash,
  dodge,
  reload,
  ready,
  punch,
  clapperboard,
  shield,
  wall,
  door,
};
