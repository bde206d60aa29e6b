import carbine from '@iconify-icons/game-icons/ak47';
import backpack from '@iconify-icons/game-icons/backpack';
import club from '@iconify-icons/game-icons/baseball-bat';
import staff from '@iconify-icons/game-icons/bo';
import boomerang from '@iconify-icons/game-icons/boomerang';
import bow from '@iconify-icons/game-icons/bow-arrow';
import knife from '@iconify-icons/game-icons/bowie-knife';
import bottle from '@iconify-icons/game-icons/broken-bottle';
import chainsaw from '@iconify-icons/game-icons/chainsaw';
import crossbow from '@iconify-icons/game-icons/crossbow';
import dynamite from '@iconify-icons/game-icons/dynamite';
import taser from '@iconify-icons/game-icons/electric';
import axe from '@iconify-icons/game-icons/fire-axe';
import firstAid from '@iconify-icons/game-icons/first-aid-kit';
import net from '@iconify-icons/game-icons/fishing-net';
import flamethrower from '@iconify-icons/game-icons/flamethrower';
import flashbang from '@iconify-icons/game-icons/flash-grenade';
import flashlight from '@iconify-icons/game-icons/flashlight';
import hammer from '@iconify-icons/game-icons/flat-hammer';
import handcuffs from '@iconify-icons/game-icons/handcuffs';
import sword from '@iconify-icons/game-icons/katana';
import vest from '@iconify-icons/game-icons/kevlar-vest';
import mine from '@iconify-icons/game-icons/land-mine';
import laptop from '@iconify-icons/game-icons/laptop';
import rifle from '@iconify-icons/game-icons/lee-enfield';
import machete from '@iconify-icons/game-icons/machete';
import machineGun from '@iconify-icons/game-icons/minigun';
import molotov from '@iconify-icons/game-icons/molotov';
import smg from '@iconify-icons/game-icons/mp5';
import nunchaku from '@iconify-icons/game-icons/nunchaku';
import launcher from '@iconify-icons/game-icons/panzerfaust';
import pistol from '@iconify-icons/game-icons/pistol-gun';
import revolver from '@iconify-icons/game-icons/revolver';
import riotShield from '@iconify-icons/game-icons/riot-shield';
import rocket from '@iconify-icons/game-icons/rocket';
import shotgun from '@iconify-icons/game-icons/sawed-off-shotgun';
import shuriken from '@iconify-icons/game-icons/shuriken';
import slingshot from '@iconify-icons/game-icons/slingshot';
import phone from '@iconify-icons/game-icons/smartphone';
import smoke from '@iconify-icons/game-icons/smoke-bomb';
import spray from '@iconify-icons/game-icons/spray';
import spear from '@iconify-icons/game-icons/stone-spear';
import toolbox from '@iconify-icons/game-icons/toolbox';
import whip from '@iconify-icons/game-icons/whip';

export const ITEM_ICONS = {
  pistol,
  revolver,
  smg,
  carbine,
  rifle,
  shotgun,
  'machine-gun': machineGun,
  launcher,
  crossbow,
  bow,
  knife,
  machete,
  sword,
  club,
  axe,
  hammer,
  spear,
  staff,
  whip,
  chainsaw,
  nunchaku,
  shuriken,
  boomerang,
  net,
  slingshot,
  spray,
  taser,
  flamethrower,
  bottle,
  molotov,
  dynamite,
  mine,
  rocket,
  flashbang,
  smoke,
  vest,
  'riot-shield': riotShield,
  'first-aid': firstAid,
  toolbox,
  backpack,
  handcuffs,
  phone,
  laptop,
  flashlight,
};
