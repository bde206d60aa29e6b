import type { Bearer, Feature } from '../../engine/features/feature.ts';
import { defineFeature } from '../../engine/features/hooks.ts';
import { bonus, disadvantage, halve } from '../../engine/modifiers.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isOfParty, statBlockOf } from '../../engine/world.ts';
import { type Id, MINUTES_IN_DAY, type Symptoms } from '../../model/index.ts';
import { ROUNDS_IN_MINUTE } from '../creatures/durations.ts';
import { endEffects, removeEffects } from '../creatures/effects.ts';
import { timeNow } from '../desk/time.ts';
import { feetTo } from '../space/scene.ts';
import { perilsIn } from './catalogue.ts';
import { beginStage, changeCourse, courseOf, runBouts, runFor } from './course.ts';
import { describeSymptoms } from './describe.ts';
import { expose, tellAndExpose } from './exposure.ts';
import { ailmentOf, changeAilment } from './record.ts';

const symptomsOf = ({ effect }: Bearer): Symptoms => effect?.ailment?.symptoms ?? {};

const idOfAilment = ({ effect }: Bearer): Id => effect?.ailment?.id ?? '';

function sleepOn(play: Play, who: Combatant, id: Id): void {
  const course = courseOf(who, id);
  if (!course) return;
  const { peril, stage, dosed, underCare } = course;
  if (dosed) changeCourse(play, who, id, (it) => delete it.dosed);
  if (peril.kind !== 'poison' && peril.resolution.firstAid)
    changeAilment(play, who, id, (it) => Object.assign(it, { mendDc: peril.resolution.firstAid }));
  if (dosed || underCare) return;
  runBouts(play, who, id, 'long-rest');
  if (peril.effect.stages?.[stage]?.after === 'long-rest') beginStage(play, who, id);
}

/** A person who has resisted one carrier is safe from that one for a day. */
function spread(play: Play, carrier: Combatant, id: Id, other: Combatant): void {
  const course = courseOf(carrier, id);
  const feet = course?.peril.effect.spreads;
  if (!feet || ailmentOf(other, id) || (statBlockOf(other)?.type ?? 'person') !== 'person') return;
  if (feetTo(carrier, other) > feet || (course.safeUntil?.[other.id] ?? 0) > timeNow(play)) return;
  const safeUntil = { ...course.safeUntil, [other.id]: timeNow(play) + MINUTES_IN_DAY };
  changeCourse(play, carrier, id, (it) => Object.assign(it, { safeUntil }));
  expose(play, other, course.peril);
}

const ailment = defineFeature('effect')('Ailment', 'A poison, a disease, a curse or an injury is running its course.', {
  tailored: ({ ailment: { name, symptoms = {} } = { name: 'Ailment' } }) => ({
    name,
    summary: describeSymptoms(symptoms) || 'It is running its course.',
    forbids: symptoms.bars,
    keepsExhaustion: symptoms.keepsExhaustion,
    rests: symptoms.rest,
  }),
  check(it) {
    const { checks, blur } = symptomsOf(it);
    const isBySight = (it.skill === 'perception' || it.skill === 'investigation') && (it.sense ?? 'sight') === 'sight';
    return [checks?.includes(it.ability) && disadvantage(), !!blur && isBySight && bonus(-blur)];
  },
  save: (it) => !!it.ability && symptomsOf(it).saves?.includes(it.ability) && disadvantage(),
  attack(it) {
    const { attacks, blur } = symptomsOf(it);
    return [attacks && disadvantage(), !!blur && bonus(-blur)];
  },
  speed: (it) => symptomsOf(it).halfSpeed && halve(),
  maxHp: ({ effect }) => !!effect?.ailment?.withered && bonus(-effect.ailment.withered),
  onTurnStart: (it) => runFor(it.play, it.self, idOfAilment(it), 1),
  onTimePassed: (it) => runFor(it.play, it.self, idOfAilment(it), it.minutes * ROUNDS_IN_MINUTE),
  onCombatStart: (it) => runBouts(it.play, it.self, idOfAilment(it), 'stress'),
  onDamaged: (it) => it.damage.secondary || runBouts(it.play, it.self, idOfAilment(it), 'stress'),
  afterRest: (it) => it.kind === 'long' && sleepOn(it.play, it.self, idOfAilment(it)),
  onOtherTurnStart: (it) => spread(it.play, it.self, idOfAilment(it), it.who),
  onEnd({ play, self, effect }) {
    const { id, name = 'it', symptoms } = effect?.ailment ?? {};
    tell(play, words`${self} is free of ${name}.`, symptoms && isOfParty(self) ? undefined : null);
    endEffects(play, self, ({ partOf }) => partOf === id);
  },
});

/** Its effect's `partOf` is the gear, its one choice the poison, and `amount` the time at which that spoils. */
export const coatedWeapon = defineFeature('effect')('Coated Weapon', 'Its next wound poisons. It keeps for 24 hours.', {
  onHit({ play, self, effect, attack, target, dealt }) {
    if (dealt === 0 || attack.gear.id !== effect?.partOf) return;
    removeEffects(play, self, (one) => one === effect);
    const poison = perilsIn(play).find(({ id }) => effect.choices?.includes(id));
    if (poison) tellAndExpose(play, target, poison);
  },
  onTimePassed: ({ play, self, effect }) =>
    timeNow(play) >= (effect?.amount ?? 0) && removeEffects(play, self, (one) => one === effect),
});

export const perilFeatures: Feature[] = [ailment, coatedWeapon];
