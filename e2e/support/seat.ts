import type { Browser, Locator, Page } from '@playwright/test';
import { expect } from '@playwright/test';

type Place = readonly [number, number];

export const PHONE = { width: 390, height: 844 };

/** The colour of unexplored ground. */
export const INK = [9, 13, 18, 255] as const;

/** One person's browser, driven as they would drive it. */
export class Seat {
  /** Everything that the server has sent it, over HTTP and sockets. */
  readonly heard: string[] = [];
  readonly errors: string[] = [];

  private constructor(readonly page: Page) {
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => this.heard.push(String(payload))));
    page.on('response', async (response) => {
      if (/text|json|javascript/.test(response.headers()['content-type'] ?? ''))
        this.heard.push(await response.text().catch(() => ''));
    });
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
  }

  static async open(browser: Browser, link: string, viewport = { width: 1440, height: 900 }): Promise<Seat> {
    const hasTouch = viewport.width < 600;
    const seat = new Seat(await (await browser.newContext({ viewport, hasTouch, reducedMotion: 'reduce' })).newPage());
    await seat.page.goto(link);
    return seat;
  }

  /** Whether anything that it was sent holds this. */
  wasSent(mark: string | RegExp): boolean {
    return this.heard.some((message) => (typeof mark === 'string' ? message.includes(mark) : mark.test(message)));
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  press(name: string | RegExp, within?: Locator): Promise<void> {
    return this.button(name, within).click();
  }

  region(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  get bar(): Locator {
    return this.region('Actions');
  }

  get preview(): Locator {
    return this.region('Preview');
  }

  get log(): Locator {
    return this.page.getByRole('log');
  }

  get turn(): Locator {
    return this.region('Initiative').locator('[aria-current] button');
  }

  async fill(label: string, value: string | number): Promise<void> {
    const field = this.page.getByLabel(label, { exact: true }).and(this.page.locator('input, textarea'));
    await field.fill(String(value));
    await field.press('Enter');
  }

  async say(text: string): Promise<void> {
    // A dialog that is still open would take the keys. A click waits for it to go.
    await this.page.getByRole('textbox', { name: 'Say something, or /roll' }).click();
    await this.fill('Say something, or /roll', text);
  }

  /** Chooses from the action bar's More menu, through its submenus. */
  async more(...items: (string | RegExp)[]): Promise<void> {
    await this.press('More');
    for (const name of items) await this.page.getByRole('menuitem', { name }).last().click();
  }

  private async screen([x, y]: Place): Promise<[number, number]> {
    const camera = await this.page.getByTestId('map').evaluate((map: HTMLElement) => ({ ...map.dataset }));
    return [Number(camera.x) + x * Number(camera.square), Number(camera.y) + y * Number(camera.square)];
  }

  /** The red, green and blue that the map shows at a point. */
  async colourAt(point: Place): Promise<number[]> {
    const canvas = this.page.getByTestId('map').locator('canvas');
    const read = (map: HTMLCanvasElement, [x, y]: Place): number[] => [
      ...(map.getContext('2d')?.getImageData(x, y, 1, 1).data ?? []),
    ];
    return canvas.evaluate(read, await this.screen(point));
  }

  /** Whether a square is in the window, with no panel over it. */
  async isInTheOpen([x, y]: Place): Promise<boolean> {
    const isMap = ([left, top]: Place): boolean => !!document.elementFromPoint(left, top)?.matches('.map-stage');
    return this.page.evaluate(isMap, await this.screen([x + 0.5, y + 0.5]));
  }

  async clickPoint(point: Place, button: 'left' | 'right' = 'left'): Promise<void> {
    await this.page.mouse.click(...(await this.screen(point)), { button });
  }

  clickSquare([x, y]: Place, button?: 'left' | 'right'): Promise<void> {
    return this.clickPoint([x + 0.5, y + 0.5], button);
  }

  async tapSquare([x, y]: Place): Promise<void> {
    await this.page.touchscreen.tap(...(await this.screen([x + 0.5, y + 0.5])));
  }

  async hoverSquare([x, y]: Place): Promise<void> {
    await this.page.mouse.move(...(await this.screen([x + 0.5, y + 0.5])), { steps: 2 });
  }

  async drag(from: Place, to: Place): Promise<void> {
    await this.hoverSquare(from);
    await this.page.mouse.down();
    await this.hoverSquare(to);
    await this.page.mouse.up();
  }

  /** Walls run between the corners of squares, and not their middles. */
  dragCorners(from: Place, to: Place): Promise<void> {
    return this.drag([from[0] - 0.5, from[1] - 0.5], [to[0] - 0.5, to[1] - 0.5]);
  }

  /** The GM takes up one of the map editor's tools. */
  async takeUp(tool: string, swatch?: string): Promise<void> {
    await this.press(tool, this.page.getByRole('toolbar', { name: 'Editing tools' }));
    if (swatch) await this.press(swatch, this.region('Palette'));
  }

  async invitation(): Promise<string> {
    await this.press('Invite');
    const field = this.page.getByRole('textbox', { name: 'Invitation link' });
    await expect(field).toHaveValue(/\/join\//);
    const link = await field.inputValue();
    await this.press('Close');
    return link;
  }

  async join(name: string): Promise<void> {
    await this.page.getByLabel('Your name').fill(name);
    await this.press('Join');
    await expect(this.page.getByTestId('map')).toBeVisible();
  }

  async pick(hero: string): Promise<void> {
    await this.press(new RegExp(`^${hero}`));
    await expect(this.bar).toContainText(hero);
  }

  async newCampaign(name: string): Promise<void> {
    await this.press('New campaign');
    await this.fill('Campaign name', name);
    await expect(this.page.getByTestId('map')).toBeVisible();
  }

  /** The GM puts a ready hero or an NPC on a square. */
  async add(name: string, square: Place): Promise<void> {
    await this.press('Add heroes and NPCs');
    await this.press(name, this.page.getByRole('dialog'));
    await this.clickSquare(square);
    await expect(this.log).toContainText(`${name} enters the scene.`);
  }

  /** The GM says whose dice are rolled by hand and typed in. */
  async setPhysicalDice(whose: 'Nobody' | 'Heroes' | 'Everyone'): Promise<void> {
    await this.press('Settings');
    const choice = this.page.getByRole('radio', { name: whose, exact: true });
    await choice.click();
    await expect(choice).toBeChecked();
    await this.press('Close');
  }

  /** The GM starts combat, and types in initiative so that these go first, in this order. */
  async startCombat(first: string[], surprised: string[] = []): Promise<void> {
    await this.press('Start combat');
    for (const name of surprised) await this.press(`${name} is surprised`);
    await this.press('Roll initiative');
    for (const [place, name] of first.entries()) {
      await this.fill(`Initiative of ${name}`, 50 - place);
      await expect(this.log).toContainText(`${name}’s initiative is now ${50 - place}`);
    }
    await this.press('Begin round 1');
    await this.expectTurn(first[0] ?? '');
  }

  expectTurn(name: string): Promise<void> {
    return expect(this.turn).toHaveAccessibleName(name);
  }

  /** The GM ends the turn of each of these in order. */
  async pass(names: string[]): Promise<void> {
    for (const name of names) {
      await this.expectTurn(name);
      await this.press(/^(End|Next) turn$/, this.bar);
    }
  }

  /** The GM opens a token's figures, changes them, and closes them. */
  async edit(square: Place, change: () => Promise<unknown>): Promise<void> {
    await this.clickSquare(square, 'right');
    await change();
    await this.press('Edit', this.bar);
    await expect(this.page.getByRole('dialog')).toHaveCount(0);
  }
}

export async function openSample(browser: Browser, hostLink: string): Promise<Seat> {
  const gm = await Seat.open(browser, hostLink);
  await gm.press('Play the sample');
  await expect(gm.page.getByTestId('map')).toBeVisible();
  return gm;
}

export async function seatPlayer(browser: Browser, invitation: string, name: string, hero: string): Promise<Seat> {
  const player = await Seat.open(browser, invitation);
  await player.join(name);
  await player.pick(hero);
  return player;
}
