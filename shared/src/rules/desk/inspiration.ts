import type { Check } from '../../engine/features/facts.ts';
import type { Bearer, Feature } from '../../engine/features/feature.ts';
import { defineFeature, has, hasKnack } from '../../engine/features/hooks.ts';
import { advantage, atLeast, type Contribution, succeed } from '../../engine/modifiers.ts';
import { tell, words } from '../../engine/narration.ts';
import type { System } from '../../engine/packs.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, isHero, partyIn } from '../../engine/world.ts';
import { addEffect, removeEffects } from '../creatures/effects.ts';
import { type CreatureRules, type GmRules, given, type Refusal, unless } from '../rule.ts';
import { needsSystem } from './options.ts';

const CERTAIN = 'The GM offers success with no roll';

const boon = ({ effect }: Bearer): Contribution => (effect?.note === CERTAIN ? succeed() : advantage());

/** Others are later measured against these results, so a sure success needs a figure. */
const OPEN_ENDED: readonly Check['purpose'][] = ['initiative', 'ambush', 'hide', 'search'];

function boonToCheck(it: Bearer & Check): Contribution | false {
  if (it.purpose === 'passive') return false;
  return it.effect?.note === CERTAIN && OPEN_ENDED.includes(it.purpose) ? atLeast(20) : boon(it);
}

const held = defineFeature('effect')('Inspiration', 'Spend it before an attack, a check or a save, for advantage.');

const spent = defineFeature('effect')('Inspired', 'Inspiration goes on the next attack, check or save.', {
  once: true,
  attack: boon,
  check: boonToCheck,
  save: boon,
  deathSave: boon,
});

const spare = defineFeature('effect')('Second Inspiration', 'It takes the place of the first, once that is gone.');

export const inspirationSystem: System = {
  id: 'inspiration',
  name: 'Inspiration',
  summary: 'The GM rewards a hero, whose player spends it for advantage on one roll, or passes it on.',
  effects: [held, spent, spare],
  afterCommand(play) {
    for (const who of partyIn(play).filter((one) => has(one, spare.id) && !inspirationOf(one))) {
      removeEffects(play, who, spare.id);
      set(play, who, held);
    }
  },
};

/** Whether it holds inspiration, or has put it on its next roll, and whether that will succeed for certain. */
export function inspirationOf(who: Combatant): { is: 'held' | 'spent'; certain: boolean } | undefined {
  const effect = who.now.effects.find(({ feature }) => feature === held.id || feature === spent.id);
  return effect && { is: effect.feature === held.id ? 'held' : 'spent', certain: effect.note === CERTAIN };
}

function set(play: Play, who: Combatant, feature?: Feature, certain?: boolean): void {
  for (const { id } of [held, spent]) removeEffects(play, who, id);
  if (feature) addEffect(play, who, { feature: feature.id, ...given({ note: certain ? CERTAIN : undefined }) });
}

const cannotHold = (who: Combatant): Refusal =>
  needsSystem(who.world, inspirationSystem.id) ?? unless(isHero(who), 'Inspiration is for heroes.');

const hasNone = (who: Combatant): Refusal => unless(has(who, held.id), `${who.name} has no inspiration.`);

const takesSecond = (who: Combatant): boolean =>
  !!inspirationOf(who) && hasKnack(who, 'inspiredTwice') && !has(who, spare.id);

const inspire = (play: Play, who: Combatant): void =>
  takesSecond(who) ? addEffect(play, who, { feature: spare.id }) : set(play, who, held);

const hasOne = (who: Combatant): Refusal =>
  unless(!inspirationOf(who) || takesSecond(who), `${who.name} already has inspiration.`);

export const inspiredRules: CreatureRules<'spend-inspiration' | 'pass-inspiration'> = {
  'spend-inspiration': {
    check: (who, { back }) =>
      cannotHold(who) ?? (back ? unless(has(who, spent.id), `${who.name} has none to take back.`) : hasNone(who)),
    run(play, who, { back }) {
      set(play, who, back ? held : spent, inspirationOf(who)?.certain);
      tell(play, back ? words`${who} keeps the inspiration.` : words`${who} spends inspiration on the next roll.`);
    },
  },

  'pass-inspiration': {
    check: (who, { to }) => hasNone(who) ?? cannotHold(combatant(who.world, to)) ?? hasOne(combatant(who.world, to)),
    run(play, who, { to }) {
      set(play, who);
      inspire(play, combatant(play, to));
      tell(play, words`${who} passes inspiration to ${combatant(play, to)}.`);
    },
  },
};

export const inspiringRules: GmRules<'inspire'> = {
  inspire: {
    check(world, { target, gift }) {
      const who = combatant(world, target);
      const isHolding = inspirationOf(who) && !inspirationOf(who)?.certain;
      if (gift === 'advantage') return cannotHold(who) ?? (isHolding ? hasOne(who) : undefined);
      return cannotHold(who) ?? unless(inspirationOf(who), `${who.name} has no inspiration.`);
    },
    run(play, { target, gift }) {
      const who = combatant(play, target);
      if (gift === 'advantage' && !inspirationOf(who)?.certain) inspire(play, who);
      else set(play, who, gift === 'none' ? undefined : held, gift === 'certain');
      const lines = {
        none: words`The GM takes back ${who}’s inspiration.`,
        advantage: words`${who} has inspiration.`,
        certain: words`The GM offers ${who} success with no roll, at the price of inspiration.`,
      };
      tell(play, lines[gift]);
    },
  },
};
