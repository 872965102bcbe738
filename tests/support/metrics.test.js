import { STATUS } from '#src/support/errors.js';
import { Metrics } from '#src/support/metrics.js';
import t from './tap.js';

t.test('every error code has a series before the first error', async (t) => {
  const lines = (await new Metrics().registry.metrics()).match(/^meeplehall_errors_total.*/gm);
  t.strictSame(
    lines,
    Object.keys(STATUS).map((code) => `meeplehall_errors_total{code="${code}"} 0`),
  );
});

t.test('event-loop lag leaves out the interval at which it is sampled', async (t) => {
  const millisecond = 1e6;
  const samples = {
    count: 3,
    min: 19.5 * millisecond,
    max: 520 * millisecond,
    mean: 25 * millisecond,
    percentile: (share) => (20 + share) * millisecond,
    enable() {},
    reset: () => (samples.count = 0),
  };
  const metrics = new Metrics();
  metrics.watchProcess(samples);
  const scrape = async () => {
    const text = await metrics.registry.metrics();
    const figures = text.matchAll(/^nodejs_eventloop_lag_(min|max|mean|p\d+)_seconds (.*)/gm);
    return [...figures].map(([, figure, seconds]) => `${figure} ${seconds}`).join(', ');
  };
  t.equal(await scrape(), 'min 0, max 0.5, mean 0.005, p50 0.05, p90 0.09, p99 0.099');
  t.equal(await scrape(), 'min 0, max 0, mean 0, p50 0, p90 0, p99 0', 'each scrape starts afresh');
});
