import { HOSTING_LIMITS } from '@setpiece/shared';

/**
 * How fast each seat may send, whatever the number of its tabs. Each message books the seat's time further ahead, and
 * a seat that is booked too far ahead is refused.
 */
export class Allowances {
  private readonly bookedUntil = new Map<string, number>();
  private readonly perSecond: number;
  private sweptAt = 0;

  /** 0 allows any rate. */
  constructor(perSecond: number) {
    this.perSecond = perSecond;
  }

  get refusal(): string {
    return `That is too fast: a seat may send ${this.perSecond} messages a second. Wait a moment, and try again.`;
  }

  take(seat: string, messages = 1, now = performance.now() / 1000): boolean {
    if (this.perSecond === 0) return true;
    this.sweep(now);
    const until = Math.max(now, this.bookedUntil.get(seat) ?? now) + messages / this.perSecond;
    if (until - now > HOSTING_LIMITS.burstSeconds) return false;
    this.bookedUntil.set(seat, until);
    return true;
  }

  private sweep(now: number): void {
    if (now - this.sweptAt < HOSTING_LIMITS.burstSeconds) return;
    this.sweptAt = now;
    for (const [seat, until] of this.bookedUntil) if (until < now) this.bookedUntil.delete(seat);
  }
}
