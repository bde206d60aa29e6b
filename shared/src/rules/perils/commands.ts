import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, isOfParty, required, type World } from '../../engine/world.ts';
import { type CommandOf, type Id, MINUTES_IN_DAY, type Remedy } from '../../model/index.ts';
import { addEffect } from '../creatures/effects.ts';
import { needsSystem } from '../desk/options.ts';
import { timeNow } from '../desk/time.ts';
import { findIn, weaponsOf } from '../gear/gear.ts';
import { cannotKeep } from '../gm/copies.ts';
import { bestCheck, rollCheck } from '../rolls/checks.ts';
import { type GmRules, type Refusal, unless } from '../rule.ts';
import { allNamedIn } from '../space/scene.ts';
import { badPeril, perilNamed } from './catalogue.ts';
import { beginStage, changeCourse, endAilment, putUnderCare } from './course.ts';
import { tellAndExpose } from './exposure.ts';
import { coatedWeapon } from './features.ts';
import { secretly } from './harms.ts';
import { rollInjury } from './injuries.ts';
import { ailmentOf } from './record.ts';

const COATING_DC = 5;

const victimsOf = (world: World, { scene, targets }: Pick<CommandOf<'expose'>, 'scene' | 'targets'>): Combatant[] =>
  allNamedIn(world, scene, targets);

function cannotTreat(who: Combatant, id: Id, remedy: Remedy): Refusal {
  const { peril, stage, underCare, dosed } = required(ailmentOf(who, id)?.course, `${who.name} does not have that.`);
  const { name, effect, resolution } = peril;
  if (remedy === 'care')
    return (
      unless(resolution.care, `Medical care does nothing for ${name}.`) ??
      unless(!underCare, `${who.name} is already under care.`)
    );
  if (remedy === 'dose')
    return (
      unless(resolution.doses, `${name} has no remedy.`) ?? unless(!dosed, 'One dose counts before each long rest.')
    );
  return unless(remedy === 'cure' || effect.stages?.[stage], `${name} has no further stage.`);
}

function treat(play: Play, who: Combatant, id: Id, remedy: Remedy): void {
  const { course, symptoms } = required(ailmentOf(who, id), `${who.name} does not have that.`);
  const { care, doses: needed = 1 } = course?.peril.resolution ?? {};
  const doses = (course?.doses ?? 0) + 1;
  if (remedy === 'care' || remedy === 'dose') {
    const account = words`${who} ${remedy === 'care' ? 'is under medical care' : `has had dose ${doses} of ${needed}`}.`;
    tell(play, account, symptoms ? account : null);
  }
  if (remedy === 'cure' || (remedy === 'dose' && doses >= needed)) endAilment(play, who, id);
  else if (remedy === 'dose') changeCourse(play, who, id, (it) => Object.assign(it, { doses, dosed: true }));
  else if (remedy === 'hasten') beginStage(play, who, id);
  else if (care) putUnderCare(play, who, id, care);
}

export const perilRules: GmRules<'keep-peril' | 'expose' | 'treat' | 'coat-weapon' | 'roll-injury'> = {
  'keep-peril': {
    check: (world, { peril, copy }) => cannotKeep(world, 'peril', copy) ?? badPeril(world, peril),
    run(play, { peril, copy = play.newId('copy') }) {
      play.put('copies', { id: copy, is: 'peril', peril });
      tell(play, words`The campaign keeps the ${peril.kind} ${peril.name}.`, null);
    },
  },

  expose: {
    check(world, command) {
      const { name, effect } = perilNamed(world, command.peril);
      const dead = victimsOf(world, command).find(({ now }) => now.status === 'dead');
      return (
        unless(!effect.explosive, `Place the ${name} in the scene, and set it off there.`) ??
        unless(!dead, `${dead?.name} is dead.`)
      );
    },
    run(play, { peril, unresisted, ...command }) {
      for (const who of victimsOf(play, command)) tellAndExpose(play, who, perilNamed(play, peril), { unresisted });
    },
  },

  treat: {
    check: (world, command) =>
      victimsOf(world, command)
        .map((who) => cannotTreat(who, command.peril, command.remedy))
        .find(Boolean),
    run(play, command) {
      for (const who of victimsOf(play, command)) treat(play, who, command.peril, command.remedy);
    },
  },

  'coat-weapon': {
    check(world, { target, gear, peril }) {
      const who = combatant(world, target);
      const { item } = findIn(who, weaponsOf(who), gear);
      return (
        unless(perilNamed(world, peril).kind === 'poison', 'Only a poison can coat a weapon.') ??
        unless(
          item.damageType === 'piercing' || item.damageType === 'slashing',
          `The ${item.name} neither pierces nor slashes.`,
        )
      );
    },
    run(play, { target, gear, peril }) {
      const [who, poison] = [combatant(play, target), perilNamed(play, peril)];
      const { name } = findIn(who, weaponsOf(who), gear).item;
      const check = bestCheck(who, ['natural-sciences', 'survival'], { purpose: undefined });
      const title = words`${who} coats the ${name} with ${poison.name}`;
      const { success } = secretly(play, !isOfParty(who), () => rollCheck(play, who, check, COATING_DC, title));
      if (!success) tellAndExpose(play, who, poison);
      const amount = timeNow(play) + MINUTES_IN_DAY;
      addEffect(play, who, {
        feature: coatedWeapon.id,
        cause: `${poison.name} on the ${name}`,
        partOf: gear,
        choices: [peril],
        amount,
      });
    },
  },

  'roll-injury': {
    check: (world, { target }) => needsSystem(world, 'injuries') ?? void combatant(world, target),
    run: (play, { target }) => rollInjury(play, combatant(play, target)),
  },
};
