import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** What `/metrics` shows of one node. */
export class Metrics {
  readonly registry = new Registry();

  readonly entries = new Counter({
    name: 'meeplehall_entries_total',
    help: 'Log entries that this node committed, by kind; MOVE counts moves.',
    labelNames: ['kind'],
    registers: [this.registry],
  });

  readonly errors = new Counter({
    name: 'meeplehall_errors_total',
    help: 'Errors returned to callers, by code.',
    labelNames: ['code'],
    registers: [this.registry],
  });

  readonly moveSeconds = new Histogram({
    name: 'meeplehall_move_seconds',
    help: 'From taking a move to its commit.',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  readonly batchSize = new Histogram({
    name: 'meeplehall_commit_batch_size',
    help: 'Entries in one commit.',
    buckets: [1, 2, 4, 8, 16, 32, 64, 128],
    registers: [this.registry],
  });

  /** Adds a figure that is read at each scrape. */
  gauge(name: string, help: string, read: () => number): void {
    const gauge = new Gauge({
      name: `meeplehall_${name}`,
      help,
      registers: [],
      collect() {
        this.set(read());
      },
    });
    this.registry.registerMetric(gauge);
  }

  /** Adds Node's own figures: event-loop lag, memory, CPU and garbage collection. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 20 });
  }
}
