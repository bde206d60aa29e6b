import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Id } from '@setpiece/shared';
import { ageOf, namesIn } from './disk.ts';

/** An id may have characters that a file's name may not. */
const tagOf = (seat: Id): string => createHash('sha256').update(seat).digest('hex').slice(0, 16);

/** A picture's files, and the claims on it, all have names that start with its hash and end that with a dot. */
export const fileIn = (name: string): Id => name.replace(/\..*/, '');

/** A file manager may leave files of its own, such as `.DS_Store`. */
const isOurs = (name: string): boolean => /^[\da-f]{16}/.test(name);

const filesIn = async (folder: string): Promise<Set<Id>> => new Set((await namesIn(folder)).filter(isOurs).map(fileIn));

async function mark(folder: string, name: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, name), '');
}

/**
 * Which campaign has which pictures: an empty file for each, in a folder for the campaign. They lie with the pictures
 * and not in the database, because a data folder can outlive its database, or serve two.
 */
export class Claims {
  private readonly campaigns: string;
  /** It holds the pictures that some campaign has let go, and that may therefore be swept. */
  private readonly released: string;

  constructor(folder: string) {
    this.campaigns = join(folder, 'campaigns');
    this.released = join(folder, 'released');
  }

  /** `seat` is given for a portrait, of which each seat may have only so many. */
  add(campaign: Id, file: Id, seat?: Id): Promise<void> {
    return mark(this.folderOf(campaign), seat ? `${file}.${tagOf(seat)}` : file);
  }

  of(campaign: Id): Promise<Set<Id>> {
    return filesIn(this.folderOf(campaign));
  }

  async portraitsOf(campaign: Id, seat: Id): Promise<number> {
    const ending = `.${tagOf(seat)}`;
    return (await namesIn(this.folderOf(campaign))).filter((name) => name.endsWith(ending)).length;
  }

  /** Lets go of what the campaign has claimed for at least `milliseconds`, but for those that it `uses`. */
  async release(campaign: Id, uses: Set<Id>, milliseconds: number, now: Date): Promise<void> {
    const folder = this.folderOf(campaign);
    for (const name of (await namesIn(folder)).filter(isOurs)) {
      if (uses.has(fileIn(name)) || (await ageOf(join(folder, name), now)) < milliseconds) continue;
      await mark(this.released, fileIn(name));
      await rm(join(folder, name), { force: true });
    }
  }

  async releaseAll(campaign: Id): Promise<void> {
    for (const file of await this.of(campaign)) await mark(this.released, file);
    await rm(this.folderOf(campaign), { recursive: true, force: true });
  }

  /** The pictures that were last let go at least `milliseconds` ago, and that no campaign has. */
  async abandoned(milliseconds: number, now: Date): Promise<Set<Id>> {
    const files = new Set<Id>();
    for (const file of await filesIn(this.released))
      if ((await ageOf(join(this.released, file), now)) >= milliseconds) files.add(file);
    for (const name of (await namesIn(this.campaigns)).filter(isOurs))
      for (const file of await filesIn(join(this.campaigns, name))) if (files.delete(file)) await this.forget(file);
    return files;
  }

  /** For a picture that was let go, once it is removed or claimed again. */
  forget(file: Id): Promise<void> {
    return rm(join(this.released, file), { force: true });
  }

  private folderOf(campaign: Id): string {
    return join(this.campaigns, tagOf(campaign));
  }
}
