import type { DamagePart } from '../../../../engine/features/facts.ts';
import { collect } from '../../../../engine/features/hooks.ts';
import { halve, ofKind } from '../../../../engine/modifiers.ts';
import { announce, disclose, tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import { type Combatant, everyoneIn, recordOf } from '../../../../engine/world.ts';
import {
  type Factor,
  type Harm,
  type Id,
  listed,
  MINUTES_IN_HOUR,
  type Peril,
  type Storm,
  titleOf,
} from '../../../../model/index.ts';
import { inflict, removeEffects } from '../../../../rules/creatures/effects.ts';
import { describeTime, timeNow } from '../../../../rules/desk/time.ts';
import { amountIn, describeParts, halved, rollLots, takeDamage } from '../../../../rules/harm/damage.ts';
import { endAilment } from '../../../../rules/perils/course.ts';
import { expose } from '../../../../rules/perils/exposure.ts';
import { rollSave } from '../../../../rules/rolls/checks.ts';
import { isVehicle } from '../../../../rules/vehicles/crew.ts';
import { definePeril } from '../../../perils/define.ts';
import { hasFlaw, wearDown, withFlaw } from './flaws.ts';
import { isOutfit } from './mod.ts';
import { changeSite, effect, rework, siteIn, type Thing, thingsOn } from './stash.ts';

/** For CR 3, 6 and so on up to 30. */
const GRADES: [damage: string, xp: number][] = [
  ['1d4', 700],
  ['1d6', 2300],
  ['1d8', 5000],
  ['1d10', 8400],
  ['1d12', 13_000],
  ['2d8', 20_000],
  ['2d10', 33_000],
  ['2d12', 62_000],
  ['2d20', 105_000],
  ['3d20', 155_000],
];

export function gradeOf(cr: number): { damage: string; xp: number; factors: number } {
  const [damage = '1d4', xp = 0] = GRADES[Math.min(GRADES.length, cr / 3) - 1] ?? [];
  return { damage, xp, factors: Math.ceil(cr / 6) };
}

export const FACTOR_SUMMARIES: Record<Factor, string> = {
  altering: 'What is worn or held in the open gains an item condition.',
  attractive: 'It draws monsters or raiders.',
  blinding: 'Nothing can be seen in it.',
  deadly: 'It deals as much again of a second type.',
  deep: 'A Dexterity save, or half speed in the open.',
  destructive: 'It damages gear and vehicles in the open, and the shelter.',
  focused: 'It fills one spot, and strikes every round.',
  sickening: 'A Constitution save, or Sickened while in it.',
  wide: 'Nobody can outrun it.',
  worsening: 'It starts as CR 3, and gains 3 every half hour.',
};

export const PERIOD = 10;
const PERIODS_TO_WORSEN = 3;

/** What it deals next. */
export const damageOf = ({ cr, factors, periods }: Storm): string =>
  gradeOf(factors.includes('worsening') ? 3 * (1 + Math.floor(periods / PERIODS_TO_WORSEN)) : cr).damage;

export const exposureOf = ({ exposures, shelter }: Storm, { id }: Combatant): Storm['exposures'][Id] =>
  exposures[id] === 'sheltered' && shelter === 'none' ? 'open' : (exposures[id] ?? 'open');

export const stormName = ({ cr, types }: Pick<Storm, 'cr' | 'types'>): string =>
  `${titleOf(types[0] ?? '')} hazard, CR ${cr}`;

const hazard = definePeril('hazard');

export const deepGoing = effect('Deep Going', 'Half speed in the open, until it is clear of the hazard.', {
  speed({ self }) {
    const { storm } = siteIn(self.world, self.now.scene);
    return !!storm && exposureOf(storm, self) === 'open' && halve();
  },
});

export const FOUL_AIR = 'foul-air';

const foulAir = (dc: number): Peril =>
  hazard(titleOf(FOUL_AIR), {
    trigger: {},
    effect: {
      save: { ability: 'con', dc, success: 'avoids' },
      stages: [{ symptoms: { text: 'Sickened.', conditions: ['sickened'] } }],
    },
    resolution: {},
  });

/** A Focused hazard is a peril like any other, to be placed on the map. Deep makes it difficult ground. */
export function focusedPeril({ cr, types, factors, hours, flaw }: Storm): Peril {
  const harm: Harm = { damage: types.map((type) => ({ dice: gradeOf(cr).damage, type })) };
  const [sickens, slows] = [factors.includes('sickening'), factors.includes('deep')];
  const rest = factors.filter((factor) => !['focused', 'deadly', 'sickening', 'deep'].includes(factor));
  return hazard(stormName({ cr, types }), {
    trigger: { by: 'step', feet: 20 },
    effect: {
      ...(rest.length > 0 && {
        text:
          rest.map((factor) => FACTOR_SUMMARIES[factor]).join(' ') +
          (flaw ? ` The condition is ${titleOf(flaw)}.` : ''),
      }),
      harm,
      bouts: [{ every: 'turn', harm }],
      difficult: slows,
      ...(sickens && {
        stages: [{ after: 'bout', symptoms: { text: 'Sickened.', conditions: ['sickened'] } }],
        bouts: [
          { every: 'turn', harm },
          { every: 'turn', roll: { ability: 'con', dc: cr }, tally: { of: 'failures', count: 1 } },
        ],
      }),
    },
    resolution: { text: `It clears after ${hours} h.`, remains: 'itself', endsOnLeaving: true },
  });
}

export const changeStorm = (play: Play, scene: Id, change: Partial<Storm>): void => {
  const { storm } = siteIn(play, scene);
  if (storm) changeSite(play, scene, { storm: { ...storm, ...change } });
};

export function relieve(play: Play, who: Combatant): void {
  removeEffects(play, who, deepGoing.id);
  endAilment(play, who, FOUL_AIR);
}

export function endStorm(play: Play, scene: Id): void {
  const { storm, ...site } = siteIn(play, scene);
  if (!storm) return;
  const { clear, cr } = storm;
  play.put('sites', site);
  if (clear) play.update('scenes', scene, (it) => Object.assign(it, { haze: undefined }, clear));
  tellIn(play, scene, () =>
    tell(play, words`The hazard passes. Living through it is worth ${gradeOf(cr).xp.toLocaleString('en')} XP.`),
  );
  for (const who of everyoneIn(play, scene)) relieve(play, who);
}

/** The clock runs for every scene at once, and only those in this one are told of its weather. */
function tellIn(play: Play, scene: Id, act: () => void): void {
  const { scene: before, actor } = play;
  Object.assign(play, { scene, actor: undefined });
  act();
  Object.assign(play, { scene: before, actor });
}

function isProof(who: Combatant, { item }: Thing, { types }: Storm): boolean {
  const protections = types.flatMap((type) =>
    ofKind(collect(who, 'protection', { damage: { parts: [] }, type }), 'resist'),
  );
  return protections.some(({ feature = '' }) => item.riders?.includes(feature));
}

function batterGear(play: Play, who: Combatant, storm: Storm, amount: number): void {
  const { flaw, factors } = storm;
  const exposed = (): Thing[] =>
    thingsOn(who).filter(({ inUse, item }) => (inUse || isOutfit(item)) && item.is !== 'explosive');
  if (factors.includes('destructive')) for (const thing of exposed()) wearDown(play, who, thing, amount);
  for (const thing of exposed()) {
    if (!flaw || hasFlaw(thing.item, flaw) || isProof(who, thing, storm)) continue;
    rework(play, thing, withFlaw(thing.item, flaw, flaw === 'harmful' ? storm.types[0] : undefined));
    tell(play, words`${who}’s ${thing.item.name} is now ${titleOf(flaw)}.`);
  }
}

function batter(play: Play, who: Combatant, storm: Storm, parts: DamagePart[]): void {
  const { factors, shelter, cr } = storm;
  const exposure = exposureOf(storm, who);
  if (exposure === 'away' || (exposure === 'sheltered' && shelter === 'full')) return;
  if (isVehicle(who)) {
    if (exposure === 'open' && factors.includes('destructive'))
      takeDamage(play, who, { parts, pv: gradeOf(cr).factors + 1 });
    return;
  }
  const dealt = takeDamage(play, who, { parts: exposure === 'open' ? parts : halved(parts) });
  if (exposure === 'open') batterGear(play, who, storm, amountIn(parts));
  const felt = siteIn(play, who.now.scene).storm?.felt ?? [];
  if (dealt === 0 || felt.includes(who.id)) return;
  changeStorm(play, who.now.scene, { felt: [...felt, who.id] });
  if (factors.includes('deep') && !rollSave(play, who, { ability: 'dex', dc: cr, cause: deepGoing.name }).success)
    inflict(play, who, { feature: deepGoing.id });
  if (factors.includes('sickening')) expose(play, who, foulAir(cr));
}

/** One roll serves for everyone and everything. */
function strikeOnce(play: Play, scene: Id, storm: Storm): void {
  const { types, factors, shelter, began } = storm;
  const periods = storm.periods + 1;
  const source = `${stormName(storm)} at ${describeTime(began + periods * PERIOD)}:`;
  const {
    parts: [first],
    card,
  } = rollLots(play, undefined, [{ dice: damageOf(storm), type: types[0] ?? 'fire', source }], []);
  const parts = types.map((type) => ({ type, amount: first?.amount ?? 0 }));
  const shown = card.is === 'amount' ? { ...card, headline: describeParts(parts) } : card;
  disclose(play, [], shown, shown);
  changeStorm(play, scene, { periods });
  for (const who of everyoneIn(play, scene, ({ status }) => status !== 'dead')) batter(play, who, storm, parts);
  if (shelter === 'none' || !factors.includes('destructive')) return;
  const shelterHp = Math.max(0, storm.shelterHp - amountIn(parts));
  changeStorm(play, scene, { shelterHp, ...(shelterHp === 0 && { shelter: 'none' }) });
  if (shelterHp === 0) announce(play, words`The shelter gives way`);
}

/** Catches the scene's hazard up with the clock. */
export function weather(play: Play, scene: Id): void {
  for (let { storm } = siteIn(play, scene); storm; { storm } = siteIn(play, scene)) {
    const current = storm;
    if (storm.periods * PERIOD >= (storm.hours ?? 0) * MINUTES_IN_HOUR) endStorm(play, scene);
    else if (storm.began + (storm.periods + 1) * PERIOD > timeNow(play)) return;
    else tellIn(play, scene, () => strikeOnce(play, scene, current));
  }
}

export function beginStorm(play: Play, scene: Id, storm: Storm): void {
  const { visibility, haze } = recordOf(play, 'scenes', scene);
  const blinds = storm.factors.includes('blinding');
  changeSite(play, scene, { storm: { ...storm, ...(blinds && { clear: { visibility, ...(haze && { haze }) } }) } });
  if (blinds) play.update('scenes', scene, (it) => Object.assign(it, { visibility: 'none', haze: true }));
  announce(play, words`${stormName(storm)}`);
  tell(
    play,
    words`It lasts ${storm.hours ?? 0} h, and is ${listed(storm.factors.map(titleOf)) || 'plain'}${storm.flaw ? `. Gear becomes ${titleOf(storm.flaw)}` : ''}.`,
    null,
  );
}
