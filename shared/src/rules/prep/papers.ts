import { tell, words } from '../../engine/narration.ts';
import { recordOf, required, type World } from '../../engine/world.ts';
import { type Handout, type Id, listed, type Note, PLAYERS, type Point } from '../../model/index.ts';
import { type GmRules, given, type Refusal, unless } from '../rule.ts';

export const holds = (seat: Id, { to }: Pick<Handout, 'to'>): boolean => to === 'all' || to.includes(seat);

const noteNamed = ({ state }: World, id: Id): Note => required(state.notes[id], 'That note is no longer on the map.');

const handoutNamed = ({ state }: World, id: Id): Handout => required(state.handouts[id], 'There is no such handout.');

function pinnedOffTheMap(world: World, scene: Id, [x, y]: Point): Refusal {
  const { columns, rows } = recordOf(world, 'scenes', scene);
  return unless(x >= 0 && y >= 0 && x <= columns && y <= rows, 'A note has to be pinned on the map.');
}

/** The GM's notes, and handouts. */
export const paperRules: GmRules<
  'pin-note' | 'edit-note' | 'remove-note' | 'write-handout' | 'share-handout' | 'discard-handout'
> = {
  'pin-note': {
    check: (world, { scene, at }) => pinnedOffTheMap(world, scene, at),
    run(play, { scene, at, text }) {
      play.put('notes', { id: play.newId('note'), scene, at, text });
      tell(play, words`The GM pins a note.`, null);
    },
  },

  'edit-note': {
    check: (world, { note, at }) => at && pinnedOffTheMap(world, noteNamed(world, note).scene, at),
    run(play, { note, at, text }) {
      play.put('notes', { ...noteNamed(play, note), ...given({ at, text }) });
      tell(play, words`The GM ${text ? 'edits' : 'moves'} a note.`, null);
    },
  },

  'remove-note': {
    run(play, { note }) {
      play.remove('notes', noteNamed(play, note).id);
      tell(play, words`The GM deletes a note.`, null);
    },
  },

  'write-handout': {
    run(play, { handout, title, text, picture }) {
      const { id, to } = handout ? handoutNamed(play, handout) : { id: play.newId('handout'), to: [] };
      play.put('handouts', { id, to, title, ...given({ text, picture }) });
      tell(play, words`The GM ${handout ? 'edits' : 'prepares'} the handout ${title}.`, null);
    },
  },

  'share-handout': {
    check: ({ state }, { to }) =>
      unless(to === 'all' || to.every((seat) => state.seats[seat]?.role === 'player'), 'There is no such player.'),
    run(play, { handout: id, to: wanted }) {
      const handout = handoutNamed(play, id);
      const to = wanted === 'all' ? wanted : [...new Set(wanted)].sort();
      play.put('handouts', { ...handout, to });
      const names = to === 'all' ? ['everyone'] : to.map((seat) => recordOf(play, 'seats', seat).name);
      const holders = names.length > 0 ? `is now with ${listed(names)}` : 'is taken back';
      tell(play, words`The handout ${handout.title} ${holders}.`, null);

      const players = Object.values(play.state.seats).filter(({ role }) => role === 'player');
      const receivers = players.map((seat) => seat.id).filter((seat) => holds(seat, { to }) && !holds(seat, handout));
      if (receivers.length === 0) return;
      play.events.push({
        action: play.action,
        to: to === 'all' && receivers.length === players.length ? [PLAYERS] : receivers.sort(),
        card: { is: 'line', text: [`The GM gives you a handout: ${handout.title}.`] },
      });
    },
  },

  'discard-handout': {
    run(play, { handout }) {
      tell(play, words`The GM discards the handout ${handoutNamed(play, handout).title}.`, null);
      play.remove('handouts', handout);
    },
  },
};
