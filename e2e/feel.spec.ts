import type { Page } from '@playwright/test';
import { openSample, Seat } from './support/seat.ts';
import { expect, test } from './support/server.ts';

/** Effects are gone in a moment, so the page notes each as it comes. */
async function watchEffects(page: Page): Promise<() => Promise<string[]>> {
  const seen = await page.evaluateHandle(() => {
    const kinds = new Set<string>();
    new MutationObserver(() => {
      for (const one of document.querySelectorAll<SVGElement>('[data-cue]')) kinds.add(one.dataset.cue ?? '');
      if (document.querySelector('.die-landing')) kinds.add('dice');
    }).observe(document.body, { childList: true, subtree: true });
    return kinds;
  });
  return () => seen.evaluate((kinds) => [...kinds].sort());
}

/** From the next page on, a line as slow as the test likes: between `hold` and `release`, the page hears nothing. */
async function slowLine(page: Page): Promise<{ hold(): void; release(): void }> {
  let held: (() => void)[] | undefined;
  await page.routeWebSocket(/socket\.io/, (line) =>
    line.connectToServer().onMessage((message) => (held ? held.push(() => line.send(message)) : line.send(message))),
  );
  return {
    hold: () => {
      held = [];
    },
    release: () => {
      for (const deliver of held ?? []) deliver();
      held = undefined;
    },
  };
}

test('the first minute, and how the table feels', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const hint = gm.page.getByRole('note');

  await test.step('four more clicks, each of them hinted, fire the first shot', async () => {
    await expect(hint).toHaveText('Click a hero to play them');
    const effects = await watchEffects(gm.page);
    await gm.clickSquare([11, 10]);
    await expect(hint).toHaveText('Take aim, then click a foe');
    await gm.press('Shoot');
    await gm.clickSquare([15, 7]);
    await gm.press('Fire', gm.preview);
    await expect(gm.log).toContainText('Mara Voss shoots Goon');
    await expect.poll(effects).toEqual(['callout', 'dice', 'shot']);
    await expect(hint).toHaveText('Drag to move, or click a square');
  });

  await test.step('a reload replays nothing, and brings no hint back', async () => {
    await gm.page.reload();
    await expect(hint).toHaveText('Send your players a link');
    await expect(gm.log).toContainText('Mara Voss shoots Goon');
    expect(await gm.page.locator('[data-cue], .die-landing').count()).toBe(0);
  });

  const ann = await Seat.open(browser, await gm.invitation());
  const line = await slowLine(ann.page);
  await ann.join('Ann');
  await ann.pick('Tobias Kerr');

  await test.step('a drag is seen as it happens, lands before the answer, and springs back if refused', async () => {
    await expect(ann.page.getByRole('note')).toHaveText('Click a foe to see your odds');
    const [home, away] = [[12.5, 13.5] as const, [12.5, 11.5] as const];
    const [token, floor] = [await ann.colourAt(home), await gm.colourAt(away)];
    await ann.hoverSquare([12, 13]);
    await ann.page.mouse.down();
    await ann.hoverSquare([12, 11]);
    await expect.poll(() => gm.colourAt(away)).not.toEqual(floor);
    line.hold();
    await gm.press('GM tools');
    await gm.page.getByRole('menuitem', { name: /^Pause/ }).click();
    await expect(gm.page.locator('.table-framed')).toBeVisible();
    await ann.page.mouse.up();
    await expect.poll(() => ann.colourAt(home)).not.toEqual(token);
    line.release();
    await expect.poll(() => ann.colourAt(home)).toEqual(token);
    await gm.press('Resume');
  });

  await test.step('the tab says who is up', async () => {
    await gm.startCombat(['Enforcer', 'Tobias Kerr']);
    await expect(gm.page).toHaveTitle(/^Your turn · /);
    await expect(ann.page).toHaveTitle(/^You are next · /);
    await gm.press('End turn');
    await expect(ann.page).toHaveTitle('Your turn · The Pier 9 job · Setpiece');
  });

  await test.step('the wheel zooms in proportion, about the pointer', async () => {
    const camera = () => gm.page.getByTestId('map').evaluate((map: HTMLElement) => ({ ...map.dataset }));
    const { x, square } = await camera();
    await gm.page.mouse.move(600, 400);
    for (const notch of [-100, -300]) await gm.page.mouse.wheel(0, notch);
    await expect.poll(async () => Number((await camera()).square) / Number(square)).toBeCloseTo(Math.exp(0.64));
    expect((600 - Number((await camera()).x)) / (600 - Number(x))).toBeCloseTo(Math.exp(0.64));
  });
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
