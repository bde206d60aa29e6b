import { defineFeature, has } from '../../../../engine/features/hooks.ts';
import { bonus, from, type Sourced } from '../../../../engine/modifiers.ts';
import { show, tell, words } from '../../../../engine/narration.ts';
import type { System } from '../../../../engine/packs.ts';
import type { Play } from '../../../../engine/play.ts';
import {
  type Combatant,
  combatant,
  creaturesOf,
  effectOn,
  everyoneIn,
  isOfParty,
  maybeCombatant,
  type World,
} from '../../../../engine/world.ts';
import {
  type CommandOf,
  type Encounter,
  type Id,
  type MoraleType,
  SIDES,
  type Side,
  titleOf,
} from '../../../../model/index.ts';
import { chaseIn } from '../../../../rules/chase/record.ts';
import { addEffect, isImmuneTo, removeEffects } from '../../../../rules/creatures/effects.ts';
import { abilityBonus, abilityModifier, maxHpOf } from '../../../../rules/creatures/stats.ts';
import { needsSystem } from '../../../../rules/desk/options.ts';
import { npcOf, setManner } from '../../../../rules/encounters/manner.ts';
import { amountIn } from '../../../../rules/harm/damage.ts';
import { dcTerm, rollCard, rollD20 } from '../../../../rules/rolls/d20.ts';
import { type GmRules, given, type Refusal, unless } from '../../../../rules/rule.ts';
import { allNamedIn } from '../../../../rules/space/scene.ts';
import { combatantsOf } from '../../../../rules/turns/combat.ts';
import { encounterIn, isFighting, turnIn } from '../../../../rules/turns/encounter.ts';
import { isVehicle } from '../../../../rules/vehicles/crew.ts';
import { canEscape, fleeing, isInTheFight, setNerve, slipAway, surrendered } from './nerve.ts';

/** The printed DCs make cowards the bravest, so each is 20 less the printed one. */
export const MORALE_DCS: Record<MoraleType, number | undefined> = {
  cowardly: 15,
  untrained: 12,
  trained: 10,
  fanatical: 5,
  mindless: undefined,
};

const TRIGGERS = {
  'first-loss': { name: 'First ally down', modifier: 0 },
  'half-lost': { name: 'Half of them down', modifier: -2 },
  'leader-lost': { name: 'Leader down', modifier: -4 },
  'massive-damage': { name: 'Massive damage', modifier: -2 },
  outnumbered: { name: 'Outnumbered two to one', modifier: -2 },
};
type Trigger = keyof typeof TRIGGERS;

const FIRM_MARGIN = 5;

export function moraleOf(who: Combatant): MoraleType {
  const { morale: set, type, cr, armor } = npcOf(who);
  if (set) return set;
  if (type === 'robot' || (type === 'monster' && isImmuneTo(who, 'frightened'))) return 'mindless';
  if (type === 'monster' || isImmuneTo(who, 'frightened')) return 'fanatical';
  if (type === 'person' && (armor || cr >= 2)) return 'trained';
  return cr === 0 ? 'cowardly' : 'untrained';
}

export function isLeader(who: Combatant): boolean {
  const { leads, roles, tier } = npcOf(who);
  return leads ?? (roles.includes('leader') || tier === 'boss');
}

const isGmsOwn = (who: Combatant): boolean => who.sheet.is === 'npc' && !isOfParty(who);

const canBreak = (who: Combatant): boolean => isGmsOwn(who) && isInTheFight(who) && moraleOf(who) !== 'mindless';

const effect = defineFeature('effect');

/** Its `choices` are the triggers. */
export const wavering = effect('Wavering', 'A morale check is due, at the latest as its turn starts.', {
  onTurnStart({ play, self }) {
    const check = checksDueIn(play, self.now.scene).find(({ members }) => members.includes(self));
    if (check) rollMorale(play, check);
  },
});

const triggersOn = (who: Combatant): Trigger[] => (effectOn(who, wavering.id)?.choices ?? []) as Trigger[];

function hardshipsOf(company: readonly Combatant[], side: Side): Trigger[] {
  const fighters = company.filter((who) => !isVehicle(who));
  const own = fighters.filter(({ now }) => now.side === side);
  const fallen = own.filter(({ now }) => now.status !== 'up');
  const opponents = fighters.filter((who) => who.now.side !== side && isInTheFight(who));
  const holds: Partial<Record<Trigger, boolean>> = {
    'first-loss': fallen.length > 0,
    'half-lost': fallen.length * 2 >= own.length,
    'leader-lost': fallen.some((who) => isGmsOwn(who) && isLeader(who)),
    outnumbered: opponents.length >= 2 * own.filter(isInTheFight).length,
  };
  return (Object.keys(holds) as Trigger[]).filter((trigger) => holds[trigger]);
}

function hardshipsOn(who: Combatant): Trigger[] {
  const encounter = encounterIn(who.world, who.now.scene);
  return encounter ? hardshipsOf(combatantsOf(who.world, encounter), who.now.side) : [];
}

function waver(play: Play, who: Combatant, triggers: readonly Trigger[]): void {
  if (canBreak(who))
    addEffect(play, who, { feature: wavering.id, choices: [...new Set([...triggersOn(who), ...triggers])] });
}

/** One roll, for all who have the same morale and the same troubles. The first of them rolls. */
export interface MoraleCheck {
  members: [Combatant, ...Combatant[]];
  type: MoraleType;
  dc: number;
  modifiers: Sourced<ReturnType<typeof bonus>>[];
}

