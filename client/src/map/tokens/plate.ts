import type { Side } from '@setpiece/shared';
import { looksLikeHero } from '../../icons/token-face.ts';
import { clamp } from '../canvas/bounds.ts';
import { drawRuns, type Run, widthOfRuns } from '../canvas/lettering.ts';
import { COLOURS, fill, rounded } from '../canvas/pen.ts';
import { Sprite } from '../canvas/sprite.ts';

const TEXT_SIZE = 13;
const LONGEST_NAME = 20;
const PADDING = 5;

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : text;
}

/** A hero goes by a first name. An NPC keeps all of its name, which may end in the number that tells it apart. */
export const nameOnPlate = (name: string, side: Side, icon: string | undefined): string =>
  shortened(looksLikeHero(side, icon) ? (name.trim().split(/\s+/)[0] ?? name) : name);

export function plateSprite(name: string, note: string | undefined, health: number | undefined, side: Side): Sprite {
  const runs: Run[] = [{ text: name, colour: COLOURS.text }];
  if (note) runs.push({ text: ` · ${shortened(note)}`, colour: COLOURS.soft });
  const inner = Math.max(Math.ceil(widthOfRuns(runs, TEXT_SIZE) / 2) * 2, 30);
  const [width, height] = [inner + PADDING * 2, health === undefined ? 18 : 22];
  return new Sprite([width, height], (pen) => {
    fill(pen, rounded(-width / 2, -height / 2, width, height, 4), COLOURS.ink);
    drawRuns(pen, runs, TEXT_SIZE, 13 - height / 2);
    if (health === undefined) return;
    fill(pen, rounded(-inner / 2, 5, inner, 3, 1.5), COLOURS.line);
    if (health > 0) fill(pen, rounded(-inner / 2, 5, clamp(inner * health, 2, inner), 3, 1.5), COLOURS[side]);
  });
}
