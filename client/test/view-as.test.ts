import { changesBetween, EMPTY_STATE, execute, GM_SEAT, seatPlayer, viewFor } from '@setpiece/shared';
import { sampleCampaign } from '@setpiece/shared/sample';
import { beforeEach, expect, test } from 'vitest';
import { send } from '../src/connection/socket.ts';
import { lookThrough, takeSnapshot, takeUpdate, useTable } from '../src/connection/store.ts';
import { viewAs } from '../src/connection/view-as.ts';

let state = EMPTY_STATE;

function play(command) {
  const before = viewFor(state, GM_SEAT);
  state = execute(state, { id: command.do, seat: GM_SEAT, command }, { dice: () => 1 }).state;
  takeUpdate({ changes: changesBetween(before, viewFor(state, GM_SEAT)), log: [], undone: [] });
}

beforeEach(() => {
  let count = 0;
  state = seatPlayer(
    sampleCampaign(() => `npc-${count++}`),
    'ann',
    'Ann',
  ).state;
  takeSnapshot({ seat: GM_SEAT, view: viewFor(state, GM_SEAT), log: { entries: [], hasEarlier: false }, present: [] });
  viewAs('ann');
});

const expectViewOf = (seat) => {
  expect(useTable.getState().seat).toBe(seat);
  expect(useTable.getState().view).toEqual(viewFor(state, seat));
};

test('viewing as a player follows the game, sends nothing, and loses none of the GM’s updates', async () => {
  play({ do: 'set-hp', target: 'npc-0', hp: 3 });
  expectViewOf('ann');
  expect(await send({ do: 'pause', paused: true })).toBe(false);
  lookThrough();
  expectViewOf(GM_SEAT);
});

test.each([
  { do: 'remove-seat', seat: 'ann' },
  { do: 'new-scene', name: 'Roof' },
])('it ends when that player can no longer be followed: $do', (command) => {
  play(command);
  expectViewOf(GM_SEAT);
});
