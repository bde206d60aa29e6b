import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import { GM_SEAT, Id } from '@setpiece/shared';
import type { FastifyReply } from 'fastify';
import { PlainError } from '../errors.ts';
import { findSeatKey, type SeatKey } from '../storage/keys.ts';
import type { Storage } from '../storage/open.ts';
import { addressedAs } from './origin.ts';

/** The longest that browsers keep a cookie. Each visit starts it afresh. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
const cookiesIn = (headers: IncomingHttpHeaders): Record<string, string | undefined> =>
  fastifyCookie.parse(headers.cookie ?? '');

export const isSameSecret = (given: string, known: string): boolean => timingSafeEqual(digest(given), digest(known));

/** Who a browser is, by its cookies. */
export class Access {
  private readonly storage: Storage;
  /** Cookies ignore ports, so two servers on one machine must not share a name. */
  private readonly prefix: string;
  /** Other programs under the same name have no business with our cookies. */
  private readonly path: string;

  constructor(storage: Storage, subpath: string) {
    this.storage = storage;
    this.path = subpath || '/';
    this.prefix = `setpiece-${storage.installation.id}-`;
  }

  isHostSecret(secret: string): boolean {
    return isSameSecret(secret, this.storage.installation.hostSecret);
  }

  isHost(headers: IncomingHttpHeaders): boolean {
    return this.isHostSecret(cookiesIn(headers)[`${this.prefix}host`] ?? '');
  }

  async seatOf(headers: IncomingHttpHeaders, campaign: Id): Promise<Id | undefined> {
    if (!Id.safeParse(campaign).success) return undefined;
    if (this.isHost(headers)) return GM_SEAT;
    const key = await findSeatKey(this.storage.database.sql, cookiesIn(headers)[this.prefix + campaign] ?? '');
    return key?.campaign === campaign ? key.seat : undefined;
  }

  async requireSeat(headers: IncomingHttpHeaders, campaign: Id): Promise<Id> {
    const seat = await this.seatOf(headers, campaign);
    if (seat) return seat;
    throw new PlainError(
      'This browser has no seat at this table. Open your personal link, or ask the GM for one.',
      401,
    );
  }

  admitHost(reply: FastifyReply): void {
    this.keep(reply, `${this.prefix}host`, this.storage.installation.hostSecret);
  }

  admitSeat(reply: FastifyReply, { campaign, secret }: SeatKey): void {
    this.keep(reply, this.prefix + campaign, secret);
  }

  /** Gives the cookies that a page relies on their full life again. */
  renew(reply: FastifyReply, campaign?: Id): void {
    const cookies = cookiesIn(reply.request.headers);
    for (const name of [`${this.prefix}host`, this.prefix + campaign]) {
      const secret = cookies[name];
      if (secret) this.keep(reply, name, secret);
    }
  }

  private keep(reply: FastifyReply, name: string, secret: string): void {
    const secure = addressedAs(reply.request.headers)?.protocol === 'https:';
    reply.setCookie(name, secret, { path: this.path, httpOnly: true, sameSite: 'lax', maxAge: COOKIE_SECONDS, secure });
  }
}
