import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** No label names a campaign, a seat or an address. */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly commands = new Histogram({
    name: 'setpiece_command_seconds',
    help: 'From a command’s arrival to its reply',
    labelNames: ['outcome'],
    buckets: SECONDS,
    registers: this.registers,
  });

  readonly requests = new Histogram({
    name: 'setpiece_request_seconds',
    help: 'From an HTTP request’s arrival to the end of its response',
    labelNames: ['route', 'status'],
    buckets: SECONDS,
    registers: this.registers,
  });

  readonly tooFast = new Counter({
    name: 'setpiece_rate_limited_total',
    help: 'Commands refused for coming too fast',
    registers: this.registers,
  });

  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: this.registers,
      collect: async () => gauge.set(await read()),
    });
  }

  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }
}
