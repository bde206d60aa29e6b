import {
  campaignOf,
  carriedBy,
  combatant,
  defenseOf,
  encounterIn,
  everyoneIn,
  featuresOf,
  has,
  heightOf,
  hitDiceLeft,
  isVehicle,
  maxHpOf,
  movementLeft,
  sees,
  usesLeft,
} from '../../src/game.ts';
import { CHASE } from './chases.ts';
import { firstFirearm } from './stage.ts';
import { VEHICLE } from './vehicles.ts';

const conditionsOf = (who) =>
  featuresOf(who).flatMap(({ feature, effect }) =>
    effect?.level ? [feature.id, `${feature.id}-${effect.level}`] : [feature.id],
  );

const pointsOf = (pool) => (who) => (has(who, pool) ? usesLeft(who, who.world.content.features.get(pool)) : 0);

/** Each reader is also given what is expected, since `has` and `lacks` ask about those conditions alone. */
const CREATURE = {
  hp: ({ now }) => now.hp,
  maxHp: maxHpOf,
  tempHp: ({ now }) => now.tempHp,
  defense: defenseOf,
  at: ({ now }) => now.at,
  height: heightOf,
  status: ({ now }) => now.status,
  deathSaves: ({ now }) => [now.deathSaves.successes, now.deathSaves.failures],
  has: (who, asked) => asked.filter((id) => conditionsOf(who).includes(id)),
  lacks: (who, asked) => asked.filter((id) => !conditionsOf(who).includes(id)),
  rounds: (who) => firstFirearm(who)?.gear.rounds,
  movementLeft: (who) => movementLeft(who),
  armorDamaged: ({ now }) => now.armorDamaged,
  holding: (who) =>
    carriedBy(who)
      .filter(({ gear }) => gear.hands > 0)
      .map(({ gear }) => gear.item),
  hitDice: hitDiceLeft,
  focus: pointsOf('focus'),
  genius: pointsOf('genius'),
  influence: pointsOf('influence'),
  sees: (who) =>
    everyoneIn(who.world, who.now.scene)
      .filter((other) => other !== who && !isVehicle(other) && sees(who, other))
      .map(({ id }) => id),
};

const ATTACK = {
  mode: (card) => card.mode,
  defense: (card) => card.against?.value,
  cover: (card) => card.cover,
  hit: (card) => card.verdict?.success,
  critical: (card) => card.critical,
};

const ROLL = { mode: ATTACK.mode, total: (card) => card.total, success: ATTACK.hit };

const FIGHT = {
  turn: (encounter) => encounter?.turn,
  round: (encounter) => encounter?.round,
  order: (encounter) => encounter?.order.map(({ creature }) => creature),
};

const UNORDERED = ['sees', 'holding'];

function compare(label, readers, subject, expected) {
  return Object.entries(expected).flatMap(([key, wanted]) => {
    if (!Object.hasOwn(readers, key)) return [`unknown key ${label}${key}`];
    const shown = (value) => JSON.stringify(UNORDERED.includes(key) ? value.toSorted() : value);
    const actual = readers[key](subject, wanted);
    return shown(actual) === shown(wanted) ? [] : [`${label}${key}: expected ${shown(wanted)}, got ${shown(actual)}`];
  });
}

/** Every way in which the world after a step differs from what the step expects. */
export function differences(world, cards, expect, chase) {
  return Object.entries(expect).flatMap(([key, expected]) => {
    if (key === 'refused') return [];
    if (Object.hasOwn(FIGHT, key))
      return compare('', FIGHT, encounterIn(world, campaignOf(world.state).scene), { [key]: expected });
    if (Object.hasOwn(CHASE, key)) return compare('', CHASE, chase, { [key]: expected });
    if (key === 'attack' || key === 'roll') {
      const card = cards.findLast(({ is, kind }) => is === 'roll' && (kind === 'attack') === (key === 'attack'));
      return card ? compare(`${key}.`, key === 'attack' ? ATTACK : ROLL, card, expected) : [`${key}: none was rolled`];
    }
    return world.state.creatures[key]
      ? compare(`${key}.`, isVehicle(combatant(world, key)) ? VEHICLE : CREATURE, combatant(world, key), expected)
      : [`unknown key ${key}`];
  });
}
