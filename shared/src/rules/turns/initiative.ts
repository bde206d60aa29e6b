import { hasKnack, knacksOf, trigger } from '../../engine/features/hooks.ts';
import { totalOf } from '../../engine/modifiers.ts';
import { announce, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, isHero, isOfParty, recordOf, required, type World } from '../../engine/world.ts';
import {
  type CommandOf,
  type Encounter,
  type Id,
  NOTHING_SPENT,
  type Slot,
  signed,
  titleOf,
} from '../../model/index.ts';
import { enlist } from '../chase/rounds.ts';
import { heroOf, isCompanion } from '../companions/bond.ts';
import { addEffect, isImmuneTo, removeEffects } from '../creatures/effects.ts';
import { abilityModifier } from '../creatures/stats.ts';
import { checkModifiers, passiveCheck, rollCheck, skillCheck } from '../rolls/checks.ts';
import { rollD20 } from '../rolls/d20.ts';
import { type CreatureRules, type GmRules, type Refusal, unless } from '../rule.ts';
import { livingIn, namedIn, riderOf } from '../space/scene.ts';
import { advance, combatantsOf, fightIn, leaveCombat } from './combat.ts';
import { encounterId, encounterIn, encounterOf, isSameSlot } from './encounter.ts';

function rollInitiative(play: Play, who: Combatant): number {
  const check = { ability: 'dex', purpose: 'initiative' } as const;
  const roll = rollD20(play, who, 'initiative', checkModifiers(who, check), { kind: 'check', check });
  const dice = roll.faces.length > 1 ? `${roll.faces.join(' and ')}, keeps ${roll.kept}` : roll.kept;
  tell(
    play,
    words`${who} rolls ${roll.total} for initiative (d20 ${dice}, ${signed(totalOf(roll.terms))}). ${roll.notes.join(' ')}`,
  );
  return roll.total;
}

/** Ties go to the higher Dexterity modifier, then to heroes. */
function goesBefore(world: World, slot: Slot, other: Slot): boolean {
  const [a, b] = [combatant(world, slot.creature), combatant(world, other.creature)];
  const heroism = (who: Combatant): number => Number(who.now.side === 'heroes') * 2 + Number(isHero(who));
  return (
    (slot.initiative - other.initiative ||
      abilityModifier(a, 'dex') - abilityModifier(b, 'dex') ||
      heroism(a) - heroism(b)) > 0
  );
}

/** Inserting, in place of sorting, keeps the order that the GM has given the others. */
function withSlot(world: World, order: readonly Slot[], slot: Slot): Slot[] {
  const others = order.filter((other) => !isSameSlot(other, slot));
  const place = others.findIndex((other) => goesBefore(world, slot, other));
  return others.toSpliced(place < 0 ? others.length : place, 0, slot);
}

const fightOf = (who: Combatant): Encounter => required(encounterOf(who), `${who.name} is not in the fight.`);

/** Its slots, or the one of them that a command names. */
function slotsOf(who: Combatant, nth?: number): [Slot, ...Slot[]] {
  const [first, ...rest] = fightOf(who).order.filter(
    (slot) => slot.creature === who.id && (!nth || nth === (slot.nth ?? 1)),
  );
  return [required(first, `${who.name} has no ${nth ? 'such place in the order' : 'initiative'}.`), ...rest];
}

const nearest = (slots: [Slot, ...Slot[]], distance: (slot: Slot) => number): Slot =>
  slots.reduce((best, slot) => (Math.abs(distance(slot)) < Math.abs(distance(best)) ? slot : best));

const hasNoSlot = (world: World, { target, nth }: CommandOf<'set-initiative' | 'reorder'>): Refusal =>
  void slotsOf(combatant(world, target), nth);

function setInitiative(play: Play, who: Combatant, initiative: number, nth?: number): void {
  const encounter = fightOf(who);
  const slot = nearest(slotsOf(who, nth), (own) => own.initiative - initiative);
  play.put('encounters', { ...encounter, order: withSlot(play, encounter.order, { ...slot, initiative }) });
  tell(play, words`${who}’s initiative is now ${initiative}.`);
}

