import { announce, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant } from '../../engine/world.ts';
import { counted } from '../../model/index.ts';
import { addEffect, endEffects, levelOf } from '../creatures/effects.ts';
import { changeGear, weaponsOf } from '../creatures/gear.ts';
import { hitDiceLeft, maxHpOf } from '../creatures/stats.ts';
import { restoreUses } from '../creatures/uses.ts';
import { type GmRules, unless } from '../rule.ts';
import { livingIn } from '../space/scene.ts';
import { encounterIn } from '../turns/encounter.ts';
import { heal, spendHitDice } from './healing.ts';

function sleep(play: Play, who: Combatant): void {
  const exhaustion = levelOf(who, 'exhaustion');
  if (exhaustion > 1) addEffect(play, who, { feature: 'exhaustion', level: exhaustion - 1 });
  else endEffects(play, who, 'exhaustion');
  // A level wears off every two hours, and a long rest is eight.
  endEffects(play, who, 'intoxication');
  const { sheet } = who;
  if (sheet.is === 'hero')
    play.change(who, (it) =>
      Object.assign(it, { hitDiceSpent: Math.max(0, it.hitDiceSpent - Math.ceil(sheet.level / 2)) }),
    );
  for (const { gear, item } of weaponsOf(who))
    if (item.rounds && !item.reload) changeGear(play, who, gear.id, { rounds: item.rounds });
  heal(play, who, maxHpOf(who));
}

export const restRules: GmRules<'rest'> = {
  rest: {
    check(world, { scene, hitDice = {} }) {
      const short = Object.entries(hitDice)
        .map(([id, count]) => ({ who: combatant(world, id), count }))
        .find(({ who, count }) => count > hitDiceLeft(who));
      return (
        unless(!encounterIn(world, scene), 'Nobody rests in a fight. End it first.') ??
        (short && `${short.who.name} has ${counted(hitDiceLeft(short.who), 'Hit Die', 'Hit Dice')} left.`)
      );
    },
    run(play, { scene, kind, hitDice = {} }) {
      announce(play, words`${kind === 'long' ? 'Long' : 'Short'} rest`);
      for (const who of livingIn(play, scene)) {
        const dice = kind === 'short' ? (hitDice[who.id] ?? 0) : 0;
        // A long rest does nothing for someone at 0 hit points.
        if (kind === 'long' && who.now.hp === 0) continue;
        play.change(who, (it) => Object.assign(it, { tempHp: 0 }));
        endEffects(
          play,
          who,
          ({ ends, feature }) => !!ends || (kind === 'long' && !!play.content.features.get(feature)?.untilLongRest),
        );
        restoreUses(play, who, kind);
        if (dice > 0) spendHitDice(play, who, dice);
        if (kind === 'long') sleep(play, who);
      }
    },
  },
};
