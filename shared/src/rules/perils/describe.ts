import {
  ABILITY_NAMES,
  type Ability,
  type Bout,
  capitalized,
  type Harm,
  listed,
  type Peril,
  type PerilRoll,
  type Stage,
  type Symptoms,
  signed,
  type TimeSpan,
  titleOf,
} from '../../model/index.ts';

type Maybe = string | number | false | undefined;

const joined = (parts: Maybe[], by = ', '): string => parts.filter(Boolean).join(by);

const sentences = (...parts: Maybe[]): string =>
  joined(
    parts.map((part) => part && capitalized(String(part)).replace(/(?<![.!?])$/, '.')),
    ' ',
  );

const spanText = ({ count, unit, hardy }: TimeSpan): string =>
  `${count}${hardy ? ' + Constitution' : ''} ${unit}${count === '1' && !hardy ? '' : 's'}`;

const rollText = ({ ability, skill, dc }: PerilRoll): string =>
  `a DC ${dc} ${skill ? `${titleOf(skill)} check` : ability ? `${ABILITY_NAMES[ability]} save` : 'bare d20'}`;

const harmText = (harm: Harm = {}): string =>
  joined([
    harm.damage?.map(({ dice, type }) => `${dice} ${type}`).join(' and '),
    harm.pv && `PV ${harm.pv}`,
    harm.fall && `a fall of ${harm.fall} ft`,
    harm.condition && titleOf(harm.condition),
    harm.fit && `${titleOf(harm.fit)} for up to a minute`,
    harm.bonds &&
      joined(
        ['Restrained', ...Object.entries(harm.bonds.dcs).map(([skill, dc]) => `(${titleOf(skill)} DC ${dc})`)],
        ' ',
      ),
    harm.sinks && `sinks ${harm.sinks} ft`,
    harm.exhaustion && `Exhaustion ${signed(harm.exhaustion)}`,
    harm.intoxication && `Intoxication ${harm.intoxication}`,
    harm.tempHp && `${harm.tempHp} temporary hit points`,
    harm.withers && `${harm.withers} off the hit point maximum`,
    harm.fate && { drops: '0 hit points', dies: 'death' }[harm.fate],
  ]);

const hampered = (abilities: Ability[] = [], rolls: string): Maybe =>
  abilities.length > 0 && `disadvantage on ${listed(abilities.map((ability) => ABILITY_NAMES[ability]))} ${rolls}`;

export const BAR_NAMES = { bonus: 'bonus actions', reaction: 'reactions', dash: 'Dash', heal: 'healing' };

export const describeSymptoms = (symptoms: Symptoms): string =>
  sentences(
    symptoms.text,
    joined([
      ...(symptoms.conditions ?? []).map(titleOf),
      hampered(symptoms.checks, 'checks'),
      hampered(symptoms.saves, 'saves'),
      symptoms.attacks && 'disadvantage on attacks',
      symptoms.blur && `−${symptoms.blur} to attacks and to seeing`,
      symptoms.halfSpeed && 'half speed',
      ...(symptoms.bars ?? []).map((activity) => `no ${BAR_NAMES[activity]}`),
      symptoms.keepsExhaustion && 'its Exhaustion cannot be eased',
      symptoms.rest && { poor: 'rest heals poorly', none: 'no rest' }[symptoms.rest],
    ]),
  );

const OCCASIONS = { turn: 'turn', 'long-rest': 'long rest', stress: 'fight or wound', bout: 'bout that tells' };

const occasionText = (when: keyof typeof OCCASIONS | TimeSpan): string =>
  typeof when === 'string' ? OCCASIONS[when] : spanText(when);

function stageText({ after, harm, symptoms }: Stage): string {
  const what = sentences(harmText(harm), describeSymptoms(symptoms));
  return what && after ? `After ${typeof after === 'string' ? 'a ' : ''}${occasionText(after)}: ${what}` : what;
}

function boutText({ every, roll, harm, success, tally }: Bout): string {
  const result = harmText(harm);
  const what = joined([
    roll && joined([rollText(roll), success && `${success} it`], ' '),
    result && `${roll ? 'or ' : ''}${result}`,
    tally && `and ${tally.count} ${tally.of} bring ${harmText(tally.harm) || 'a change'}`,
  ]);
  return what && `Every ${occasionText(every).replace(/^1 /, '')}: ${what}`;
}

const TRIGGERS = {
  step: 'Stepping on it sets it off',
  'each-step': 'It strikes at every step',
  nearing: 'Coming within 5 ft sets it off',
  door: 'Opening the door beside it sets it off',
};

const SUCCESSES = { avoids: 'avoids it', halves: 'halves the damage', resists: 'avoids the rest' };

/** Its three parts in words. What is only for the GM to play out is left out. */
export function describePeril({
  trigger,
  effect,
  resolution,
}: Peril): Record<'trigger' | 'effect' | 'resolution', string> {
  const { save, stages = [], bouts = [] } = effect;
  return {
    trigger: sentences(
      trigger.text,
      trigger.by && TRIGGERS[trigger.by],
      joined([
        trigger.feet && `${trigger.feet} ft across`,
        trigger.detect && `DC ${trigger.detect} to notice`,
        trigger.set && `DC ${trigger.set} to set`,
      ]),
    ),
    effect: sentences(
      effect.text,
      joined([
        effect.radius && `within ${effect.radius} ft`,
        effect.attack !== undefined && `${signed(effect.attack)} to hit`,
        effect.explosive && `${titleOf(effect.explosive)} goes off`,
        effect.alarm && `a ${effect.alarm} alarm`,
        effect.difficult && 'difficult ground',
        effect.shredsTires && 'flat tires',
        harmText(effect.harm),
        effect.rounds && `for ${effect.rounds} rounds`,
      ]),
      save && `${rollText(save)} ${SUCCESSES[save.success]}`,
      effect.ifFailed && `On a failure: ${harmText(effect.ifFailed)}`,
      effect.spreads && `It spreads to people within ${effect.spreads} ft`,
      ...stages.map(stageText),
      ...bouts.map(boutText),
    ),
    resolution: sentences(
      resolution.text,
      resolution.disable && `${titleOf(resolution.skill ?? 'security')} DC ${resolution.disable} disables it`,
      resolution.lasts && `It lasts ${spanText(resolution.lasts)}`,
      resolution.endsOnLeaving && 'Leaving ends it',
      resolution.firstAid && `First aid is DC ${resolution.firstAid}`,
      resolution.care && `Medical care takes ${spanText(resolution.care)}`,
      resolution.doses && `${resolution.doses} doses cure it`,
    ),
  };
}
