import { tell, words } from '../../../../engine/narration.ts';
import type { System } from '../../../../engine/packs.ts';
import type { Play } from '../../../../engine/play.ts';
import { combatant, creaturesOf, recordOf, required, type World } from '../../../../engine/world.ts';
import { type DamageType, FACTORS, type Factor, FLAWS, type Id, type Storm } from '../../../../model/index.ts';
import { needsSystem } from '../../../../rules/desk/options.ts';
import { timeNow } from '../../../../rules/desk/time.ts';
import { cannotKeep } from '../../../../rules/gm/copies.ts';
import { perilRules } from '../../../../rules/perils/commands.ts';
import { rollTotal } from '../../../../rules/perils/harms.ts';
import { type CreatureRules, type GmRules, unless } from '../../../../rules/rule.ts';
import { hinderedFrom } from '../../../../rules/turns/economy.ts';
import { spansEnded } from './days.ts';
import { rollOn } from './finds.ts';
import { siteIn } from './stash.ts';
import {
  beginStorm,
  changeStorm,
  deepGoing,
  endStorm,
  exposureOf,
  FOUL_AIR,
  focusedPeril,
  gradeOf,
  relieve,
  weather,
} from './storms.ts';
import { apocalypsesIn } from './worlds.ts';

const DAILY_PERCENT = 10;
const SHELTER_HP = 50;
const WEATHERS: DamageType[] = ['acid', 'cold', 'electrical', 'explosive', 'fire', 'radiation'];

const scenesWithSites = ({ state }: World): Id[] => Object.keys(state.sites).sort();

/** Whoever has gone to another scene is clear of the hazard, and meets it afresh on coming back. */
function settleTravellers(play: Play): void {
  for (const scene of scenesWithSites(play)) {
    const { felt = [], exposures = {} } = siteIn(play, scene).storm ?? {};
    const isHere = (id: Id): boolean => play.state.creatures[id]?.scene === scene;
    if (![...felt, ...Object.keys(exposures)].every(isHere))
      changeStorm(play, scene, {
        felt: felt.filter(isHere),
        exposures: Object.fromEntries(Object.entries(exposures).filter(([id]) => isHere(id))),
      });
  }
  for (const { id, scene, effects } of creaturesOf(play)) {
    const suffers = effects.some(({ feature, ailment }) => feature === deepGoing.id || ailment?.id === FOUL_AIR);
    if (suffers && !siteIn(play, scene).storm?.felt.includes(id)) relieve(play, combatant(play, id));
  }
}

export const hazards: System = {
  id: 'wasteland-hazards',
  name: 'Wasteland hazards',
  summary: 'Roll a storm by CR. It strikes every 10 minutes on the clock, and heroes run for shelter.',
  effects: [deepGoing],
  afterCommand: settleTravellers,
  onTimePassed(play, minutes) {
    for (const scene of scenesWithSites(play)) weather(play, scene);
    const worlds = apocalypsesIn(play);
    const isKind = worlds.length > 0 && worlds.every((one) => !one.weather && !one.foes);
    const { faces } = play.roll(undefined, 'the day’s hazard', 100, isKind ? 0 : spansEnded(play, minutes));
    if (faces.some((face) => face <= DAILY_PERCENT))
      tell(play, words`A hazard is due. Roll one when it suits the story.`, null);
  },
  onTurnedOff(play) {
    for (const scene of scenesWithSites(play)) endStorm(play, scene);
  },
};

const clash = (factors: readonly Factor[]): boolean => factors.includes('focused') && factors.includes('wide');

/** Each is rolled among those that are still possible, which is the same as rolling again on a clash. */
function rollFactors(play: Play, cr: number): Factor[] {
  const factors: Factor[] = [];
  while (factors.length < gradeOf(cr).factors)
    factors.push(
      rollOn(
        play,
        undefined,
        'a factor',
        FACTORS.filter((one) => !factors.includes(one) && !clash([...factors, one])),
      )[0],
    );
  return factors;
}

const anyOf = <T>(play: Play, purpose: string, all: readonly T[]): T | undefined =>
  all.length > 1 ? rollOn(play, undefined, purpose, all)[0] : all[0];

