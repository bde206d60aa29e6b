import type { Page } from '@playwright/test';

/** Of gzipped script, before a player's table shows. */
export const MOST_FIRST_BYTES = 400_000;

export interface Weight {
  /** Bytes of script as they came over the wire, asked for before the map, the tokens and the log showed. */
  toShow: number;
  /** The same, until a hero can be played and nothing more is fetched. */
  toPlay: number;
  /** Styles, fonts and pictures too. */
  everything: number;
}

/** Opens a player's personal link in a page with nothing cached. */
export async function weigh(page: Page, link: string): Promise<Weight> {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.map-stage')) return;
      performance.mark('shown');
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(link);
  await page.getByRole('region', { name: 'Actions', exact: true }).waitFor();
  const fetched = (): Promise<number> => page.evaluate(() => performance.getEntriesByType('resource').length);
  let before: number;
  do {
    before = await fetched();
    await page.waitForTimeout(500);
  } while ((await fetched()) > before);

  const { shown, files } = await page.evaluate(() => ({
    shown: performance.getEntriesByName('shown')[0]?.startTime ?? Number.POSITIVE_INFINITY,
    files: performance.getEntriesByType('resource').map((entry): PerformanceResourceTiming => entry.toJSON()),
  }));
  const bytesOf = (some: typeof files): number => some.reduce((sum, file) => sum + file.encodedBodySize, 0);
  const scripts = files.filter(({ name }) => name.endsWith('.js'));
  return {
    toShow: bytesOf(scripts.filter(({ startTime }) => startTime < shown)),
    toPlay: bytesOf(scripts),
    everything: bytesOf(files),
  };
}
