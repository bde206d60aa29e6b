import { PlainError } from '../errors.ts';

/** Bounds the jobs that each asker has waiting or running, so that nobody can fill a queue that all tables share. */
export class JobsInHand {
  private readonly counts = new Map<string, number>();
  private readonly most: number;
  private readonly refusal: string;

  /** `jobs` ends the sentence "There are 2". */
  constructor(most: number, jobs: string) {
    this.most = most;
    this.refusal = `There are ${most} ${jobs} under way already. Wait for one to end, and try again.`;
  }

  async run<T>(asker: string, job: () => Promise<T>): Promise<T> {
    if (this.countOf(asker) >= this.most) throw new PlainError(this.refusal, 429);
    this.counts.set(asker, this.countOf(asker) + 1);
    try {
      return await job();
    } finally {
      this.counts.set(asker, this.countOf(asker) - 1);
      if (this.countOf(asker) === 0) this.counts.delete(asker);
    }
  }

  private countOf(asker: string): number {
    return this.counts.get(asker) ?? 0;
  }
}