const stormIn = (world: World, scene: Id): Storm => required(siteIn(world, scene).storm, 'There is no hazard here.');

export const hazardRules: GmRules<'roll-hazard' | 'set-shelter' | 'end-hazard'> & CreatureRules<'take-shelter'> = {
  'roll-hazard': {
    check: (world, { scene, factors = [] }) =>
      needsSystem(world, hazards.id) ??
      unless(!siteIn(world, recordOf(world, 'scenes', scene).id).storm, 'A hazard is already here. End it first.') ??
      unless(!clash(factors), 'A hazard cannot be both Focused and Wide.') ??
      cannotKeep(world, 'peril', undefined),
    run(play, { scene, cr, ...chosen }) {
      const world = chosen.type
        ? undefined
        : anyOf(
            play,
            'which apocalypse',
            apocalypsesIn(play).filter((one) => one.weather || one.foes),
          );
      if (world?.foes) {
        tell(
          play,
          words`${world.foes}: build a fight of CR ${cr}, worth ${gradeOf(cr).xp.toLocaleString('en')} XP.`,
          null,
        );
        return;
      }
      const type = chosen.type ?? anyOf(play, 'its damage', world?.weather ?? WEATHERS) ?? 'fire';
      const factors = chosen.factors ? [...new Set(chosen.factors)] : rollFactors(play, cr);
      const second = factors.includes('deadly')
        ? rollOn(
            play,
            undefined,
            'its other damage',
            WEATHERS.filter((one) => one !== type),
          )[0]
        : undefined;
      const storm: Storm = {
        cr,
        factors,
        types: second ? [type, second] : [type],
        ...(factors.includes('altering') && { flaw: rollOn(play, undefined, 'its condition', FLAWS)[0] }),
        began: timeNow(play),
        hours: rollTotal(play, undefined, 'its hours', '1d4'),
        periods: 0,
        shelter: 'partial',
        shelterHp: SHELTER_HP,
        exposures: {},
        felt: [],
      };
      if (!factors.includes('focused')) beginStorm(play, scene, storm);
      else {
        perilRules['keep-peril'].run(play, { do: 'keep-peril', peril: focusedPeril(storm) });
        tell(play, words`It is Focused: place it from Mines and traps.`, null);
      }
    },
  },

  'set-shelter': {
    check: (world, { scene }) => void stormIn(world, scene),
    run(play, { scene, shelter }) {
      changeStorm(play, scene, { shelter, shelterHp: stormIn(play, scene).shelterHp || SHELTER_HP });
      tell(
        play,
        words`${{ none: 'There is no shelter here.', partial: 'The shelter here halves the hazard’s damage.', full: 'The shelter here keeps the hazard out.' }[shelter]}`,
      );
    },
  },

  'end-hazard': {
    check: (world, { scene }) => void stormIn(world, scene),
    run: (play, { scene }) => endStorm(play, scene),
  },

  'take-shelter': {
    check(who, { exposure }) {
      const storm = stormIn(who.world, who.now.scene);
      return (
        unless(exposure !== exposureOf(storm, who), `${who.name} is there already.`) ??
        unless(exposure !== 'sheltered' || storm.shelter !== 'none', 'There is no shelter here.') ??
        unless(exposure !== 'away' || !storm.factors.includes('wide'), 'This hazard is too wide to outrun.') ??
        unless(exposure !== 'away' || storm.periods > 0, 'Getting clear takes 10 minutes in the hazard.') ??
        hinderedFrom(who, 'move')
      );
    },
    run(play, who, { exposure }) {
      const { exposures, felt } = stormIn(play, who.now.scene);
      // Whoever comes back into it saves afresh.
      changeStorm(play, who.now.scene, {
        exposures: { ...exposures, [who.id]: exposure },
        felt: felt.filter((id) => exposure !== 'away' || id !== who.id),
      });
      tell(
        play,
        words`${who} ${{ open: 'goes out into the hazard', sheltered: 'takes shelter', away: 'gets clear of the hazard' }[exposure]}.`,
      );
    },
  },
};
