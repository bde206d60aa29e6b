import type { Id } from '@setpiece/shared';

/** Servers say who is with them at every beat. One that misses this many has stopped, or cannot be heard. */
const BEATS_OF_SILENCE = 3;

/** Who is at one table through other servers. */
export class Elsewhere {
  private readonly servers = new Map<string, { seats: Id[]; silence: number }>();

  get seats(): Id[] {
    return [...this.servers.values()].flatMap(({ seats }) => seats);
  }

  /** Says whether that server is new here, and so has yet to learn who is with us. */
  hear(server: string, seats: Id[]): boolean {
    const isNew = seats.length > 0 && !this.servers.has(server);
    if (seats.length > 0) this.servers.set(server, { seats, silence: 0 });
    else this.servers.delete(server);
    return isNew;
  }

  beat(): void {
    for (const [server, heard] of this.servers) if (++heard.silence > BEATS_OF_SILENCE) this.servers.delete(server);
  }
}