function checksFor(company: readonly Combatant[]): MoraleCheck[] {
  const steadiness = (who: Combatant): number => Number(isLeader(who)) * 100 + abilityModifier(who, 'wis');
  const checks = new Map<string, MoraleCheck>();
  for (const who of company.filter(canBreak).sort((a, b) => steadiness(b) - steadiness(a))) {
    const [type, troubles] = [moraleOf(who), [...triggersOn(who), ...hardshipsOn(who)]];
    const counting = Object.entries(TRIGGERS).filter(([id]) => troubles.includes(id as Trigger));
    const modifiers = counting.map(([, { name, modifier }]) => from(name, bonus(modifier)));
    const key = [who.now.side, type, ...counting.map(([id]) => id)].join();
    const shared = checks.get(key);
    if (shared) shared.members.push(who);
    else checks.set(key, { members: [who], type, dc: MORALE_DCS[type] ?? 0, modifiers });
  }
  return [...checks.values()];
}

const waveringIn = (world: World, scene: Id): Combatant[] =>
  everyoneIn(world, scene, ({ effects }) => effects.some(({ feature }) => feature === wavering.id));

export const checksDueIn = (world: World, scene: Id): MoraleCheck[] => checksFor(waveringIn(world, scene));

/** The roll would give away their morale and who leads them, so players see only what comes of it. */
function rollMorale(play: Play, { members, type, dc, modifiers }: MoraleCheck): void {
  const [roller] = members;
  const counted = modifiers.filter(({ value }) => value !== 0);
  const roll = rollD20(play, roller, 'morale', [abilityBonus(roller, 'wis'), ...counted]);
  const success = roll.total >= dc;
  const held = roll.total >= dc + FIRM_MARGIN ? 'firm' : 'shaken';
  const verdict = { text: success ? titleOf(held) : 'Broken', success };
  const title = words`${roller}${members.length > 1 ? ` and ${members.length - 1} more` : ''}: ${type} morale`;
  show(play, [roller], rollCard('check', title, roll, { against: dcTerm(dc), verdict }), null);
  for (const who of members.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
    removeEffects(play, who, wavering.id);
    setNerve(play, who, success ? held : canEscape(who) ? 'flees' : 'surrenders');
  }
}

/** A hardship calls for a check when a loss first brings it about. */
function countLosses(play: Play, before: World, encounter: Encounter): void {
  const company = combatantsOf(play, encounter);
  const earlier = company.flatMap(({ id }) => maybeCombatant(before, id) ?? []);
  const lost = earlier.filter(({ id, now }) => now.status === 'up' && combatant(play, id).now.status !== 'up');
  for (const side of SIDES) {
    if (!lost.some(({ now }) => now.side === side)) continue;
    const known = hardshipsOf(earlier, side);
    const fresh = hardshipsOf(company, side).filter((trigger) => !known.includes(trigger));
    if (fresh.length > 0) for (const who of company) if (who.now.side === side) waver(play, who, fresh);
  }
}

const PASSING = [wavering.id, fleeing.id];

export const morale: System = {
  id: 'morale',
  name: 'Morale',
  summary: 'Losses call for morale checks. NPCs who fail flee, or surrender.',
  everyone: effect('Mortal Fear', 'An NPC that loses over half its hit points at once checks morale.', {
    onDamaged({ play, self, taken }) {
      if (isFighting(self) && amountIn(taken) * 2 > maxHpOf(self)) waver(play, self, ['massive-damage']);
    },
  }),
  effects: [wavering, fleeing, surrendered],
  afterCommand(play, before) {
    for (const encounter of Object.values(play.state.encounters)) {
      const { scene } = encounter;
      countLosses(play, before, encounter);
      const last = maybeCombatant(play, turnIn(before, scene));
      const hasRun = last && last.id !== turnIn(play, scene) && isFighting(last) && has(last, fleeing.id);
      if (hasRun && last.now.status === 'up' && !chaseIn(play, scene)) slipAway(play, last);
    }
    for (const { id, scene } of creaturesOf(play))
      if (encounterIn(before, scene) && !encounterIn(play, scene))
        removeEffects(play, combatant(play, id), ({ feature }) => PASSING.includes(feature));
  },
};

type Named = Pick<CommandOf<'roll-morale'>, 'scene' | 'creatures'>;

const subjectsOf = (world: World, { scene, creatures }: Named): Combatant[] =>
  creatures ? allNamedIn(world, scene, creatures) : waveringIn(world, scene).filter(canBreak);

function cannotTest(world: World, command: Named, isFit: (who: Combatant) => boolean): Refusal {
  const subjects = subjectsOf(world, command);
  const unfit = subjects.find((who) => !isFit(who));
  return (
    needsSystem(world, morale.id) ??
    unless(subjects.length > 0, 'Nobody’s morale is in question.') ??
    (unfit &&
      `${unfit.name} has no morale to test: that takes an NPC of yours that is up, has a mind, and still fights.`)
  );
}

export const moraleRules: GmRules<'set-morale' | 'roll-morale' | 'rule-morale'> = {
  'set-morale': {
    check: (world, { target }) => needsSystem(world, morale.id) ?? void npcOf(combatant(world, target)),
    run(play, { target, morale: type, leads }) {
      const who = combatant(play, target);
      setManner(play, who, given({ morale: type, leads }));
      tell(play, words`${who} is ${moraleOf(who)}${isLeader(who) ? ', and leads its side' : ''}.`, null);
    },
  },

  'roll-morale': {
    check: (world, command) => cannotTest(world, command, canBreak),
    run(play, command) {
      for (const check of checksFor(subjectsOf(play, command))) rollMorale(play, check);
    },
  },

  'rule-morale': {
    check: (world, command) => cannotTest(world, command, (who) => isGmsOwn(who) && who.now.status === 'up'),
    run(play, command) {
      for (const who of subjectsOf(play, command)) {
        removeEffects(play, who, wavering.id);
        setNerve(play, who, command.result);
      }
    },
  },
};
