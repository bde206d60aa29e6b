import { COVER_DEFENSE } from '../../rules/space/cover.ts';
import { rule } from './define.ts';

export const ATTACKS = [
  rule(
    'Cover',
    'half three-quarters total wall',
    `Half cover raises Defense to ${COVER_DEFENSE.half}, and three-quarters cover to ${COVER_DEFENSE['three-quarters']}. It adds nothing to a Defense that is already higher. Total cover cannot be attacked through. You fire over a low wall that you stand at, and lying against one is total cover.`,
  ),
  rule(
    'Penetration',
    'PV AV armor value pierce',
    'A Penetration Value (PV) above the cover’s Armor Value (AV) goes straight through: the cover gives no Defense, though it still hides. A PV above worn armor’s AV allows no armor save. At equal values, the cover or armor holds.',
  ),
  rule(
    'Attack rolls',
    'to hit defense shoot',
    'Roll a d20, add the weapon’s ability modifier, and add your proficiency bonus if you are trained with it. Meeting the target’s Defense hits, and a natural 1 always misses. The card shows the chance and every modifier before you commit.',
  ),
  rule(
    'Critical hits',
    'natural 20 crit',
    'A natural 20 hits, and rolls the damage dice twice. Modifiers count once. Against someone at 0 hit points it costs two death saves.',
  ),
  rule(
    'Range',
    'long normal distance',
    'A shot beyond the weapon’s normal range has disadvantage, and none goes past its long range. You also have disadvantage on ranged attacks while an opponent who can act is next to you.',
  ),
  rule(
    'Firing into close combat',
    'friendly fire melee ally stray',
    'A target in close combat with your ally has half cover from your shots, whatever their PV. On a natural 1 you hit the ally. Anyone else standing in the line of fire is half cover at AV 2.',
  ),
  rule(
    'Burst fire',
    'automatic rounds',
    'A Burst weapon can spend several rounds, usually 3, on one attack within normal range. The attack has disadvantage, and deals one more damage die.',
  ),
  rule(
    'Suppressive fire',
    'field of fire full-auto semi-auto spray',
    'Sweep a row within normal range: 30 ft of it for 20 rounds on full auto, or 10 ft for 8 on semi-auto. There is no attack roll. Everyone between you and the row, allies included, takes one roll of the weapon’s damage unless they dive clear or have total cover that holds. The field also hits whoever enters it, until your next turn or until you move.',
  ),
  rule(
    'Diving for cover',
    'dive reaction blast grenade',
    'When a blast or a field of fire would catch you, spend your reaction to move up to half your speed and land Prone. Leaving the area, or reaching total cover that holds, avoids all of it. If you fall short, you still make any save.',
  ),
  rule(
    'Throwing grenades',
    'scatter miss launcher',
    'A throw lands where you aim on a total of 5 or more, and a miss lands 10 ft off. Beyond normal range it has disadvantage. It can go through plate glass or round a corner.',
  ),
  rule(
    'Explosions',
    'blast radius area explosive',
    'Those in the radius may dive. Whoever is still caught makes a Dexterity save for half damage; a thrower’s DC is 8 + Dexterity modifier + proficiency. Only total cover whose AV meets the PV shelters you, and the blast destroys weaker cover.',
  ),
  rule(
    'Mines and traps',
    'disable notice device',
    'Anyone on foot sets one off by stepping on it. A moving hero notices one within 10 ft if their passive Perception meets its DC, and stops. The Search action finds them within 30 ft.',
  ),
  rule(
    'Unseen targets',
    'blind fire invisible attacker',
    'Attack a square, with disadvantage, to shoot at what you cannot see. Damage is rolled hit or miss, so the dice tell you nothing. An attacker whom the target cannot see has advantage.',
  ),
  rule(
    'Visibility',
    'darkness smoke light poor dim',
    'Poor visibility gives disadvantage on Perception, and on ranged attacks beyond 5 ft. With no visibility, nobody sees. Smoke also blocks sight through it. A lamp is bright to half its range, and dim beyond.',
  ),
  rule(
    'Reloading',
    'ammunition magazine empty',
    'Reloading takes an action or a bonus action, as the gun says, and a free hand; a two-handed gun is reloaded as you hold it. Unless the GM turns on a rule for ammunition, only loaded rounds are counted.',
  ),
  rule(
    'Off-hand attacks',
    'two weapons dual wield light',
    'After attacking with a Light weapon, spend your bonus action to attack with a Light weapon in your other hand. Its damage gets no ability bonus.',
  ),
  rule(
    'Opportunity attacks',
    'provoke reach reaction',
    'When an opponent moves out of your reach, you can spend your reaction on one melee attack, just before that step. Disengaging, being shoved and driving provoke none.',
  ),
  rule(
    'Grappling',
    'grab hold drag escape',
    'With a free hand, contest your Athletics against the target’s Athletics or Acrobatics. It can be at most one size larger than you. A win leaves it Grappled, and you can drag it as difficult movement. It escapes by winning a contest of its own.',
  ),
  rule(
    'Shoving, tripping and disarming',
    'shove trip disarm push knock down',
    'Each takes the place of an attack: your Athletics against the target’s Athletics or Acrobatics. A shove pushes 5 ft and a trip knocks Prone, against a target at most one size larger. Disarming someone of a slashing weapon takes a melee weapon.',
  ),
  rule(
    'Breaking cover',
    'smash wall door kick',
    'A melee hit whose PV beats the AV breaks 5 ft of wall, or a whole door. Shots break only glass. Kicking in a door is an action: Athletics against DC 10 up to AV 1, DC 20 at AV 2, and 5 more for each further point.',
  ),
];