/** One for each turn that it takes in a round. `shared` stands in for the first roll. */
function rollSlots(play: Play, who: Combatant, shared?: number): Slot[] {
  const length = hasKnack(who, 'slotless') || isCompanion(who) ? 0 : Math.max(1, ...knacksOf(who, 'turnsPerRound'));
  return Array.from({ length }, (_, index) =>
    index === 0
      ? { creature: who.id, initiative: shared ?? rollInitiative(play, who) }
      : { creature: who.id, nth: index + 1, initiative: rollInitiative(play, who) },
  );
}

function withFighter<T extends Encounter>(encounter: T, who: Combatant, slots: readonly Slot[]): T {
  if (slots.length === 0) return { ...encounter, slotless: [...(encounter.slotless ?? []), who.id] };
  return { ...encounter, order: slots.reduce((order, slot) => withSlot(who.world, order, slot), encounter.order) };
}

/** Gives its initiative, which it rolls unless it shares another's. */
export function joinCombat(play: Play, who: Combatant, shared?: number): number | undefined {
  const slots = rollSlots(play, who, shared);
  const encounter = withFighter(fightIn(play, who.now.scene), who, slots);
  const latest = encounter.phase === 'fighting' ? encounter.taken.at(-1) : undefined;
  const passed = encounter.order.slice(0, encounter.order.findIndex((slot) => isSameSlot(slot, latest)) + 1);
  const hasMissedRound = encounter.phase === 'fighting' && passed.some(({ creature }) => creature === who.id);
  play.put('encounters', { ...encounter, ...(hasMissedRound && { waiting: [...encounter.waiting, who.id] }) });
  enlist(play, who);
  trigger(play, who, 'onCombatStart', {});
  return slots[0]?.initiative;
}

/** A companion whose hero is dead or out of the fight takes turns of its own from then on. */
export function freeCompanions(play: Play, scene: Id): void {
  for (const who of combatantsOf(play, fightIn(play, scene))) {
    const [encounter, hero] = [fightIn(play, scene), heroOf(who)];
    const heros = encounter.order.find(({ creature }) => creature === hero?.id);
    if (!hero || !encounter.slotless?.includes(who.id) || (heros && hero.now.status !== 'dead')) continue;
    const slot = { creature: who.id, initiative: heros?.initiative ?? rollInitiative(play, who) };
    const rest = { ...encounter, slotless: encounter.slotless.filter((id) => id !== who.id) };
    const hasGone =
      rest.phase === 'fighting' &&
      rest.taken.some(({ creature, round }) => creature === hero.id && round === rest.round);
    play.put('encounters', withFighter(hasGone ? { ...rest, waiting: [...rest.waiting, who.id] } : rest, who, [slot]));
  }
}

const leaderOf = (world: World, { scene, ambush }: CommandOf<'start-combat'>): Combatant | undefined =>
  ambush && 'leader' in ambush ? namedIn(world, scene, ambush.leader) : undefined;

/** Those of the other side whose passive check falls short of the ambush. */
function caughtUnaware(play: Play, fighters: readonly Combatant[], command: CommandOf<'start-combat'>): Combatant[] {
  const { ambush } = command;
  if (!ambush) return [];
  const [ruse, wits] = ambush.feigned ? (['deception', 'insight'] as const) : (['stealth', 'perception'] as const);
  const leader = leaderOf(play, command);
  const led =
    leader &&
    rollCheck(
      play,
      leader,
      skillCheck(ruse, 'ambush'),
      undefined,
      words`${leader} leads the ambush (${titleOf(ruse)})`,
    );
  const dc = 'dc' in ambush ? ambush.dc : (led?.total ?? 0);
  const victims = fighters.filter(({ now }) => now.side !== (leader?.now.side ?? 'foes'));
  const passiveOf = (who: Combatant): number =>
    passiveCheck(who, wits, { subjects: fighters.filter((other) => !victims.includes(other)) });
  const passives = victims.map((who) => `${who.name} ${passiveOf(who)}`);
  tell(play, words`Passive ${titleOf(wits)} against ${dc}: ${passives.join(', ')}.`, null);
  return victims.filter((who) => passiveOf(who) < dc);
}

function surprise(play: Play, who: Combatant): void {
  if (isImmuneTo(who, 'surprised')) {
    tell(play, words`${who} cannot be surprised.`, isOfParty(who) ? undefined : null);
    return;
  }
  addEffect(play, who, { feature: 'surprised' });
  tell(play, words`${who} is surprised.`);
}

