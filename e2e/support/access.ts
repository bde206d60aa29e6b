import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** What axe rates as serious or critical. */
export async function axeFaults(page: Page): Promise<string[]> {
  // The legacy mode opens no second page, and the table has no frames to need one.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** The controls of the topmost layer that lie outside the window or under something else, even once scrolled to. */
export const strayControls = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const layer = [...document.querySelectorAll('[role=dialog], [role=menu]')].at(-1) ?? document.body;
    const controls = layer.querySelectorAll<HTMLElement>('button, a, input, select, textarea, [role=menuitem]');
    return [...controls].flatMap((control) => {
      if (!control.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
      if (control.offsetWidth <= 1 || control.closest('.visually-hidden, .skip-links')) return [];
      const scrolled: [Element, number, number][] = [];
      for (let box = control.parentElement; box; box = box.parentElement)
        scrolled.push([box, box.scrollLeft, box.scrollTop]);
      control.scrollIntoView({ block: 'center', inline: 'center' });
      const { left, top, right, bottom } = control.getBoundingClientRect();
      const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      for (const [box, x, y] of scrolled) box.scrollTo(x, y);
      const name = control.ariaLabel ?? control.textContent.slice(0, 40);
      if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) return [`${name} is outside`];
      // Those aboard a vehicle sit on its middle, and a toast goes by itself.
      const isOnTop = (control.closest('label, .chase-stage') ?? control).contains(over) || over?.closest('.toast');
      return isOnTop ? [] : [`${name} is under ${(over?.closest('.panel') ?? over)?.getAttribute('class')}`];
    });
  });
