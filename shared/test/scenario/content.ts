import { contentWith, loadPacks, PACKS } from '../../src/game.ts';

await loadPacks();

/** A case can name anything in any pack. */
export const content = contentWith(PACKS);
