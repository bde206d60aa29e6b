import { featuresHaving, has, knacksOf } from '../engine/features/hooks.ts';
import { type Combatant, systemsOn } from '../engine/world.ts';
import type { CreatureCommand, Id, State } from '../model/index.ts';
import { attackCost, GRENADE, SUPPRESS } from '../rules/attacks/routines.ts';
import { isRunning } from '../rules/chase/record.ts';
import { costOf } from '../rules/commands.ts';
import { weaponsOf } from '../rules/gear/gear.ts';
import { movementLeft } from '../rules/movement/budget.ts';
import { spaceOf } from '../rules/space/scene.ts';
import { cannot } from '../rules/turns/economy.ts';
import { isTurnOf } from '../rules/turns/encounter.ts';
import { drivenBy } from '../rules/vehicles/crew.ts';
import { suppressionChoices, throwChoices } from './choices/areas.ts';
import { attackChoices, withBestOptions } from './choices/attacks.ts';
import { firstAid, selfCare } from './choices/care.ts';
import { chaseChoices, drivingChoices, HARM_IN_CHASE } from './choices/chases.ts';
import { featureChoices, usableNow } from './choices/features.ts';
import { refusalTo } from './legality.ts';
import { runAway } from './moving/flight.ts';
import { closeIn, isBrawlerAgainst, takePosition } from './moving/manoeuvres.ts';
import { TO_THE_DOOR } from './moving/paths.ts';
import { type Choice, type Deed, opponentsLeft, type Reading, readFight, type Wishes } from './reading.ts';
import type { Tactician } from './tactician.ts';
import { armsOf, feetFrom, Vantage } from './vantage.ts';

/** No turn of any stat block comes near this many commands. */
const MOST_DEEDS = 16;
const MOST_DOORS = 4;

/** Of the best choices, how many it puts to the rules before it gives up. */
const MOST_TRIES = 10;

const isLegal = (who: Combatant, command: CreatureCommand): boolean => !refusalTo(who, command);

const byWorth = (a: Choice, b: Choice): number => b.worth - a.worth;

const bestOf = (who: Combatant, choices: readonly Choice[]): Choice | undefined =>
  choices
    .filter(({ worth }) => worth > 0)
    .sort(byWorth)
    .slice(0, MOST_TRIES)
    .find(({ command, isSound }) => (isSound?.() ?? true) && isLegal(who, command));

/** One creature's turn, a command at a time. Each is chosen after the last has been played, so it allows for the dice. */
class Turn {
  private readonly noticed = new Set<Id>();
  private readonly used = new Set<Id>();
  private latest?: { state: State; reading: Reading };

  constructor(
    private readonly tactician: Tactician,
    private readonly who: Combatant,
    private readonly wishes: Wishes,
  ) {}

  private read(): Reading {
    const { state } = this.who.world;
    if (this.latest?.state !== state)
      this.latest = { state, reading: readFight(this.tactician, this.who, this.wishes, this.noticed) };
    return this.latest.reading;
  }

  private get isOver(): boolean {
    return !isTurnOf(this.who) || this.who.now.status !== 'up';
  }

  private *attempt(
    verb: 'stand' | 'dash' | 'disengage' | 'dodge' | 'hide' | 'search' | 'get-out',
  ): Generator<Deed, boolean> {
    const command = { do: verb, by: this.who.id };
    if (this.isOver || !isLegal(this.who, command)) return false;
    yield { command };
    return true;
  }

