import { sum } from '../engine/dice.ts';
import { featuresHaving } from '../engine/features/hooks.ts';
import { type Combatant, combatant, maybeCombatant } from '../engine/world.ts';
import type { CreatureCommand, Effect, Id } from '../model/index.ts';
import { chaseIn, runnerOf } from '../rules/chase/record.ts';
import { advisingOnly } from './answers.ts';
import { chanceOf } from './matchups.ts';
import type { Reading } from './reading.ts';
import { middlingDice, Rehearsal } from './rehearsal.ts';

/** A poor, a middling and a good d20, which between them stand for all twenty. */
const FACES = [4, 11, 17];

/** In hit points. */
export const CHASE_POINT = 12;

/** How many rounds a lasting change is counted for, and how much of one foe's attacks a creature can expect. */
const [HORIZON, SHARE_OF_ATTACKS] = [2.5, 0.5];

function roundsOf({ world }: Combatant, effects: readonly Effect[]): number {
  const lasts = ({ ends, feature }: Effect): boolean =>
    (ends?.turns ?? HORIZON) > 1 && !world.content.features.get(feature)?.once;
  return effects.length === 0 || effects.some(lasts) ? HORIZON : 1;
}

/** How much better off one creature is, in hit points, measured against one of its opponents. */
function gainOf(reading: Reading, before: Combatant, after: Combatant, opponent: Combatant, hasShot: boolean): number {
  const { who, temper, tactician } = reading;
  const { matchups } = tactician;
  const [was, is] = [before.now, after.now];
  if (was === is) return 0;
  const rival = maybeCombatant(after.world, opponent.id);
  const [punch, wounds] = [matchups.punch(before, opponent), is.hp + is.tempHp - was.hp - was.tempHp];
  const refund = was.spent.action && !is.spent.action && hasShot ? punch : 0;
  if (was.status !== is.status) {
    const revived = is.status === 'up' ? matchups.punch(after, opponent) * HORIZON : 0;
    const saved = was.status === 'dying' && is.status === 'stable' ? matchups.profileOf(before).maxHp / 4 : 0;
    return wounds + revived + saved - (is.status === 'up' ? 0 : punch * HORIZON);
  }
  if (was.effects === is.effects || rival?.now.status !== 'up') return wounds + refund;
  const rounds = roundsOf(
    who,
    is.effects.filter((effect) => !was.effects.includes(effect)),
  );
  // An edge on its own attacks is worth nothing in a turn in which it makes none.
  const idle = before === who && (is.spent.action || !hasShot) ? 1 : 0;
  const isBrief = is.effects.some((effect) => !was.effects.includes(effect) && effect.ends?.at === 'start');
  const edge =
    (matchups.punch(after, opponent) - punch) * (rounds > 1 || isBrief || !hasShot ? rounds - idle : 1 - idle / 2);
  const guard = (matchups.punch(opponent, before) - matchups.punch(opponent, after)) * rounds * SHARE_OF_ATTACKS;
  const pace = (matchups.profileOf(after).speed - matchups.profileOf(before).speed) / 30;
  return wounds + refund + (edge + guard + Math.min(0, pace)) * (before === who ? 1 : temper.support);
}

/** What the attacks that its features allow it on one target, apart from its action, deal in a round. */
function grantedPunch({ tactician }: Reading, who: Combatant, id: Id): number {
  const target = maybeCombatant(who.world, id);
  const [best] = target?.now.status === 'up' ? tactician.matchups.between(who, target) : [];
  if (!best) return 0;
  const grants = featuresHaving(who, 'grantsAttack').filter((it) =>
    it.feature.grantsAttack?.({ ...it, gear: best.gear, target }),
  );
  return grants.length * chanceOf(best) * best.damage;
}

function chaseLead(who: Combatant): number {
  const side = runnerOf(who)?.side;
  const sides = chaseIn(who.world, who.now.scene)?.sides ?? [];
  return sum(sides.map(({ id, points }) => (id === side ? points : -points)));
}

/**
 * What a command is worth, found by trying it out under the real rules and seeing who is better or worse off. That
 * is how a planner that knows no feature by name can tell a heal from a hex.
 */
export function appraise(reading: Reading, command: CreatureCommand, reference: Combatant, hasShot: boolean): number {
  const { who, allies, foes } = reading;
  const outcomes = FACES.map((face) => {
    const trial = new Rehearsal(
      who.world,
      who.now.scene,
      middlingDice(face),
      advisingOnly(reading.tactician.survey, who),
    );
    trial.perform(command);
    const gain = (one: Combatant, opponent: Combatant): number => {
      const after = maybeCombatant(trial, one.id);
      return after ? gainOf(reading, one, after, opponent, hasShot) : 0;
    };
    const granted =
      grantedPunch(reading, combatant(trial, who.id), reference.id) - grantedPunch(reading, who, reference.id);
    return (
      Math.max(0, granted) +
      sum([who, ...allies].map((friend) => gain(friend, reference))) -
      sum(foes.map((foe) => gain(foe.who, who))) +
      (chaseLead(combatant(trial, who.id)) - chaseLead(who)) * CHASE_POINT
    );
  });
  return sum(outcomes) / FACES.length;
}