const fightersIn = (world: World, { scene, creatures }: CommandOf<'start-combat'>): Combatant[] =>
  livingIn(world, recordOf(world, 'scenes', scene).id).filter(
    (who) => !creatures || [who, riderOf(who), heroOf(who)].some((one) => one && creatures.includes(one.id)),
  );

export const initiativeRules: GmRules<
  'start-combat' | 'join-combat' | 'leave-combat' | 'set-initiative' | 'reorder' | 'set-surprised'
> = {
  'start-combat': {
    check: (world, command) =>
      unless(!encounterIn(world, command.scene), 'A fight is already under way here.') ??
      unless(fightersIn(world, command).length > 0, 'There is nobody to fight. Add heroes and NPCs first.') ??
      void leaderOf(world, command),
    run(play, command) {
      const { scene, surprised = [], grouped, review } = command;
      const fighters = fightersIn(play, command);
      announce(play, words`Combat starts`);
      const unaware = caughtUnaware(play, fighters, command);
      for (const who of fighters) if (surprised.includes(who.id) || unaware.includes(who)) surprise(play, who);
      const rolls = new Map<Id, number | undefined>();
      let encounter: Encounter = { id: encounterId(scene), scene, phase: 'initiative', order: [] };
      for (const who of fighters) {
        // An unseen NPC rolls alone, or the players would see a roll that nobody they know of made.
        const group =
          grouped && who.sheet.is === 'npc' && play.knows(who) ? `${who.now.side}:${who.sheet.npc}` : who.id;
        const slots = rollSlots(play, who, rolls.get(group));
        rolls.set(group, slots[0]?.initiative);
        encounter = withFighter(encounter, who, slots);
        play.change(who, (it) => Object.assign(it, { spent: NOTHING_SPENT }));
      }
      play.put('encounters', encounter);
      for (const who of fighters) trigger(play, who, 'onCombatStart', {});
      if (!review) advance(play, scene);
    },
  },

  'join-combat': {
    check(world, { target }) {
      const who = combatant(world, target);
      fightIn(world, who.now.scene);
      return unless(!encounterOf(who), 'They are already in the fight.');
    },
    run: (play, { target }) => void joinCombat(play, combatant(play, target)),
  },

  'leave-combat': {
    check: (world, { target }) => void fightOf(combatant(world, target)),
    run(play, { target }) {
      const who = combatant(play, target);
      tell(play, words`${who} leaves the fight.`);
      leaveCombat(play, who);
    },
  },

  'set-initiative': {
    check: hasNoSlot,
    run: (play, { target, initiative, nth }) => setInitiative(play, combatant(play, target), initiative, nth),
  },

  reorder: {
    check: hasNoSlot,
    run(play, { target, place, nth }) {
      const who = combatant(play, target);
      const encounter = fightOf(who);
      const own = nearest(slotsOf(who, nth), (slot) => encounter.order.indexOf(slot) - place);
      const others = encounter.order.filter((slot) => slot !== own);
      // Its number moves just far enough to agree with its place.
      const [above, below] = [
        others.slice(0, place).at(-1)?.initiative ?? Infinity,
        others[place]?.initiative ?? -Infinity,
      ];
      const initiative = Math.min(above, Math.max(below, own.initiative));
      play.put('encounters', { ...encounter, order: others.toSpliced(place, 0, { ...own, initiative }) });
      tell(play, words`The GM moves ${who} in the order.`, null);
    },
  },

  'set-surprised': {
    check(world, { target }) {
      const encounter = fightOf(combatant(world, target));
      return unless(
        encounter.phase === 'initiative' || encounter.round === 1,
        'Surprise lasts only for the first round.',
      );
    },
    run(play, { target, surprised }) {
      const who = combatant(play, target);
      if (surprised) surprise(play, who);
      else {
        removeEffects(play, who, 'surprised');
        tell(play, words`${who} is not surprised.`);
      }
    },
  },
};

export const delayRules: CreatureRules<'lower-initiative'> = {
  'lower-initiative': {
    check(who, { to }) {
      const { phase } = fightOf(who);
      const [{ initiative: rolled }] = slotsOf(who);
      return (
        unless(phase === 'initiative', 'Initiative can be lowered only before the first turn.') ??
        unless(to < rolled, `Choose a number below ${rolled}.`)
      );
    },
    run: (play, who, { to }) => setInitiative(play, who, to),
  },
};