  private choices(reading: Reading): Choice[] {
    const { who, wishes } = this;
    const arms = armsOf(who);
    const weight = isRunning(who) ? HARM_IN_CHASE : 1;
    const attacks = attackChoices(reading, arms).sort(byWorth);
    const [shot] = who.now.spent.action ? new Vantage(reading, arms).shotsFrom(spaceOf(who)) : [];
    const aimedAt = attacks[0] && 'target' in attacks[0].command ? attacks[0].command.target : shot?.foe.who.id;
    const reference = (reading.targets.find((foe) => foe.who.id === aimedAt) ?? reading.targets[0])?.who;
    const toBeat = wishes.plan === 'suppress' ? 0 : (attacks[0]?.worth ?? 0);
    const harmful = [...attacks, ...throwChoices(reading), ...suppressionChoices(reading, arms, toBeat)];
    const plain = [
      ...[...harmful, ...selfCare(reading)].map((choice) =>
        weight === 1 ? choice : { ...choice, worth: choice.worth * weight },
      ),
      ...(weight === 1 ? firstAid(reading) : [...drivingChoices(reading), ...chaseChoices(reading)]),
    ].sort(byWorth);
    // An edge on its next attack is wasted if the action goes to a grenade or a Second Wind.
    const intent =
      wishes.plan && wishes.plan !== 'stay' && wishes.plan !== 'feature'
        ? wishes.plan
        : plain.find(({ plan }) => plan)?.plan;
    const hasShot = !!aimedAt && (who.now.spent.action || intent === 'attack');
    return reference ? [...plain, ...featureChoices(reading, reference, hasShot, this.used)] : plain;
  }

  /** Once the action is spent: a quick look that saves weighing everything up again, in most turns. */
  private hasMoreToDo(): boolean {
    const { who } = this;
    const isFree = (attack: Id): boolean => attackCost(who, attack) !== 'action';
    return (
      !!who.now.spent.light ||
      !!drivenBy(who) ||
      usableNow(who).length > 0 ||
      featuresHaving(who, 'grantsAttack').length > 0 ||
      weaponsOf(who).some(({ gear, item }) => isFree(gear.id) || (gear.rounds ?? 0) <= (item.rounds ?? -1) / 4) ||
      [GRENADE, SUPPRESS].some(isFree)
    );
  }

  /** Whatever helps and leaves its action free comes first. The action then goes to the best, or to what the GM asked for. */
  private choose(): Choice | undefined {
    const { who, wishes } = this;
    if (who.now.spent.action && !this.hasMoreToDo()) return undefined;
    const all = this.choices(this.read());
    const isQuick = ({ plan, command }: Choice): boolean =>
      (plan === 'feature' || command.do === 'reload') && costOf(who, command) !== 'action';
    const early = all.filter((choice) => isQuick(choice) && (choice.plan || choice.worth >= 1));
    const isBound = wishes.plan && wishes.plan !== 'stay' && !who.now.spent.action;
    const wished = isBound ? all.filter(({ plan }) => plan === wishes.plan) : [];
    const isOnly = isBound && (wishes.plan === 'advance' || wishes.plan === 'defend');
    return bestOf(who, early) ?? bestOf(who, wished) ?? (isOnly ? undefined : bestOf(who, all));
  }

  private *act(): Generator<Deed> {
    for (let deeds = 0; deeds < MOST_DEEDS && !this.isOver; deeds++) {
      const command = this.choose()?.command;
      if (!command) return;
      if (command.do === 'use' && !this.who.world.content.features.get(command.feature)?.use?.asAttack)
        this.used.add(command.feature);
      yield {
        command: command.do === 'attack' || command.do === 'off-hand' ? withBestOptions(this.who, command) : command,
      };
    }
  }

  /** Goes where it can do the most, or else toward the fight. A door on the way takes a stop to open. */
  private *move(): Generator<Deed> {
    const { who, wishes } = this;
    for (let legs = 0; legs < MOST_DOORS * 2 && !this.isOver; legs++) {
      const [reading, arms] = [this.read(), armsOf(who)];
      const care = selfCare(reading).filter(({ worth }) => worth >= 1);
      const anywhere = Math.max(0, ...care.map(({ worth }) => worth));
      const position = wishes.plan === 'advance' ? undefined : takePosition(reading, arms, anywhere);
      const prefersMelee = !reading.terrain && reading.targets.some(isBrawlerAgainst);
      const deed = position?.isUseful && !prefersMelee ? position.deed : closeIn(reading, arms);
      if (!deed) return;
      yield deed;
      const isAtDoor = deed.command.do === 'use-door' || deed.purpose === TO_THE_DOOR;
      if (!isAtDoor) return;
    }
  }

