import { has } from '../../engine/features/hooks.ts';
import { tell, tellFigures, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { combatant, isOfParty, recordOf } from '../../engine/world.ts';
import { CAMPAIGN, CONDITION_LEVELS, counted, EMPTY_SCENE, type Id, titleOf } from '../../model/index.ts';
import { squaresOfArea } from '../areas/zones.ts';
import { endOfNextTurn } from '../creatures/durations.ts';
import { addEffect, pastHighestLevel, removeEffects } from '../creatures/effects.ts';
import { maxHpOf } from '../creatures/stats.ts';
import { changeGear, findIn, weaponsOf } from '../gear/gear.ts';
import { takeDamage } from '../harm/damage.ts';
import { dropToZero, setHitPoints } from '../harm/dying.ts';
import { grantTempHp, heal } from '../harm/healing.ts';
import { lastPlace, openScene } from '../prep/scene-list.ts';
import { type GmRules, given, unless } from '../rule.ts';
import { tellAt } from '../sight/party-sight.ts';
import { isMapless } from '../space/battlefield.ts';
import { DEFAULT_RANGE } from '../space/mapless.ts';
import { reveal } from '../turns/hiding.ts';
import { aboardOf } from '../vehicles/crew.ts';

export const creatureEdits: GmRules<
  'edit-creature' | 'set-hp' | 'set-rounds' | 'set-condition' | 'damage' | 'heal' | 'temp-hp'
> = {
  'edit-creature': {
    run(play, { target, name, side, hidden }) {
      const who = combatant(play, target);
      if (name || side) {
        play.change(who, (it) => Object.assign(it, given({ name, side })));
        tell(play, words`The GM edits ${who}.`, null);
      }
      if (hidden === false)
        for (const one of [who, ...aboardOf(who).filter((it) => !has(it, 'hiding'))]) reveal(play, one);
      if (hidden) {
        for (const one of [who, ...aboardOf(who).filter((it) => !isOfParty(it))])
          play.change(one, (it) => Object.assign(it, { hidden }));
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
      const name = titleOf(condition);
      const isImplied = has(who, condition) && !who.now.effects.some(({ feature }) => feature === condition);
      return (
        pastHighestLevel(condition, level) ??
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

function showScene(play: Play, scene: Id): void {
  tell(play, words`The GM opens ${recordOf(play, 'scenes', scene).name}.`, null);
  openScene(play, scene);
}

export const sceneEdits: GmRules<'clear-area' | 'new-scene' | 'edit-scene' | 'show-scene' | 'edit-campaign'> = {
  'clear-area': {
    run(play, { area }) {
      const cleared = recordOf(play, 'areas', area);
      tellAt(
        play,
        cleared.scene,
        squaresOfArea(play, cleared),
        words`The GM clears the ${cleared.is.replaceAll('-', ' ')}.`,
      );
      play.remove('areas', area);
    },
  },

  'new-scene': {
    run(play, { name, columns = EMPTY_SCENE.scene.columns, rows = EMPTY_SCENE.scene.rows, mapless }) {
      const id = play.newId('scene');
      play.put('scenes', {
        ...EMPTY_SCENE.scene,
        id,
        name,
        columns,
        rows,
        order: lastPlace(play.state),
        ...(mapless && { mapless: { feet: DEFAULT_RANGE } }),
      });
      play.put('layouts', { ...EMPTY_SCENE.layout, id });
      showScene(play, id);
    },
  },

  'edit-scene': {
    check: (world, { scene, feet }) =>
      unless(feet === undefined || isMapless(world, scene), 'This scene has a map, which settles range.'),
    run(play, { scene, name, visibility, haze, underwater, feet }) {
      const mapless = feet === undefined ? undefined : { feet };
      play.update('scenes', scene, (it) => Object.assign(it, given({ name, visibility, haze, underwater, mapless })));
      tell(play, words`The GM edits ${recordOf(play, 'scenes', scene).name}.`, null);
    },
  },

  'show-scene': { run: (play, { scene }) => showScene(play, scene) },

  'edit-campaign': {
    run(play, { name, options = {} }) {
      play.update('campaigns', CAMPAIGN, (it) =>
        Object.assign(it, given({ name }), { options: { ...it.options, ...given(options) } }),
      );
      tell(play, words`The GM changes the table’s settings.`);
    },
  },
};
