import type { Draft } from 'immer';
import { tell, tellFigures, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { overlap } from '../../geometry/grid.ts';
import {
  type Bout,
  type Id,
  MINUTES_IN_DAY,
  MINUTES_IN_HOUR,
  type Peril,
  type PerilCourse,
  type TimeSpan,
} from '../../model/index.ts';
import { ROUNDS_IN_MINUTE } from '../creatures/durations.ts';
import { addEffect, easeExhaustion, endEffects, inflict, levelOf, removeEffects } from '../creatures/effects.ts';
import { abilityModifier } from '../creatures/stats.ts';
import { given } from '../rule.ts';
import { spaceOf } from '../space/scene.ts';
import { groundOf } from './ground.ts';
import { conditionIn, isOverItsHead, resists, rollTotal, secretly, suffer } from './harms.ts';
import { ailmentOf, ailmentsOf, causeOf, changeAilment, isUndiagnosed } from './record.ts';

/** A peril that nothing ends, in a victim that it cannot hurt, would otherwise roll for every round of a year. */
const MOST_EVENTS_AT_ONCE = 100;

const MINUTES_IN: Record<TimeSpan['unit'], number> = {
  minute: 1,
  hour: MINUTES_IN_HOUR,
  day: MINUTES_IN_DAY,
  week: 7 * MINUTES_IN_DAY,
};

/** Nobody rolls for it at the table, since a victim cannot tell how long it has. */
export function roundsIn(play: Play, who: Combatant, { count, unit, hardy }: TimeSpan): number {
  const extra = hardy ? Math.max(0, abilityModifier(who, 'con')) : 0;
  return (rollTotal(play, undefined, 'a peril’s time', count) + extra) * MINUTES_IN[unit] * ROUNDS_IN_MINUTE;
}

export const courseOf = (who: Combatant, id: Id): PerilCourse | undefined =>
  who.now.status === 'dead' ? undefined : ailmentOf(who, id)?.course;

export const changeCourse = (
  play: Play,
  who: Combatant,
  id: Id,
  recipe: (course: Draft<PerilCourse>) => unknown,
): void => changeAilment(play, who, id, ({ course }) => course && recipe(course));

export const endAilment = (play: Play, who: Combatant, id: Id): void =>
  removeEffects(play, who, ({ ailment }) => ailment?.id === id);

/** A full tally stops a bout, unless its roll is the victim's way to get better. */
function isLive({ stage, bouts, underCare }: PerilCourse, bout: Bout, index: number): boolean {
  const { fromStage = 0, tally, success } = bout;
  return !underCare && stage >= fromStage && !(tally && !success && (bouts[index]?.tally ?? 0) >= tally.count);
}

/** Gives a time to each bout that runs on the clock and has none. */
function schedule(play: Play, who: Combatant, id: Id): void {
  const course = courseOf(who, id);
  if (!course) return;
  const bouts = (course.peril.effect.bouts ?? []).map((bout, index) => {
    const { dueAt, tally = 0 } = course.bouts[index] ?? {};
    const { every, harm } = bout;
    const hasSunk = !!harm?.sinks && isOverItsHead(who, course.sunk);
    if (hasSunk || !isLive(course, bout, index) || every === 'long-rest' || every === 'stress') return { tally };
    return { tally, dueAt: dueAt ?? course.age + (every === 'turn' ? 1 : Math.max(1, roundsIn(play, who, every))) };
  });
  changeCourse(play, who, id, (it) => Object.assign(it, { bouts }));
}

/** Begins the next stage if it waits for nothing, or else sets its time. */
function awaitStage(play: Play, who: Combatant, id: Id): void {
  schedule(play, who, id);
  const course = courseOf(who, id);
  const next = course?.peril.effect.stages?.[course.stage];
  if (!course || !next || course.underCare || typeof next.after === 'string') return;
  const wait = next.after ? roundsIn(play, who, next.after) : 0;
  if (wait === 0) beginStage(play, who, id);
  else changeCourse(play, who, id, (it) => Object.assign(it, { nextStageAt: it.age + wait }));
}

export function beginStage(play: Play, who: Combatant, id: Id): void {
  const course = courseOf(who, id);
  const stage = course?.peril.effect.stages?.[course.stage];
  if (!course || !stage) return;
  const { peril } = course;
  const { symptoms, harm } = stage;
  const { conditions = [], riders = [] } = symptoms;
  const { conditions: had = [], riders: carried = [] } = ailmentOf(who, id)?.symptoms ?? {};
  const [before, after]: [Id[], Id[]] = [
    [...had, ...carried],
    [...conditions, ...riders],
  ];
  changeAilment(play, who, id, (it) => Object.assign(it, { symptoms }));
  changeCourse(play, who, id, (it) => {
    it.stage++;
    delete it.nextStageAt;
  });
  if (symptoms.text) tellFigures(play, who, words`${who} has ${peril.name}. ${symptoms.text}`);
  endEffects(play, who, ({ feature, partOf }) => partOf === id && before.includes(feature) && !after.includes(feature));
  for (const feature of after.filter((one) => !before.includes(one)))
    (riders.includes(feature) ? addEffect : inflict)(play, who, { feature, cause: causeOf(who, peril), partOf: id });
  suffer(play, who, peril, harm);
  awaitStage(play, who, id);
}

/** A fresh dose of a poison starts it again. Anything else that the victim already has runs on as it was. */
export function contract(play: Play, who: Combatant, peril: Peril, device?: Id): void {
  const { id, name, kind, effect, resolution } = peril;
  const isLasting = effect.stages?.length || effect.bouts?.length;
  if (!isLasting || who.now.status === 'dead' || (ailmentOf(who, id) && kind !== 'poison')) return;
  removeEffects(play, who, ({ partOf, ailment }) => partOf === id && !ailment);
  const endsAt = resolution.lasts && roundsIn(play, who, resolution.lasts);
  const course = {
    peril,
    age: 0,
    stage: 0,
    bouts: [],
    ...given({ endsAt, device: resolution.endsOnLeaving ? device : undefined }),
  };
  const [poisonDc, mendDc] = kind === 'poison' ? [resolution.firstAid] : [undefined, resolution.firstAid];
  // With no stages, there is nothing to wait for before it shows.
  const symptoms = effect.stages?.length ? undefined : {};
  const ailment = { id, name, kind, course, ...given({ mendDc, symptoms }) };
  addEffect(play, who, { feature: 'ailment', partOf: id, ailment, ...given({ poisonDc }) });
  awaitStage(play, who, id);
  if (courseOf(who, id) && !ailmentOf(who, id)?.symptoms)
    tell(play, words`${who} now has ${name}, and shows no sign of it yet.`, null);
}

function improve(play: Play, who: Combatant, { peril, weakened = 0 }: PerilCourse, { success, roll }: Bout): void {
  if (success === 'eases') easeExhaustion(play, who, 1, 0);
  const gone = weakened + (success === 'weakens' ? rollTotal(play, undefined, peril.name, '1d6') : 0);
  if (gone > weakened) {
    changeCourse(play, who, peril.id, (it) => Object.assign(it, { weakened: gone }));
    tell(play, words`The DCs of ${who}’s ${peril.name} are now ${gone} lower.`, null);
  }
  const isOver = { ends: true, eases: levelOf(who, 'exhaustion') === 0, weakens: gone >= (roll?.dc ?? 0) };
  if (success && isOver[success]) endAilment(play, who, peril.id);
}

function runBout(play: Play, who: Combatant, id: Id, index: number): void {
  const course = courseOf(who, id);
  const bout = course?.peril.effect.bouts?.[index];
  if (!course || !bout || !isLive(course, bout, index)) return;
  const { peril, weakened = 0 } = course;
  const { harm, tally, every } = bout;
  const roll = bout.roll && { ...bout.roll, dc: Math.max(1, bout.roll.dc - weakened) };
  const isHidden = isUndiagnosed(who, peril);
  const success = !!roll && secretly(play, isHidden, () => resists(play, who, peril, roll, conditionIn(harm)));
  const counts = !!tally && success === (tally.of === 'successes');
  const count = (course.bouts[index]?.tally ?? 0) + Number(counts);
  changeCourse(play, who, id, ({ bouts }) => bouts.splice(index, 1, { tally: count }));
  if (success) improve(play, who, course, bout);
  // Its own wound must not bring on another bout.
  else suffer(play, who, peril, harm, { roll, secondary: every === 'stress' });
  if (counts && count === tally.count && courseOf(who, id)) {
    suffer(play, who, peril, tally.harm);
    if (peril.effect.stages?.[course.stage]?.after === 'bout') beginStage(play, who, id);
  }
  schedule(play, who, id);
}

export function runBouts(play: Play, who: Combatant, id: Id, occasion: 'long-rest' | 'stress'): void {
  for (const [index, { every }] of (courseOf(who, id)?.peril.effect.bouts ?? []).entries())
    if (every === occasion) runBout(play, who, id, index);
}

/** What a hazard on the map does to those in it ends as they leave, or as it goes. */
export function leaveHazards(play: Play, who: Combatant): void {
  for (const { id, course } of ailmentsOf(who)) {
    if (!course?.device) continue;
    const device = play.state.devices[course.device];
    if (device?.scene !== who.now.scene || !overlap(spaceOf(who), groundOf(device))) endAilment(play, who, id);
  }
}

/** When the next thing is due. Of those due together, the end comes first, then the bouts, then the stage. */
export const nextEventAt = ({ endsAt, bouts, nextStageAt }: PerilCourse): number =>
  Math.min(...[endsAt, nextStageAt, ...bouts.map(({ dueAt }) => dueAt)].filter((time) => time !== undefined));

export function runFor(play: Play, who: Combatant, id: Id, rounds: number): void {
  leaveHazards(play, who);
  const until = (courseOf(who, id)?.age ?? 0) + rounds;
  for (let events = 0, course = courseOf(who, id); course; events++, course = courseOf(who, id)) {
    const due = nextEventAt(course);
    if (due <= until && events === MOST_EVENTS_AT_ONCE) {
      tell(
        play,
        words`${course.peril.name} has run ${events} times for ${who}, and waits there until more time passes.`,
        null,
      );
      return;
    }
    changeCourse(play, who, id, (it) => Object.assign(it, { age: Math.min(due, until) }));
    if (due > until) return;
    const bout = course.bouts.findIndex(({ dueAt }) => dueAt === due);
    if (due === course.endsAt) endAilment(play, who, id);
    else if (bout >= 0) runBout(play, who, id, bout);
    else beginStage(play, who, id);
  }
}

export function putUnderCare(play: Play, who: Combatant, id: Id, care: TimeSpan): void {
  const rounds = roundsIn(play, who, care);
  changeCourse(play, who, id, (it) => {
    Object.assign(it, { underCare: true, endsAt: it.age + rounds });
    delete it.nextStageAt;
  });
  schedule(play, who, id);
}
