import { FIRST_AID_DC } from '../../rules/harm/first-aid.ts';
import { rule } from './define.ts';

export const HARM = [
  rule(
    'Armor saves',
    'AV vest ballistic damaged',
    'Armor matters only when a hit would bring you to 0 hit points, and its PV is no higher than your AV. Roll a d20, plus proficiency if you are trained, against half the damage or 10, whichever is higher. A success stops all the damage, and leaves the armor damaged: its later saves have disadvantage.',
  ),
  rule(
    'Damage',
    'resistance reduction vulnerability order',
    'Resistance halves damage, and vulnerability doubles it. Damage reduction comes off next, and then temporary hit points. Only after those can armor save you.',
  ),
  rule(
    'Dropping to 0 hit points',
    'dying unconscious instant death',
    'A hero falls Unconscious and Prone, and is dying. If the damage left over is more than their hit point maximum, they die at once. Any healing wakes them. NPCs die at 0, unless the table’s settings say otherwise.',
  ),
  rule(
    'Death saves',
    'dying stable',
    'A dying hero rolls a d20 each turn, and succeeds on 10 or more. Three successes make them stable, and three failures kill. A 20 gives back 1 hit point, and a 1 counts as two failures. Damage at 0 is a failure. Failures stay until a hit point comes back.',
  ),
  rule(
    'First aid',
    'medicine stabilize kit',
    `An action, and a Medicine check against DC ${FIRST_AID_DC}, makes a dying creature stable. With a first aid kit, a ${FIRST_AID_DC + 5} also gives back 1 hit point. First aid can smother flames, clear eyes and ears, and win another save against a poison.`,
  ),
  rule(
    'Second Wind',
    'heal hit dice',
    'Once between rests, a hero can take an action to spend up to half their Hit Dice, rounded up. Each heals its roll + Constitution modifier.',
  ),
  rule(
    'Short rest',
    'hit dice heal medical care',
    `One hour. Spend any of your Hit Dice, each healing its roll + Constitution modifier. With medical care, which takes a kit and a DC ${FIRST_AID_DC} Medicine check, dice below their average are rolled again.`,
  ),
  rule(
    'Long rest',
    'sleep heal exhaustion',
    'Eight hours. You regain all your hit points and half your Hit Dice, rounded up, and lose a level of Exhaustion. It does nothing for someone at 0 hit points.',
  ),
  rule(
    'Temporary hit points',
    'temp hp',
    'They are lost first, and never add up: you keep the larger lot. Healing does not restore them, and a rest ends them.',
  ),
  rule(
    'Knocking out',
    'nonlethal spare unconscious',
    'Declare a melee attack nonlethal. If it brings its target to 0 hit points, the target is Unconscious and stable.',
  ),
  rule(
    'Falling',
    'fall height drop',
    'A fall of 10 ft or less is harmless. A longer one deals 1d8 for each 10 ft, and leaves you Prone if it hurts you. A flyer falls when it is Incapacitated, Prone or at speed 0.',
  ),
  rule(
    'Holding your breath',
    'drowning suffocation underwater air',
    'A breath lasts as many minutes as your Constitution modifier, and at least one. After that, each turn ends with a DC 15 Endurance check. A failure drops you to 0, where three failed DC 15 Constitution saves kill.',
  ),
];
