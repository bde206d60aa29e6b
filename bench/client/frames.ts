import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Point } from '../../shared/src/game.ts';
import { FOES_AWAY, HERO_AT, SQUARES } from './scene.ts';

const [FRAMES_TO_A_LAP, LAPS] = [45, 3];
const PAN_RADIUS = 200;
const KONVA = join(import.meta.dirname, '../../client/node_modules/konva/konva.min.js');

export interface Camera {
  x: number;
  y: number;
  square: number;
}

/** Means for a frame, in milliseconds. */
export interface Frames {
  /** From one frame to the next. It is never less than the screen's own interval. */
  interval: number;
  /** The processor's time in the page's main thread. It has no such floor. */
  work: number;
}

/** Moves the pointer once in every frame. Playwright's own mouse waits on each move, and would leave frames idle. */
async function circle(page: Page, [x, y]: Point, radius: number, buttons: number): Promise<Frames> {
  const path = Array.from({ length: FRAMES_TO_A_LAP * LAPS }, (_, frame) => {
    const angle = (frame / FRAMES_TO_A_LAP) * 2 * Math.PI;
    return { clientX: x + radius * Math.cos(angle), clientY: y + radius * Math.sin(angle), buttons };
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  const before = await worked();
  const elapsed = await page.evaluate(async (moves) => {
    const canvas = document.querySelector('canvas');
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    for (const move of moves) {
      canvas.dispatchEvent(
        new PointerEvent('pointermove', { ...move, pointerId: 1, pointerType: 'mouse', bubbles: true }),
      );
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
  }, path);
  const work = (await worked()) - before;
  await session.detach();
  return { interval: elapsed / path.length, work: work / path.length };
}

export const cameraOf = (page: Page): Promise<Camera> =>
  page.getByTestId('map').evaluate(({ dataset: { x, y, square } }) => ({ x: +x, y: +y, square: +square }));

export const heroOnScreen = ({ x, y, square }: Camera): Point => [
  x + (HERO_AT[0] + 0.5) * square,
  y + (HERO_AT[1] + 0.5) * square,
];

async function holding(page: Page, button: 'left' | 'middle', at: Point, move: () => Promise<Frames>): Promise<Frames> {
  await page.mouse.move(...at);
  await page.mouse.down({ button });
  const frames = await move();
  // Escape drops the drag, so that the hero stays where it is.
  await page.keyboard.press('Escape');
  await page.mouse.up({ button });
  return frames;
}

export async function pan(page: Page, [x, y]: Point): Promise<Frames> {
  return holding(page, 'middle', [x + PAN_RADIUS, y], () => circle(page, [x, y], PAN_RADIUS, 4));
}

export async function drag(page: Page): Promise<Frames> {
  const camera = await cameraOf(page);
  const hero = heroOnScreen(camera);
  const frames = await holding(page, 'left', hero, () => circle(page, hero, 4 * camera.square, 1));
  if ((await cameraOf(page)).x !== camera.x) throw new Error('The drag missed the hero, and panned the map.');
  return frames;
}

/** With the hero's first weapon in hand, over four foes in turn. It ends on the first. */
export async function aim(page: Page): Promise<Frames> {
  const camera = await cameraOf(page);
  await page.keyboard.press('1');
  const frames = await circle(page, heroOnScreen(camera), FOES_AWAY * camera.square, 0);
  await page.getByRole('region', { name: 'Preview' }).waitFor();
  await page.keyboard.press('Escape');
  return frames;
}

/** One Konva stage, one layer and one image, which follows the pointer from the same camera. */
export async function showBareStage(page: Page, picture: string, camera: Camera): Promise<void> {
  await page.setContent('<body style="margin: 0; overflow: hidden"><div id="stage"></div></body>');
  await page.addScriptTag({ path: KONVA });
  const source = `data:image/jpeg;base64,${await readFile(picture, 'base64')}`;
  await page.evaluate(
    async ([source, { x, y, square }, [columns, rows]]) => {
      const image = await createImageBitmap(await (await fetch(source)).blob());
      const { Stage, Layer, Image } = globalThis.Konva;
      const stage = new Stage({ container: 'stage', width: innerWidth, height: innerHeight, x, y, listening: false });
      stage.add(
        new Layer({ listening: false }).add(new Image({ image, width: columns * square, height: rows * square })),
      );
      let start: PointerEvent;
      addEventListener('pointerdown', (event) => {
        start = event;
      });
      addEventListener('pointermove', ({ clientX, clientY, buttons }) => {
        if (buttons) stage.position({ x: x + clientX - start.clientX, y: y + clientY - start.clientY }).batchDraw();
      });
    },
    [source, camera, SQUARES] as const,
  );
}
