import alien from '@iconify-icons/game-icons/alien-stare';
import balaclava from '@iconify-icons/game-icons/balaclava';
import binoculars from '@iconify-icons/game-icons/binoculars';
import knuckles from '@iconify-icons/game-icons/brass-knuckles';
import cultist from '@iconify-icons/game-icons/cowled';
import demon from '@iconify-icons/game-icons/daemon-skull';
import skull from '@iconify-icons/game-icons/death-skull';
import fedora from '@iconify-icons/game-icons/fedora';
import fist from '@iconify-icons/game-icons/fist';
import horse from '@iconify-icons/game-icons/horse-head';
import ninja from '@iconify-icons/game-icons/ninja-head';
import paw from '@iconify-icons/game-icons/paw-print';
import person from '@iconify-icons/game-icons/person';
import police from '@iconify-icons/game-icons/police-officer-head';
import soldier from '@iconify-icons/game-icons/rank-3';
import bird from '@iconify-icons/game-icons/raven';
import robot from '@iconify-icons/game-icons/robot-golem';
import bug from '@iconify-icons/game-icons/scarab-beetle';
import zombie from '@iconify-icons/game-icons/shambling-zombie';
import fish from '@iconify-icons/game-icons/shark-fin';
import snake from '@iconify-icons/game-icons/snake';
import vehicle from '@iconify-icons/game-icons/steering-wheel';
import suit from '@iconify-icons/game-icons/tie';
import vampire from '@iconify-icons/game-icons/vampire-dracula';

/** The pictures that an NPC's token can show. */
export const CREATURE_ICONS = {
  fist,
  fedora,
  knuckles,
  balaclava,
  binoculars,
  police,
  soldier,
  person,
  suit,
  ninja,
  cultist,
  robot,
  paw,
  snake,
  bird,
  fish,
  bug,
  horse,
  alien,
  demon,
  vampire,
  zombie,
  skull,
  vehicle,
};
