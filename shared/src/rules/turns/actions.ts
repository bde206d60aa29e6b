import type { Feature } from '../../engine/features/feature.ts';
import { defineFeature, has, hasKnack } from '../../engine/features/hooks.ts';
import { advantage, disadvantage } from '../../engine/modifiers.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant } from '../../engine/world.ts';
import { endOfThisTurn, startOfNextTurn } from '../creatures/durations.ts';
import { addEffect, removeEffects } from '../creatures/effects.ts';
import { speedOf } from '../creatures/stats.ts';
import { rollSave } from '../rolls/checks.ts';
import { cannotClaim, namesNothing, rollTrial } from '../rolls/trials.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { isWithinReach } from '../space/cover.ts';
import { areAllies } from '../space/scene.ts';
import { hinderedFrom, onlyInCombat } from './economy.ts';
import { isFighting } from './encounter.ts';

const effect = defineFeature('effect');

export const actionEffects: Feature[] = [
  effect('Surprised', 'Cannot move, act or react in the first round.', {
    obvious: true,
    forbids: ['action', 'bonus', 'reaction', 'free', 'move'],
  }),
  effect('Dodging', 'Attacks on it have disadvantage, and it has advantage on Dexterity saves.', {
    obvious: true,
    attacked: disadvantage,
    save: ({ ability }) => ability === 'dex' && advantage(),
  }),
  effect('Disengaged', 'Provokes no opportunity attacks this turn.', { obvious: true }),
  effect('Helped', 'Advantage on its next check or attack.', {
    obvious: true,
    once: true,
    check: ({ purpose }) => purpose !== 'passive' && advantage(),
    attack: advantage,
  }),
  effect('Crouching', 'Its shield is total cover against ranged attacks and areas. It cannot move this turn.', {
    obvious: true,
    forbids: ['move'],
  }),
  effect('Hiding', 'Hidden until it attacks, is found, or is in plain view.'),
  effect('Readied', 'Waiting for a trigger, to act with its reaction.'),
  effect('Given a Turn', 'Moves and acts within the turn of another.'),
  effect('Readied Action', 'Taking its readied action.'),
];

const isTalkedThrough = (who: Combatant, ally: Combatant): boolean =>
  hasKnack(who, 'helpsByVoice') && ally.now.scene === who.now.scene && !has(ally, 'deafened');

export const cannotHelp = (who: Combatant, ally: Combatant): Refusal =>
  unless(ally !== who && areAllies(who, ally), 'Help is for an ally.') ??
  unless(isTalkedThrough(who, ally) || isWithinReach(who, ally), `${ally.name} is out of reach.`);

export function help(play: Play, who: Combatant, ally: Combatant): void {
  addEffect(play, ally, {
    feature: 'helped',
    source: who.id,
    ends: isFighting(who) ? startOfNextTurn(who) : undefined,
  });
  tell(play, words`${who} helps ${ally}.`);
}

export const actionRules: CreatureRules<
  'dash' | 'disengage' | 'dodge' | 'help' | 'ready' | 'fire-readied' | 'improvise' | 'check' | 'save'
> = {
  dash: {
    cost: 'action',
    check: (who) =>
      onlyInCombat(who) ?? hinderedFrom(who, 'dash') ?? unless(speedOf(who) > 0, `${who.name}’s speed is 0.`),
    run(play, who) {
      play.change(who, (it) => it.spent.dashes++);
      tell(play, words`${who} dashes.`);
    },
  },

  disengage: {
    cost: 'action',
    check: onlyInCombat,
    run(play, who) {
      addEffect(play, who, { feature: 'disengaged', ends: endOfThisTurn(who) });
      tell(play, words`${who} disengages.`);
    },
  },

  dodge: {
    cost: 'action',
    check: onlyInCombat,
    run(play, who) {
      addEffect(play, who, { feature: 'dodging', ends: startOfNextTurn(who) });
      tell(play, words`${who} dodges.`);
    },
  },

  help: {
    cost: 'action',
    check: (who, { target }) => cannotHelp(who, combatant(who.world, target)),
    run: (play, who, { target }) => help(play, who, combatant(play, target)),
  },

  ready: {
    cost: 'action',
    check: (who) => onlyInCombat(who) ?? unless(!has(who, 'readied-action'), 'A readied action cannot ready another.'),
    run(play, who, { trigger }) {
      addEffect(play, who, { feature: 'readied', note: trigger, ends: startOfNextTurn(who) });
      const told = words`${who} readies an action: “${trigger}”`;
      tell(play, told, who.sheet.is === 'hero' ? told : words`${who} waits for something.`);
    },
  },

  'fire-readied': {
    cost: 'reaction',
    check: (who) => unless(has(who, 'readied'), `${who.name} has nothing readied.`),
    run(play, who) {
      removeEffects(play, who, 'readied');
      addEffect(play, who, { feature: 'readied-action', ends: endOfThisTurn(who) });
      // It gets its action back and nothing else, so it moves only if that action is a Dash.
      const feet = speedOf(who) * (1 + who.now.spent.dashes);
      play.change(who, (it) =>
        Object.assign(it.spent, { action: false, attacks: [], bonus: true, feet, diagonals: 0 }),
      );
      tell(play, words`${who} springs the readied action.`);
    },
  },

  improvise: { cost: 'action', run: (play, who, { what }) => tell(play, words`${who} uses an action: “${what}”`) },

  check: {
    check: (who, { ability, skill, using }) =>
      namesNothing({ is: 'check', ability, skill }) ?? cannotClaim(who, { is: 'check', ability, skill }, using),
    run: (play, who, { ability, skill, dc, using }) =>
      void rollTrial(play, who, { trial: { is: 'check', ability, skill }, dc }, using),
  },

  save: { run: (play, who, { ability, dc }) => void rollSave(play, who, { ability, dc }) },
};
