import wall from '@iconify-icons/game-icons/brick-wall';
import clapperboard from '@iconify-icons/game-icons/clapperboard';
import aim from '@iconify-icons/game-icons/crosshair';
import dodge from '@iconify-icons/game-icons/dodging';
import door from '@iconify-icons/game-icons/door-handle';
import grenade from '@iconify-icons/game-icons/grenade';
import suppress from '@iconify-icons/game-icons/gunshot';
import reload from '@iconify-icons/game-icons/machine-gun-magazine';
import punch from '@iconify-icons/game-icons/punch';
import shield from '@iconify-icons/game-icons/shield';
import dash from '@iconify-icons/game-icons/sprint';
import ready from '@iconify-icons/game-icons/stopwatch';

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
