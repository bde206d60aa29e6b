import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Id, Picture } from '@setpiece/shared';
import PQueue from 'p-queue';
import { PlainError } from '../errors.ts';
import type { Art } from '../maps/art.ts';
import { cutArt, type Progress } from '../maps/cut.ts';
import { Claims, fileIn } from './claims.ts';
import { ageOf, flush, namesIn, unlessMissing } from './disk.ts';
import { readPack, writePack } from './tile-pack.ts';

/** A scratch folder this old was left by a server that was killed. A younger one may be another server's. */
const STALE_MILLISECONDS = 6 * 60 * 60 * 1000;

/** Each new grid may call for other tiles. Older cuts are made again if they are asked for. */
export const CUTS_KEPT = 4;

export const noSuchPicture = (): PlainError => new PlainError('There is no such picture at this table.', 404);

type CutPicture = Pick<Picture, 'file' | 'pixels' | 'tile'>;

export async function hashOf(path: string): Promise<Id> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

/**
 * Pictures are files: a large value in PGlite would stall the whole server for seconds. Each is named after its
 * content, so that it never changes and may be cached for good.
 */
export class Pictures {
  readonly folder: string;
  readonly claims: Claims;
  private readonly cutting = new Map<string, Promise<void>>();
  /** One picture is cut at a time, which bounds the memory and the disk that it takes. */
  private readonly queue = new PQueue({ concurrency: 1 });

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'pictures');
    this.claims = new Claims(join(this.folder, 'claims'));
  }

  /** Lends a folder on the same disk, from which a file can be moved in. */
  async withScratch<T>(work: (scratch: string) => Promise<T>): Promise<T> {
    const parent = join(this.folder, 'scratch');
    const discard = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
    await mkdir(parent, { recursive: true, mode: 0o700 });
    for (const name of await namesIn(parent))
      if ((await ageOf(join(parent, name))) > STALE_MILLISECONDS) await discard(join(parent, name));
    const scratch = await mkdtemp(join(parent, 'job-'));
    return work(scratch).finally(() => discard(scratch));
  }

  /** The names in `folder` of all but tiles. */
  async originals(): Promise<string[]> {
    return (await namesIn(this.folder)).filter((name) => /^[\da-f]{64}\.(source|webp)$/.test(name)).sort();
  }

  /** What these pictures take on the disk, with their tiles. */
  async bytesOf(files: Set<Id>): Promise<number> {
    let bytes = 0;
    for (const path of await this.pathsOf(files)) bytes += (await unlessMissing(stat(path)))?.size ?? 0;
    return bytes;
  }

  /** Removes a picture and its tiles, unless any of that was written in the last `milliseconds`. Says if it did. */
  async remove(file: Id, milliseconds: number, now: Date): Promise<boolean> {
    const isNew = async (path: string): Promise<boolean> => (await ageOf(path, now)) < milliseconds;
    const paths = await this.pathsOf(new Set([file]));
    for (const path of paths) if (await isNew(path)) return false;
    return this.withScratch(async (scratch) => {
      for (const path of paths) {
        // An upload of the same picture can replace it at any moment. Once it is set aside, its age is certain.
        const aside = join(scratch, basename(path));
        await unlessMissing(rename(path, aside));
        if (!(await isNew(aside))) continue;
        await unlessMissing(rename(aside, path));
        return false;
      }
      await this.claims.forget(file);
      return true;
    });
  }

  /** The name in `folder` of a token's or a handout's picture. */
  smallName(file: Id): string {
    return this.nameOf(file, 'webp');
  }

  async saveSmall(webp: Buffer, scratch: string): Promise<Id> {
    const draft = join(scratch, 'small');
    await writeFile(draft, webp);
    const file = await hashOf(draft);
    await this.moveIn(draft, this.smallName(file));
    return file;
  }

  /** The original is kept too, because another grid may call for other tiles. */
  async saveMap({ path, pixels }: Art, tile: number, progress: Progress): Promise<CutPicture> {
    const picture = { file: await hashOf(path), pixels, tile };
    if (!this.isCut(picture)) await this.cut(path, picture, progress);
    await this.moveIn(path, this.nameOf(picture.file, 'source'));
    return picture;
  }

  isCut(picture: CutPicture): boolean {
    return existsSync(this.packPath(picture));
  }

  isBeingCut(picture: CutPicture): boolean {
    return this.cutting.has(this.packPath(picture));
  }

  /** Cuts a kept picture into the tiles that this record names, unless that is under way. */
  async prepare(picture: CutPicture, progress: Progress): Promise<void> {
    const [path, source] = [this.packPath(picture), join(this.folder, this.nameOf(picture.file, 'source'))];
    if (!existsSync(source)) throw noSuchPicture();
    const job = this.cutting.get(path) ?? this.cut(source, picture, progress).finally(() => this.cutting.delete(path));
    this.cutting.set(path, job);
    await job;
  }

  readTiles(picture: CutPicture, level: number, indices: readonly number[]): Promise<Buffer[]> {
    return readPack(this.packPath(picture), picture, level, indices);
  }

  private cut(source: string, picture: CutPicture, progress: Progress): Promise<void> {
    return this.queue.add(() =>
      this.withScratch(async (scratch) => {
        const draft = join(scratch, 'tiles');
        await writePack(draft, picture, cutArt(source, picture, scratch, progress));
        await this.moveIn(draft, this.packName(picture));
        await this.dropOldCuts(picture.file);
      }),
    );
  }

  private async dropOldCuts(file: Id): Promise<void> {
    const [packs, now] = [(await this.pathsOf(new Set([file]))).filter((path) => path.endsWith('.tiles')), new Date()];
    const cuts = await Promise.all(packs.map(async (path) => ({ path, age: await ageOf(path, now) })));
    for (const { path } of cuts.sort((a, b) => a.age - b.age).slice(CUTS_KEPT)) await rm(path, { force: true });
  }

  private async pathsOf(files: Set<Id>): Promise<string[]> {
    return (await namesIn(this.folder))
      .filter((name) => files.has(fileIn(name)))
      .map((name) => join(this.folder, name));
  }

  /** A record can name anything, and only a hash may reach the file system. */
  private nameOf(file: Id, extension: string): string {
    if (!/^[\da-f]{64}$/.test(file)) throw noSuchPicture();
    return `${file}.${extension}`;
  }

  private packName({ file, tile }: CutPicture): string {
    return this.nameOf(file, `${tile}.tiles`);
  }

  private packPath(picture: CutPicture): string {
    return join(this.folder, this.packName(picture));
  }

  /** The file is whole or absent, whenever the server is killed. */
  async moveIn(draft: string, name: string): Promise<void> {
    const file = await open(draft, 'r+');
    await file.sync().finally(() => file.close());
    await rename(draft, join(this.folder, name));
    flush(this.folder);
  }
}
