import { LUCK_DC } from '../../rules/rolls/trials.ts';
import { rule } from './define.ts';

export const TURNS = [
  rule(
    'Your turn',
    'action bonus action reaction economy',
    'You can move up to your speed, in as many parts as you like, and take one action and one bonus action. You have one reaction, which comes back as your turn starts.',
  ),
  rule(
    'Initiative',
    'order tie combat',
    'It is a Dexterity check. A tie goes to the higher Dexterity, and then to heroes. A latecomer whose place has passed waits for the next round.',
  ),
  rule(
    'Surprise',
    'ambush surprised',
    'The surprised cannot move, act or react in the first round. The GM marks them, or rolls an ambush against each victim’s passive check.',
  ),
  rule(
    'Advantage and disadvantage',
    'two dice cancel',
    'Roll two d20s, and keep the higher with advantage or the lower with disadvantage. More of either adds no dice, and any of one cancels all of the other.',
  ),
  rule(
    'Checks and saves',
    'skill DC proficiency expertise saving throw',
    'Roll a d20 + the ability’s modifier, and add your proficiency bonus if you have that skill or save. Expertise doubles it. Meeting the DC succeeds.',
  ),
  rule(
    'Contests',
    'opposed tie',
    'Both sides make a check, and the higher total wins. A tie changes nothing. A defender with a choice of skills uses the better.',
  ),
  rule(
    'Passive checks',
    'perception notice',
    'No die is rolled: the result is 10 + your bonus, 5 more with advantage and 5 less with disadvantage.',
  ),
  rule(
    'Luck saves',
    'chance',
    `A bare d20, with no ability or proficiency. It succeeds on ${LUCK_DC} or more, unless the GM names another DC.`,
  ),
  rule(
    'Movement',
    'speed diagonal difficult terrain ground',
    'A square is 5 ft. Diagonals cost 5, 10, 5 ft, unless the table measures by squares. Difficult ground, and crossing a low wall, cost double. Standing up takes half your speed.',
  ),
  rule(
    'Jumping',
    'leap run-up',
    'After a run-up of 10 ft you jump as many feet across as your Strength score, and as many up as its modifier. From a standstill you jump the modifier across, and 1 ft up.',
  ),
  rule(
    'Mounts',
    'riding horse',
    'A mount is a larger ally. Getting on or off takes half your speed. Steering is free, and its Dash, Disengage or Dodge takes your bonus action. If either of you is Prone or Incapacitated, you land Prone.',
  ),
  rule(
    'Dashing, dodging and disengaging',
    'dash dodge disengage',
    'Each is an action. Dash lets you move your speed again. Dodge gives attacks on you disadvantage, and your Dexterity saves advantage, until your next turn. After Disengage, you provoke no opportunity attacks this turn.',
  ),
  rule(
    'Helping',
    'help aid assist',
    'As an action, give an ally within reach advantage on their next check or attack. In a fight it lapses as your next turn starts.',
  ),
  rule(
    'Readying an action',
    'ready trigger overwatch',
    'As an action, say what you are waiting for. When it happens, before your next turn, spend your reaction to take one action. The GM judges the trigger.',
  ),
  rule(
    'Hiding and searching',
    'stealth hide search',
    'Out of plain view, take an action to roll Stealth. You are hidden unless an opponent who can see your place has a higher passive Perception. Attacking, coming into plain view, or a Search that beats your roll reveals you.',
  ),
];