  /** Moving ends a field of fire, so one who is suppressing stays put. */
  private *takeCover(): Generator<Deed> {
    const { who } = this;
    const isFiring = Object.values(who.world.state.areas).some((area) => 'shooter' in area && area.shooter === who.id);
    if (this.isOver || isFiring || cannot(who, 'move')) return;
    const reading = this.read();
    const isBrawling = reading.foes.some(isBrawlerAgainst) && this.wishes.plan !== 'defend';
    const deed = reading.foes.length > 0 && !isBrawling && takePosition(reading).deed;
    if (deed) yield deed;
  }

  private *reloadInPassing(): Generator<Deed> {
    const { who } = this;
    const quick = selfCare(this.read()).filter(
      ({ command, worth }) => command.do === 'reload' && worth >= 1 && costOf(who, command) === 'bonus',
    );
    const choice = bestOf(who, quick);
    if (choice) yield choice;
  }

  private *followSystems(): Generator<Deed> {
    const { who } = this;
    for (let deeds = 0; deeds < MOST_DEEDS && !this.isOver; deeds++) {
      const offers = systemsOn(who.world).flatMap((system) => system.suggest?.(who) ?? []);
      const deed = offers.find(({ command }) => isLegal(who, command));
      if (!deed) return;
      yield deed;
    }
  }

  private *fight(): Generator<Deed> {
    const { who, wishes, tactician } = this;
    const mayMove = wishes.plan !== 'stay' && wishes.plan !== 'defend';
    yield* this.reloadInPassing();
    if (mayMove) yield* this.followSystems();
    if (mayMove) yield* this.move();
    yield* this.act();
    if (this.isOver) return;
    if (!who.now.spent.action && mayMove) {
      const hasQuarry = this.noticed.size > 0 || (tactician.seeks && opponentsLeft(who).length > 0);
      if (hasQuarry && who.now.aboard && (yield* this.attempt('get-out'))) yield* this.move();
      const isOutOfBreath = who.now.spent.feet > 0 && movementLeft(who) < 10;
      if (hasQuarry && isOutOfBreath && (yield* this.attempt('dash'))) {
        yield* this.move();
        yield* this.act();
        return;
      }
    }
    if (wishes.plan === 'defend' || (mayMove && who.now.spent.action)) yield* this.takeCover();
    if (who.now.spent.action || who.now.hidden) return;
    const isSly = this.read().temper.stealth > 1;
    if (isSly && (yield* this.attempt('hide'))) return;
    yield* this.attempt(this.noticed.size > 0 ? 'dodge' : 'search');
  }

  private *flee(): Generator<Deed> {
    const reading = this.read();
    const isEngaged = reading.foes.some((foe) => feetFrom(reading, spaceOf(this.who), foe) <= 5);
    if (this.who.now.aboard) yield* this.attempt('get-out');
    if (!(isEngaged && (yield* this.attempt('disengage')))) yield* this.attempt('dash');
    for (let legs = 0; legs < MOST_DOORS * 2 && !this.isOver; legs++) {
      const deed = runAway(this.read());
      if (!deed) return;
      yield deed;
    }
  }

  *play(): Generator<Deed> {
    const { who } = this;
    const quits = knacksOf(who, 'quits');
    if (this.isOver || quits.includes('yielding')) return;
    if (has(who, 'prone')) yield* this.attempt('stand');
    if (!isRunning(who)) return yield* quits.length > 0 ? this.flee() : this.fight();
    yield* this.act();
    if (!who.now.spent.action) yield* this.attempt('dodge');
  }
}

/** `who` has to belong to a world that plays each deed before the next is asked for. Ending the turn is left to it. */
export const turnOf = (tactician: Tactician, who: Combatant, wishes: Wishes = {}): Generator<Deed> =>
  new Turn(tactician, who, wishes).play();
