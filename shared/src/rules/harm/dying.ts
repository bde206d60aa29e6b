import { bearersOf, collect, hasKnack, knacksOf, trigger } from '../../engine/features/hooks.ts';
import { show, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isHero } from '../../engine/world.ts';
import { type Creature, campaignOf, counted } from '../../model/index.ts';
import { hasLivingHero, isCompanion } from '../companions/bond.ts';
import { settle } from '../creatures/effects.ts';
import { maxHpOf } from '../creatures/stats.ts';
import { againstDc, dcTerm, meets, rollCard, rollD20 } from '../rolls/d20.ts';

const DEATH_SAVE_DC = 10;
const SAVES_TO_SETTLE = 3;

function become(play: Play, who: Combatant, status: Creature['status']): void {
  play.change(who, (it) => Object.assign(it, { hp: 0, status }));
  settle(play, who);
}

export function die(play: Play, who: Combatant, killer?: Combatant): void {
  tell(play, words`${who} dies.`);
  become(play, who, 'dead');
  trigger(play, who, 'onDeath', { killer });
  for (const other of bearersOf(play, who.now.scene, 'onOtherDeath')) trigger(play, other, 'onOtherDeath', { who });
}

export function fateAtZero(who: Combatant): Creature['status'] {
  if (hasLivingHero(who)) return 'stable';
  return isHero(who) || isCompanion(who) ? 'dying' : campaignOf(who.world.state).options.npcsAtZero;
}

export function dropToZero(play: Play, who: Combatant, spared = false, attacker?: Combatant): void {
  const fate = spared ? 'stable' : fateAtZero(who);
  if (fate === 'dead') {
    die(play, who, attacker);
    return;
  }
  tell(
    play,
    words`${who} drops to 0 hit points: ${hasKnack(who, 'awakeAtZero') ? 'awake' : 'Unconscious'} and ${fate}.`,
  );
  become(play, who, fate);
}

export function stabilize(play: Play, who: Combatant): void {
  play.change(who, (it) => Object.assign(it, { status: 'stable', deathSaves: { ...it.deathSaves, successes: 0 } }));
  tell(play, words`${who} is stable.`);
}

export function failDeathSaves(play: Play, who: Combatant, count: number): void {
  if (hasLivingHero(who)) return;
  const failures = Math.min(SAVES_TO_SETTLE, who.now.deathSaves.failures + count);
  play.change(who, (it) => Object.assign(it, { status: 'dying', deathSaves: { ...it.deathSaves, failures } }));
  tell(play, words`${who} has failed ${counted(failures, 'death save')}.`);
  if (failures === SAVES_TO_SETTLE) die(play, who);
}

/** Any hit point wakes a creature and wipes its death saves. It stays Prone. */
export function setHitPoints(play: Play, who: Combatant, hp: number): void {
  const wasDown = who.now.status !== 'up';
  play.change(who, (it) =>
    Object.assign(it, { hp: Math.min(hp, maxHpOf(who)), status: 'up', deathSaves: { successes: 0, failures: 0 } }),
  );
  if (!wasDown) return;
  tell(play, words`${who} comes to.`);
  trigger(play, who, 'onRevived', {});
}

export function rollDeathSave(play: Play, who: Combatant): void {
  const roll = rollD20(play, who, 'a death save', collect(who, 'deathSave', {}), againstDc('save', DEATH_SAVE_DC));
  const success = roll.kept !== 1 && meets(roll, DEATH_SAVE_DC);
  const text = roll.kept === 20 ? 'Back up' : roll.kept === 1 ? 'Two failures' : success ? 'Success' : 'Failure';
  show(
    play,
    [who],
    rollCard('save', words`${who}: death save`, roll, { against: dcTerm(DEATH_SAVE_DC), verdict: { text, success } }),
  );
  if (roll.kept === 20) setHitPoints(play, who, 1);
  else if (!success) failDeathSaves(play, who, roll.kept === 1 ? 2 : 1);
  else if (who.now.deathSaves.successes + 1 >= Math.min(SAVES_TO_SETTLE, ...knacksOf(who, 'stableAfter')))
    stabilize(play, who);
  else play.change(who, (it) => it.deathSaves.successes++);
}
