import { winRateOver } from '#src/evaluations/report.js';
import { FastRandom } from '#src/rules/engine/random.js';
import t from '../support/tap.js';

await t.test(
  'the interval of a win rate holds the truth about 95 times in 100, or more',
  async (t) => {
    const random = new FastRandom('coverage');
    for (const [deals, percent] of [
      [10, 50],
      [10, 95],
      [100, 70],
      [100, 99],
    ]) {
      const win = () => Number(random.below(100) < percent);
      const intervals = Array.from({ length: 2000 }, () =>
        winRateOver(Array.from({ length: deals }, () => (win() + win()) / 2)),
      );
      const held = intervals.filter(
        ({ low, high }) => low <= percent / 100 && percent / 100 <= high,
      );
      t.ok(held.length >= 1880, `${held.length} of 2000, with ${deals} deals at ${percent}%`);
    }
  },
);

await t.test('deals that luck decides narrow it, but never to a point', async (t) => {
  const { low, high } = winRateOver(Array(100).fill(0.5));
  t.ok(high - low > 0.01 && high - low < 0.05, '200 unpaired matches would give 0.14');
});
