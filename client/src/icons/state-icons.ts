import exhaustion from '@iconify-icons/game-icons/battery-25';
import sickened from '@iconify-icons/game-icons/biohazard';
import blinded from '@iconify-icons/game-icons/blindfold';
import airless from '@iconify-icons/game-icons/bubbles';
import incapacitated from '@iconify-icons/game-icons/cancel';
import riding from '@iconify-icons/game-icons/cavalry';
import safe from '@iconify-icons/game-icons/check-mark';
import restrained from '@iconify-icons/game-icons/crossed-chains';
import burrow from '@iconify-icons/game-icons/dig-hole';
import fly from '@iconify-icons/game-icons/feathered-wing';
import burning from '@iconify-icons/game-icons/flame';
import frightened from '@iconify-icons/game-icons/ghost';
import grappled from '@iconify-icons/game-icons/grab';
import surprised from '@iconify-icons/game-icons/hazard-sign';
import deafened from '@iconify-icons/game-icons/hearing-disabled';
import dying from '@iconify-icons/game-icons/heart-beats';
import distracted from '@iconify-icons/game-icons/help';
import stunned from '@iconify-icons/game-icons/knocked-out-stars';
import intoxication from '@iconify-icons/game-icons/martini';
import climb from '@iconify-icons/game-icons/mountain-climbing';
import unconscious from '@iconify-icons/game-icons/night-sleep';
import paralyzed from '@iconify-icons/game-icons/power-lightning';
import waiting from '@iconify-icons/game-icons/sands-of-time';
import prone from '@iconify-icons/game-icons/save-arrow';
import hidden from '@iconify-icons/game-icons/sight-disabled';
import swim from '@iconify-icons/game-icons/swimfins';
import encumbered from '@iconify-icons/game-icons/weight';

/** One for each condition, and for what else a token can wear as a badge. */
export const STATE_ICONS = {
  blinded,
  burning,
  deafened,
  distracted,
  encumbered,
  exhaustion,
  frightened,
  grappled,
  incapacitated,
  intoxication,
  paralyzed,
  prone,
  restrained,
  sickened,
  stunned,
  unconscious,
  hidden,
  waiting,
  safe,
  surprised,
  dying,
  climb,
  swim,
  fly,
  burrow,
  riding,
  airless,
};
