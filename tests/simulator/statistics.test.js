import { tCritical, tInterval, wilsonInterval } from '#src/simulator/statistics.js';
import t from '../support/tap.js';

const bounds = ({ low, high }) => [low.toFixed(4), high.toFixed(4)];

t.test("Wilson's interval has its known values, and stays within 0 and 1", async (t) => {
  t.strictSame(bounds(wilsonInterval(81, 263)), ['0.2553', '0.3662']);
  t.strictSame(bounds(wilsonInterval(0, 20)), ['0.0000', '0.1611']);
  t.strictSame(bounds(wilsonInterval(20, 20)), ['0.8389', '1.0000']);
  t.strictSame(bounds(wilsonInterval(0, 0)), ['0.0000', '1.0000']);
});

t.test("Student's t agrees with the tables", async (t) => {
  const TABLE = { 1: 12.706, 4: 2.776, 9: 2.262, 10: 2.228, 30: 2.042, 120: 1.98 };
  for (const [degrees, value] of Object.entries(TABLE)) {
    t.ok(Math.abs(tCritical(Number(degrees)) - value) < 0.001, `${degrees} degrees`);
  }
  t.strictSame(bounds(tInterval([1, 2, 3, 4, 5])), ['1.0368', '4.9632']);
  t.strictSame(tInterval([7]), { value: 7, low: null, high: null });
});
