import { knacksOf, trigger } from '../../engine/features/hooks.ts';
import { advantage, from } from '../../engine/modifiers.ts';
import { announce, tell, tellFigures, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, isRobot, statBlockOf, type World } from '../../engine/world.ts';
import { type CommandOf, counted, inScene, MINUTES_IN_HOUR } from '../../model/index.ts';
import { isCompanion } from '../companions/bond.ts';
import { easeExhaustion, endEffects } from '../creatures/effects.ts';
import { halfOfHitDice, hitDiceLeft, maxHpOf } from '../creatures/stats.ts';
import { restoreUses } from '../creatures/use-counts.ts';
import { passMinutes } from '../desk/clock.ts';
import { outOfShortRests, shortRestMinutes } from '../desk/quick-rests.ts';
import { changeGear, newGear, weaponsOf } from '../gear/gear.ts';
import { goOff } from '../perils/springing.ts';
import { rollCheck, skillCheck } from '../rolls/checks.ts';
import { type GmRules, type Refusal, unless } from '../rule.ts';
import { alliesOf, livingIn, namedIn } from '../space/scene.ts';
import { hinderedFrom } from '../turns/economy.ts';
import { encounterIn } from '../turns/encounter.ts';
import { FIRST_AID_DC, hasMedicalSupplies } from './first-aid.ts';
import { heal, spendHitDice } from './healing.ts';

/** A stat block lists an explosive once for each use between long rests. */
function restock(play: Play, who: Combatant): void {
  const explosives = statBlockOf(who)?.attacks.filter(({ is }) => is === 'explosive') ?? [];
  for (const explosive of explosives) {
    const due = explosives.filter(({ id }) => id === explosive.id).length;
    if (who.now.gear.filter(({ item }) => item === explosive.id).length < due)
      play.change(who, (it) => it.gear.push(newGear(explosive, it.gear)));
  }
}

const isMechanic = (who: Combatant): boolean =>
  who.sheet.is === 'hero' &&
  who.sheet.skills.includes('mechanics') &&
  who.now.status === 'up' &&
  who.now.gear.some(({ item }) => item === 'mechanics-kit');

/** A robot companion does not heal by itself. */
const lacksMechanic = (who: Combatant): Refusal =>
  unless(
    !isCompanion(who) || !isRobot(who) || alliesOf(who).some(isMechanic),
    `${who.name} regains hit points only with an ally who has Mechanics and a mechanic’s kit.`,
  );

function sleep(play: Play, who: Combatant): void {
  easeExhaustion(play, who);
  // A level wears off every two hours, and a long rest is eight.
  endEffects(play, who, 'intoxication');
  play.change(who, (it) => Object.assign(it, { hitDiceSpent: Math.max(0, it.hitDiceSpent - halfOfHitDice(who)) }));
  for (const { gear, item } of weaponsOf(who))
    if (item.rounds && !item.reload) changeGear(play, who, gear.id, { rounds: item.rounds });
  restock(play, who);
  const neglect = lacksMechanic(who);
  if (knacksOf(who, 'rests').includes('poor')) tellFigures(play, who, words`${who} sleeps badly, and heals nothing.`);
  else if (!neglect) heal(play, who, maxHpOf(who));
  else if (who.now.hp < maxHpOf(who)) tell(play, words`${neglect}`);
}

type Rest = CommandOf<'rest'>;

function cannotCare(world: World, { scene, kind, care, hitDice = {} }: Rest): Refusal {
  if (!care) return undefined;
  const carers = [care.medic, care.assistant ?? []].flat().map((id) => namedIn(world, scene, id));
  const patients = Object.keys(hitDice).filter((id) => hitDice[id]);
  const busy = carers.find(({ id }) => patients.includes(id) && patients.length > 1);
  return (
    unless(kind === 'short', 'Medical care is part of a short rest.') ??
    unless(care.medic !== care.assistant, 'The assistant is somebody else.') ??
    unless(patients.length > 0, 'Nobody is spending Hit Dice.') ??
    carers.map((who) => hinderedFrom(who, 'action')).find(Boolean) ??
    unless(carers.some(hasMedicalSupplies), 'Medical care takes a first aid kit.') ??
    (busy && `${busy.name} is caring for others, and cannot also spend Hit Dice.`)
  );
}

function giveCare(play: Play, { medic, assistant }: NonNullable<Rest['care']>): boolean {
  const who = combatant(play, medic);
  const help = assistant ? [from(combatant(play, assistant).name, advantage())] : [];
  return rollCheck(play, who, skillCheck('medicine'), FIRST_AID_DC, words`${who} gives medical care`, help).success;
}

export const restRules: GmRules<'rest'> = {
  rest: {
    check(world, command) {
      const { scene, hitDice = {} } = command;
      const short = Object.entries(hitDice)
        .map(([id, count]) => ({ who: combatant(world, id), count }))
        .find(({ who, count }) => count > hitDiceLeft(who));
      return (
        unless(!encounterIn(world, scene), 'Nobody rests in a fight. End it first.') ??
        (command.kind === 'short' ? outOfShortRests(world, scene) : undefined) ??
        (short && `${short.who.name} has ${counted(hitDiceLeft(short.who), 'Hit Die', 'Hit Dice')} left.`) ??
        Object.keys(hitDice)
          .map((id) => (hitDice[id] && lacksMechanic(combatant(world, id))) || undefined)
          .find(Boolean) ??
        cannotCare(world, command)
      );
    },
    run(play, { scene, kind, hitDice = {}, care }) {
      announce(play, words`${kind === 'long' ? 'Long' : 'Short'} rest`);
      // Whatever is timed in turns is long over.
      for (const { id, ends } of inScene(play.state.devices, scene)) if (ends) goOff(play, id);
      for (const { id, ends } of inScene(play.state.areas, scene)) if (ends) play.remove('areas', id);
      const restless = livingIn(play, scene).filter((who) => knacksOf(who, 'rests').includes('none'));
      for (const who of restless) tellFigures(play, who, words`${who} cannot rest.`);
      passMinutes(play, kind === 'long' ? 8 * MINUTES_IN_HOUR : shortRestMinutes(play));
      const isCaredFor = !!care && giveCare(play, care);
      for (const who of livingIn(play, scene)) {
        const dice = kind === 'short' ? (hitDice[who.id] ?? 0) : 0;
        // A long rest does nothing for someone at 0 hit points.
        if ((kind === 'long' && who.now.hp === 0) || restless.includes(who)) continue;
        play.change(who, (it) => Object.assign(it, { tempHp: 0 }));
        endEffects(
          play,
          who,
          // A tranquilizer loses a level every ten minutes.
          ({ feature, poisonDc }) =>
            (feature === 'intoxication' && !!poisonDc) ||
            (kind === 'long' && !!play.content.features.get(feature)?.untilLongRest),
        );
        restoreUses(play, who, kind);
        trigger(play, who, 'onRest', { kind });
        if (dice > 0) spendHitDice(play, who, dice, isCaredFor);
        if (kind === 'long') sleep(play, who);
      }
      for (const who of livingIn(play, scene)) trigger(play, who, 'afterRest', { kind });
    },
  },
};
