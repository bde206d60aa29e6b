import { has } from '../../engine/hooks.ts';
import { announce, type Sentence, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, isHero, recordOf, required } from '../../engine/world.ts';
import { CAMPAIGN, CONDITION_LEVELS, counted, titleOf } from '../../model/index.ts';
import { addEffect, endOfNextTurn, removeEffects } from '../creatures/effects.ts';
import { changeGear, findIn, newGear, weaponsOf } from '../creatures/gear.ts';
import { maxHpOf } from '../creatures/stats.ts';
import { takeDamage } from '../harm/damage.ts';
import { dropToZero, setHitPoints } from '../harm/dying.ts';
import { grantTempHp, heal } from '../harm/healing.ts';
import { type GmRules, unless } from '../rule.ts';
import { setDoor } from '../space/moving.ts';
import { reveal } from '../turns/hiding.ts';

/** An NPC's figures are for the GM alone. */
const tellFigures = (play: Play, who: Combatant, sentence: Sentence): void =>
  tell(play, sentence, isHero(who) ? sentence : null);

const given = <T extends object>(changes: T): Partial<T> =>
  Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as Partial<T>;

export const creatureEdits: GmRules<
  'edit-creature' | 'set-hp' | 'set-rounds' | 'set-condition' | 'give' | 'damage' | 'heal' | 'temp-hp'
> = {
  'edit-creature': {
    run(play, { target, name, side, hidden }) {
      const who = combatant(play, target);
      if (name || side) {
        play.change(who, (it) => Object.assign(it, given({ name, side })));
        tell(play, words`The GM edits ${who}.`, null);
      }
      if (hidden === false) reveal(play, who);
      if (hidden) {
        play.change(who, (it) => Object.assign(it, { hidden }));
        tell(play, words`${who} is hidden.`);
      }
    },
  },

  'set-hp': {
    check(world, { target, hp }) {
      const who = combatant(world, target);
      return unless(hp <= maxHpOf(who), `${who.name} has at most ${maxHpOf(who)} hit points.`);
    },
    run(play, { target, hp }) {
      const who = combatant(play, target);
      tellFigures(play, who, words`The GM sets ${who} to ${counted(hp, 'hit point')}.`);
      if (hp > 0) setHitPoints(play, who, hp);
      else if (who.now.status === 'up') dropToZero(play, who);
    },
  },

  'set-rounds': {
    check(world, { target, gear, rounds }) {
      const who = combatant(world, target);
      const { item } = findIn(who, weaponsOf(who), gear);
      return unless(
        item.rounds && rounds <= item.rounds,
        `The ${item.name} holds ${counted(item.rounds ?? 0, 'round')}.`,
      );
    },
    run(play, { target, gear, rounds }) {
      const who = combatant(play, target);
      changeGear(play, who, gear, { rounds });
      tellFigures(
        play,
        who,
        words`The GM sets ${who}’s ${findIn(who, weaponsOf(who), gear).item.name} to ${counted(rounds, 'round')}.`,
      );
    },
  },

  'set-condition': {
    check(world, { target, condition, level }) {
      const who = combatant(world, target);
      const [name, highest] = [titleOf(condition), CONDITION_LEVELS[condition] ?? 1];
      const isImplied = has(who, condition) && !who.now.effects.some(({ feature }) => feature === condition);
      return (
        unless(level <= highest, `${name} goes up to level ${highest}.`) ??
        unless(
          level > 0 || !isImplied,
          `${name} comes from ${who.name}’s hit points or another condition. Change that instead.`,
        )
      );
    },
    run(play, { target, condition, level, source, turns }) {
      const who = combatant(play, target);
      const hasLevels = condition in CONDITION_LEVELS;
      if (level === 0) {
        tell(play, words`The GM ends ${titleOf(condition)} on ${who}.`);
        removeEffects(play, who, condition);
        return;
      }
      tell(play, words`The GM gives ${who} ${titleOf(condition)}${hasLevels ? ` ${level}` : ''}.`);
      addEffect(play, who, {
        feature: condition,
        ...given({
          level: hasLevels ? level : undefined,
          source: source && combatant(play, source).id,
          ends: turns ? endOfNextTurn(who, turns) : undefined,
        }),
      });
    },
  },

  give: {
    check: (world, { target }) =>
      unless(combatant(world, target).now.gear.length < 100, 'Nobody carries more than 100 things.'),
    run(play, { target, item: id }) {
      const who = combatant(play, target);
      const item = required(play.content.items.get(id), 'There is no such item.');
      play.change(who, (it) => it.gear.push(newGear(item, it.gear)));
      tellFigures(play, who, words`${who} gets a ${item.name}.`);
    },
  },

  damage: {
    run(play, { target, amount, type, pv, ranged, critical }) {
      const who = combatant(play, target);
      tell(play, words`The GM deals ${amount} ${type} damage to ${who}.`);
      takeDamage(play, who, { parts: [{ amount, type }], pv, ranged, critical });
    },
  },

  heal: {
    check: (world, { target }) =>
      unless(
        combatant(world, target).now.status !== 'dead',
        'Healing does nothing for the dead. Set their hit points to bring them back.',
      ),
    run: (play, { target, amount }) => heal(play, combatant(play, target), amount),
  },

  'temp-hp': { run: (play, { target, amount }) => grantTempHp(play, combatant(play, target), amount) },
};

export const sceneEdits: GmRules<'set-door' | 'clear-area' | 'edit-scene' | 'show-scene' | 'edit-campaign'> = {
  'set-door': {
    run(play, { door, open }) {
      tell(play, words`A door ${open ? 'opens' : 'closes'}.`);
      setDoor(play, door, open);
    },
  },

  'clear-area': {
    run(play, { area }) {
      tell(play, words`The GM clears the ${recordOf(play, 'areas', area).is.replaceAll('-', ' ')}.`);
      play.remove('areas', area);
    },
  },

  'edit-scene': {
    run(play, { scene, name, visibility }) {
      play.update('scenes', scene, (it) => Object.assign(it, given({ name, visibility })));
      tell(play, words`The GM edits ${recordOf(play, 'scenes', scene).name}.`, null);
    },
  },

  'show-scene': {
    run(play, { scene }) {
      announce(play, words`${recordOf(play, 'scenes', scene).name}`);
      play.update('campaigns', CAMPAIGN, (it) => Object.assign(it, { scene }));
    },
  },

  'edit-campaign': {
    run(play, { name, options = {} }) {
      play.update('campaigns', CAMPAIGN, (it) =>
        Object.assign(it, given({ name }), { options: { ...it.options, ...given(options) } }),
      );
      tell(play, words`The GM changes the table’s settings.`);
    },
  },
};
