import type { Check } from '../../engine/features/facts.ts';
import type { Feature } from '../../engine/features/feature.ts';
import { defineFeature, has, hasKnack, knacksOf, trigger } from '../../engine/features/hooks.ts';
import { advantage } from '../../engine/modifiers.ts';
import { words } from '../../engine/narration.ts';
import { type Combatant, combatant, effectOn } from '../../engine/world.ts';
import type { Ailment, Effect, Treatment } from '../../model/index.ts';
import { endEffects, inflict } from '../creatures/effects.ts';
import { endAilment } from '../perils/course.ts';
import { ailmentsOf, changeAilment } from '../perils/record.ts';
import { bestCheck, checkBonus, checkName, rollCheck, rollSave } from '../rolls/checks.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { isWithinReach } from '../space/cover.ts';
import { stabilize } from './dying.ts';
import { heal } from './healing.ts';

export const FIRST_AID_DC = 10;
/** A weak poison's, for when the patient's own is not known. */
export const USUAL_POISON_DC = 12;

export const treatedForPoison: Feature = defineFeature('effect')(
  'Treated for Poison',
  'Advantage on its next save against poison.',
  {
    once: true,
    obvious: true,
    save: ({ poison }) => poison && advantage(),
  },
);

export const hasMedicalSupplies = (who: Combatant): boolean => hasKnack(who, 'medicalSupplies');

const isPoisoning = ({ feature, poisonDc }: Effect): boolean => !!poisonDc || feature === 'intoxication';

/** Blindness and deafness that a weapon caused run out by themselves; the lasting kinds are beyond first aid. */
const isCuredBy =
  (treatment: Treatment, patient: Combatant) =>
  ({ feature, ends }: Effect): boolean =>
    feature === treatment && (feature === 'burning' || !!ends || patient.sheet.is === 'glimpse');

const injuryOf = (patient: Combatant): Ailment | undefined =>
  ailmentsOf(patient).find(({ mendDc, symptoms }) => mendDc && symptoms);

/** What first aid could do for the patient, the most urgent first. */
export function treatmentsFor(who: Combatant, patient: Combatant): Treatment[] {
  const { status, effects } = patient.now;
  if (status === 'dead') return [];
  const ails = (treatment: Treatment): boolean => effects.some(isCuredBy(treatment, patient));
  const open: [Treatment, boolean][] = [
    ['burning', ails('burning')],
    ['stabilize', status !== 'up'],
    ['blinded', ails('blinded')],
    ['deafened', ails('deafened')],
    ['end-poison', hasMedicalSupplies(who) && effects.some(isPoisoning)],
    ['mend', !!injuryOf(patient)],
    ['ward-off-poison', hasMedicalSupplies(who)],
  ];
  return open.flatMap(([treatment, isOpen]) => (isOpen ? [treatment] : []));
}

/** Warding off a poison that has yet to strike is done only when asked for. */
const treatmentOf = (who: Combatant, patient: Combatant, chosen?: Treatment): Treatment | undefined =>
  treatmentsFor(who, patient).find((treatment) => (chosen ? treatment === chosen : treatment !== 'ward-off-poison'));

const outOfReach = (who: Combatant, patient: Combatant): Refusal =>
  unless(patient === who || isWithinReach(who, patient), `${patient.name} is out of reach.`);

const smotheringDc = (who: Combatant): number => effectOn(who, 'burning')?.amount ?? FIRST_AID_DC;

const SMOTHERING: Check[] = [
  { ability: 'dex' },
  { ability: 'wis', skill: 'survival' },
  { ability: 'int', skill: 'medicine' },
];

export const firstAidRules: CreatureRules<'first-aid' | 'put-out'> = {
  'first-aid': {
    cost: 'action',
    check(who, { target, treatment }) {
      const patient = combatant(who.world, target);
      return (
        outOfReach(who, patient) ??
        unless(!treatment?.endsWith('poison') || hasMedicalSupplies(who), 'Treating poison takes a first aid kit.') ??
        unless(
          treatmentOf(who, patient, treatment),
          `First aid can do nothing ${treatment ? 'of that kind ' : ''}for ${patient.name}.`,
        )
      );
    },
    run(play, who, command) {
      const patient = combatant(play, command.target);
      const treatment = treatmentOf(who, patient, command.treatment) ?? command.treatment ?? 'stabilize';
      const poisoning = patient.now.effects.find(isPoisoning);
      const injury = treatment === 'mend' ? injuryOf(patient) : undefined;
      const dc = treatment.endsWith('poison')
        ? (poisoning?.poisonDc ?? USUAL_POISON_DC)
        : treatment === 'burning'
          ? smotheringDc(patient)
          : (injury?.mendDc ?? FIRST_AID_DC);
      const { success, total } = rollCheck(
        play,
        who,
        bestCheck(who, ['medicine', ...knacksOf(who, 'treatsWith')], {
          purpose: undefined,
          poison: treatment.endsWith('poison'),
        }),
        dc,
        words`${who} gives ${patient} first aid`,
      );
      // After a failure, nobody can try again until the patient has had a long rest.
      if (injury && !success) changeAilment(play, patient, injury.id, (it) => delete it.mendDc);
      if (!success) return;
      const wasDying = patient.now.status === 'dying';
      if (injury) endAilment(play, patient, injury.id);
      else if (treatment === 'ward-off-poison') inflict(play, patient, { feature: treatedForPoison.id });
      else if (treatment === 'end-poison') {
        if (rollSave(play, patient, { ability: 'con', dc, poison: true, cause: 'poison' }).success)
          endEffects(play, patient, (effect) => effect === poisoning);
      } else if (treatment !== 'stabilize') endEffects(play, patient, isCuredBy(treatment, patient));
      else if (hasMedicalSupplies(who) && total >= dc + 5 && patient.now.hp === 0) heal(play, patient, 1);
      else if (patient.now.status === 'dying') stabilize(play, patient);
      if (treatment === 'stabilize' && wasDying) trigger(play, who, 'onStabilizing', { patient });
    },
  },

  'put-out': {
    cost: 'action',
    check(who, { target = who.id }) {
      const patient = combatant(who.world, target);
      return outOfReach(who, patient) ?? unless(has(patient, 'burning'), `${patient.name} is not Burning.`);
    },
    run(play, who, { target = who.id }) {
      const patient = combatant(play, target);
      const check = SMOTHERING.reduce((best, one) => (checkBonus(who, one) > checkBonus(who, best) ? one : best));
      const title = words`${who} beats at the flames${patient === who ? '' : words` on ${patient}`} (${checkName(check)})`;
      if (rollCheck(play, who, check, smotheringDc(patient), title).success) endEffects(play, patient, 'burning');
    },
  },
};
