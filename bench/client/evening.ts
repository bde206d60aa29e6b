import type { Page } from '@playwright/test';
import type { Tab } from '../../server/test/support/browser.ts';
import type { Command } from '../../shared/src/game.ts';

const COMMANDS = 5000;
const [PACE, BATCH] = [40, 1000];

export interface Reading {
  commands: number;
  /** In the page's log. */
  lines: number;
  heapBytes: number;
}

/** Talk, dice, a token moved and a creature changed, by turns. */
function nthCommand(gm: Tab, count: number): Command {
  const { id: target, at } = gm.creature('Mara Voss');
  const isThere = count % 8 < 4;
  const commands: Command[] = [
    { do: 'say', text: `Line ${count}` },
    { do: 'say', text: '/roll 2d6+3' },
    { do: 'place', target, at: [at[0] + (isThere ? -1 : 1), at[1]] },
    { do: 'set-height', target, height: isThere ? 5 : 0, mode: isThere ? 'climb' : 'run' },
  ];
  return commands[count % commands.length];
}

/** The GM plays, and a player's page is read after every thousand commands, once its garbage is collected. */
export async function playEvening(gm: Tab, page: Page): Promise<Reading[]> {
  const session = await page.context().newCDPSession(page);
  const log = page.getByRole('log');
  const readings: Reading[] = [];
  let hasReconnected = false;
  page.on('websocket', () => {
    hasReconnected = true;
  });
  for (let commands = 1; commands <= COMMANDS; commands++) {
    await gm.play(nthCommand(gm, commands));
    // A page that falls far behind may lose its line, and start afresh with a short log.
    if (commands % PACE === 0) await log.getByText(`Line ${commands}`).waitFor();
    if (commands % BATCH !== 0) continue;
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    readings.push({ commands, lines: await log.locator('article').count(), heapBytes: usedSize });
    console.log(readings.at(-1));
  }
  if (hasReconnected) throw new Error('The page reconnected, which empties its log, so the readings show nothing.');
  return readings;
}
