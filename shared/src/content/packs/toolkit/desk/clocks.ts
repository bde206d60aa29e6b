import { tell, words } from '../../../../engine/narration.ts';
import type { System } from '../../../../engine/packs.ts';
import type { Play } from '../../../../engine/play.ts';
import { combatant, required, type World } from '../../../../engine/world.ts';
import { type Id, MOST_CLOCKS, type RollRequest, type Tracker } from '../../../../model/index.ts';
import { needsSystem } from '../../../../rules/desk/options.ts';
import { leadOfHeroes, passedAsGroup } from '../../../../rules/gm/requests.ts';
import { type GmRules, type Refusal, unless } from '../../../../rules/rule.ts';

export const clocksOf = ({ state }: World): Tracker[] =>
  Object.values(state.trackers).sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name, 'en'));

export const isDecided = ({ filled, rival, segments }: Tracker): boolean => [filled, rival?.filled].includes(segments);

const clockNamed = ({ state }: World, id: Id): Tracker =>
  required(state.trackers[id], 'That clock is not on the table.');

function say(play: Play, { shown }: Tracker, text: string): void {
  const line = words`${text}`;
  tell(play, line, shown ? line : null);
}

/** "[●●●○○○] Alarm Raised (3/6)". */
const describe = ({ segments }: Tracker, { name, filled }: Pick<Tracker, 'name' | 'filled'>): string =>
  `[${'●'.repeat(filled)}${'○'.repeat(segments - filled)}] ${name} (${filled}/${segments})`;

const describeWhole = (clock: Tracker): string =>
  [clock, clock.rival ?? []]
    .flat()
    .map((dial) => describe(clock, dial))
    .join(' against ');

const ENDINGS = { progress: 'The goal is reached.', danger: 'The threat comes to pass.', racing: 'It wins the race.' };

function tick(play: Play, id: Id, ticks: number, isRival = false): void {
  const clock = clockNamed(play, id);
  const dial = (isRival && clock.rival) || clock;
  const filled = Math.max(0, Math.min(clock.segments, dial.filled + ticks));
  if (filled === dial.filled) return;
  play.update('trackers', id, (it) => Object.assign((isRival && it.rival) || it, { filled }));
  const ending = filled === clock.segments && !isDecided(clock) ? ` ${ENDINGS[clock.kind]}` : '';
  say(play, clock, `${describe(clock, { ...dial, filled })}${ending}`);
}

/** A success fills progress, a failure fills danger, and a race takes both. */
function tickByResult(play: Play, { clock: id = '' }: RollRequest, success: boolean): void {
  const clock = play.state.trackers[id];
  if (!clock || isDecided(clock)) return;
  if (clock.kind === 'racing') tick(play, id, 1, !success);
  else if (success === (clock.kind === 'progress')) tick(play, id, 1);
}

export const clockSystem: System = {
  id: 'clocks',
  name: 'Clocks',
  summary: 'Progress, danger and racing clocks on the table, ticked by a click or by the rolls that you ask for.',
  sequel: (play, request) => ({
    onRoll(who, { success }) {
      if (!request.group && who.now.side === 'heroes') tickByResult(play, request, success);
    },
    onClose(closed) {
      const hasHeroes = closed.asked.some(({ creature }) => combatant(play, creature).now.side === 'heroes');
      if (closed.group === 'challenge' && hasHeroes) tickByResult(play, closed, passedAsGroup(closed));
      const lead = closed.group === 'contest' ? leadOfHeroes(play, closed) : 0;
      if (lead) tickByResult(play, closed, lead > 0);
    },
  }),
};

const isGone = (world: World, { clock }: { clock: Id }): Refusal =>
  needsSystem(world, clockSystem.id) ?? void clockNamed(world, clock);

export const trackerRules: GmRules<'add-clock' | 'tick-clock' | 'show-clock' | 'remove-clock'> = {
  'add-clock': {
    check: (world, { kind, rival }) =>
      needsSystem(world, clockSystem.id) ??
      unless(clocksOf(world).length < MOST_CLOCKS, `The table holds ${MOST_CLOCKS} clocks. Remove one first.`) ??
      unless(kind !== 'racing' || rival, 'Name the other side of the race.') ??
      unless(kind === 'racing' || !rival, 'Only a race has two sides.'),
    run(play, { name, kind, segments, rival, shown = false }) {
      const rank = (clocksOf(play).at(-1)?.rank ?? 0) + 1;
      const clock: Tracker = { id: play.newId('clock'), name, kind, segments, rank, filled: 0, shown };
      if (rival) clock.rival = { name: rival, filled: 0 };
      play.put('trackers', clock);
      say(play, clock, `A clock starts: ${describeWhole(clock)}`);
    },
  },

  'tick-clock': {
    check(world, command) {
      const clock = clockNamed(world, command.clock);
      const { filled } = required(command.rival ? clock.rival : clock, 'Only a race has two sides.');
      return (
        isGone(world, command) ??
        unless(command.ticks !== 0, 'Tick it by one segment or more.') ??
        unless(command.ticks < 0 || filled < clock.segments, 'It is full.') ??
        unless(command.ticks > 0 || filled > 0, 'It is empty.')
      );
    },
    run: (play, { clock, ticks, rival }) => tick(play, clock, ticks, rival),
  },

  'show-clock': {
    check: isGone,
    run(play, { clock: id, shown }) {
      const clock = { ...clockNamed(play, id), shown };
      play.put('trackers', clock);
      say(play, clock, shown ? `The GM shows a clock: ${describeWhole(clock)}` : `The GM hides ${clock.name}.`);
    },
  },

  'remove-clock': {
    check: isGone,
    run(play, { clock: id }) {
      const clock = clockNamed(play, id);
      play.remove('trackers', id);
      say(play, clock, `The GM removes the clock ${clock.name}.`);
    },
  },
};
