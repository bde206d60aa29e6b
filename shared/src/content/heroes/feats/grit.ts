import type { Feat } from '../../../engine/careers.ts';
import { has } from '../../../engine/features/hooks.ts';
import { advantage, bonus, reduceBy } from '../../../engine/modifiers.ts';
import { words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, isHero } from '../../../engine/world.ts';
import type { Condition } from '../../../model/index.ts';
import { addEffect, easeExhaustion, inflict, levelAfter, removeEffects } from '../../../rules/creatures/effects.ts';
import { figureOf } from '../../../rules/creatures/figures.ts';
import { abilityModifier, hitDiceLeft } from '../../../rules/creatures/stats.ts';
import { stabilize } from '../../../rules/harm/dying.ts';
import { FIRST_AID_DC, hasMedicalSupplies } from '../../../rules/harm/first-aid.ts';
import { heal, spendHitDice } from '../../../rules/harm/healing.ts';
import { heroLevel } from '../../../rules/heroes/classes.ts';
import { rollCheck, skillCheck } from '../../../rules/rolls/checks.ts';
import { unless } from '../../../rules/rule.ts';
import { effect } from '../define.ts';
import { figure, major, minor } from './define.ts';

const patchedUp = effect('Patched Up', 'A medic can do no more until after a rest.', {
  onRest: ({ play, self, feature }) => removeEffects(play, self, feature.id),
});

const MAKESHIFT_KIT_DC = 15;

const findsSupplies = (play: Play, who: Combatant): boolean =>
  hasMedicalSupplies(who) ||
  rollCheck(play, who, skillCheck('survival'), MAKESHIFT_KIT_DC, words`${who} makes do without a kit`).success;

const battlefieldMedic = minor(
  'Battlefield Medic',
  'Whoever you stabilize with a kit gets 1 hit point. An action and a DC 10 Medicine check let someone beside you spend a Hit Die, once between their rests. DC 15 Survival replaces a kit.',
  {
    unconfirmed: false,
    brings: [patchedUp],
    onStabilizing: ({ play, self, patient }) =>
      patient.now.hp === 0 && findsSupplies(play, self) && heal(play, patient, 1),
    use: {
      cost: 'action',
      target: { is: 'creature', range: 5, orSelf: true },
      check: ({ self, target = self }) =>
        unless(isHero(target) && hitDiceLeft(target) > 0, `${target.name} has no Hit Die to spend.`) ??
        unless(!has(target, 'unconscious'), `${target.name} is Unconscious.`) ??
        unless(!has(target, patchedUp.id), `${target.name} has been patched up since their last rest.`),
      run({ play, self, target = self }) {
        const title = words`${self} patches up ${target}`;
        if (!findsSupplies(play, self) || !rollCheck(play, self, skillCheck('medicine'), FIRST_AID_DC, title).success)
          return;
        addEffect(play, target, { feature: patchedUp.id });
        spendHitDice(play, target, 1);
      },
    },
  },
);

const dieHard = minor(
  'Die Hard',
  'A wound that leaves you at 0 hit points, and does not kill you, leaves you stable.',
  {
    onDamaged: ({ play, self }) => self.now.status === 'dying' && stabilize(play, self),
  },
);

const hardy = minor('Hardy', 'Each Hit Die heals at least twice your Constitution modifier, and never less than 2.', {
  figures: { times: figure('Times Constitution', 2, 10), least: figure('Least healing', 2) },
  hitDie: (at) => ({ least: Math.max(figureOf(at, 'least'), figureOf(at, 'times') * abilityModifier(at.self, 'con')) }),
});

const healthy = major('Healthy', '+2 hit points for each level.', {
  figures: { gain: figure('Hit points for each level', 2, 10) },
  maxHp: (at) => bonus(figureOf(at, 'gain') * heroLevel(at.self)),
});

const AILMENTS: readonly (Condition | undefined)[] = ['exhaustion', 'intoxication', 'paralyzed', 'sickened', 'stunned'];

const resilient = minor(
  'Resilient',
  'Advantage on saves against Exhaustion, Intoxication, and being Paralyzed, Sickened or Stunned.',
  { save: ({ against }) => AILMENTS.includes(against) && advantage() },
);

const resistant = minor(
  'Resistant',
  'Advantage on saves against poison and disease, and damage reduction 5 against poison.',
  {
    figures: { reduction: figure('Damage reduction', 5) },
    save: ({ poison, disease }) => (poison || disease) && advantage(),
    protection: (at) => at.type === 'poison' && reduceBy(figureOf(at, 'reduction')),
  },
);

const runningOnEmpty = effect(
  'Running on Empty',
  'Awake at 0 hit points. Healing lifts the Exhaustion that this brought.',
  {
    onRevived({ play, self, feature, effect: strain }) {
      removeEffects(play, self, feature.id);
      easeExhaustion(play, self, strain?.amount ?? 0);
    },
  },
);

const walkingDead = minor(
  'Walking Dead',
  'At 0 hit points you stay awake, Prone and with 2 more levels of Exhaustion until you are healed. You still make death saves.',
  {
    figures: { levels: figure('Levels of Exhaustion', 2, 5, 1) },
    awakeAtZero: true,
    brings: [runningOnEmpty],
    onDown({ play, self, feature }) {
      const amount = figureOf({ self, feature }, 'levels');
      if (self.now.status === 'dead') return;
      addEffect(play, self, { feature: runningOnEmpty.id, amount });
      inflict(play, self, { feature: 'prone' });
      inflict(play, self, { feature: 'exhaustion', level: levelAfter(self, 'exhaustion', amount) });
    },
  },
);

export const gritFeats: Feat[] = [battlefieldMedic, dieHard, hardy, healthy, resilient, resistant, walkingDead];
