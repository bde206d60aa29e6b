import { rule } from './define.ts';

export const CHASES = [
  rule(
    'Chases',
    'pursuit points prey predators limit',
    'Each round brings a complication, and the sides win chase points. A side that leads by the difference limit as a round ends wins. Otherwise the side with more points at the round limit does, and the predators win a tie.',
  ),
  rule(
    'Complications',
    'chase hazard challenge',
    'Heroes roll as their turn starts; passengers do not. A hazard is a save: 5 over the DC wins a point, a failure gives one away, and failing by 10 gives two. A challenge is a check: a success wins a point, 10 over wins two, and failing by 5 gives one away.',
  ),
  rule(
    'Gaining ground and bracing',
    'chase gain ground brace',
    'Each is an action in a chase. Gain Ground is a contest: a win is 1 point, and losing by 5 or more gives 1 away. Brace gives advantage on your next roll against a complication.',
  ),
  rule(
    'Fighting in a chase',
    'chase stop slow prone',
    'Attacks are made at the stated range, and a throw needs a 10. Diving from a blast, stopping for something like first aid, or ending a turn Prone or at half speed gives the other side a point.',
  ),
  rule(
    'Getting caught',
    'chase end flee again exhaustion',
    'Caught prey has 2 levels of Exhaustion. A DC 10 Endurance check at the end of each turn sheds one, and a 20 sheds both. They can flee again by a group check against the chase DC.',
  ),
  rule(
    'Races',
    'chase teams',
    'A race is a chase with 2 to 20 sides. What would give the opponents a point takes one from your own side, even below 0. The lead is measured over the second side.',
  ),
  rule(
    'Driving',
    'vehicle speed car',
    'A vehicle acts on its driver’s turn, and covers up to 120 ft at low speed, 180 at mid, 240 at high and 300 at extreme. In a fight it gains one speed a turn, or sheds two. Getting in or out takes half your speed, and attacks from a moving vehicle have disadvantage.',
  ),
  rule(
    'Shooting at vehicles',
    'vehicle damage tires car',
    'A vehicle at rest has Defense 5, and a moving one depends on its agility and its driver. It has no hit points: only a PV above its AV harms it, and a failed Constitution save then rolls on the damage table. A shot at the tires has disadvantage.',
  ),
  rule(
    'Crashes',
    'vehicle ram collision belt',
    'A driver who risks a crash rolls against a DC that is 5 lower at low speed, 5 higher at high and 10 higher at extreme. A crash deals 4d6, 8d6, 12d6 or 16d6 by speed. Belted passengers take nothing, 2d6, 3d6 or 4d6.',
  ),
];
