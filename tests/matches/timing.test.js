import fc from 'fast-check';
import { afterUptime, firstTiming, nextTiming, uptimeBetween } from '#src/matches/clocks/timing.js';
import t from '../support/tap.js';

const clock = { moveSeconds: 10, bankSeconds: 30, onTimeout: 'FORFEIT' };

/** Follows entries given as [seconds, mover, decision, toMove]. */
function follow(steps, { outages = [], timerSeconds = null } = {}) {
  return steps.reduce(
    (timing, [seconds, seat, id, toMove], index) => {
      const entry = {
        seq: index + 1,
        at: seconds * 1000,
        seat,
        move: seat === undefined ? undefined : {},
      };
      const progress = { position: { stack: [{ id }], toMove } };
      return nextTiming(timing, { entry, progress, timerSeconds, clock, outages });
    },
    firstTiming(2, clock),
  );
}
const banks = ({ seats }) => seats.map(({ bankMs }) => bankMs / 1000);
const SLOW_FIRST_MOVE = [
  [0, undefined, 1, [0]],
  [25, 0, 2, [1]],
  [29, 1, 3, [0]],
];

t.test('the bank pays for what a move takes beyond its own time', async (t) => {
  t.strictSame(banks(follow(SLOW_FIRST_MOVE)), [15, 30]);
});

t.test("an outage is not charged, nor is the time of a game's own timer", async (t) => {
  t.strictSame(banks(follow(SLOW_FIRST_MOVE, { outages: [{ from: 5000, to: 17_000 }] })), [27, 30]);
  t.strictSame(banks(follow(SLOW_FIRST_MOVE, { timerSeconds: 60 })), [30, 30]);
});

t.test('a bank is the same whether or not an outage that was stored later is known', async (t) => {
  const outages = [{ from: 24_500, to: 28_000 }];
  t.strictSame(banks(follow(SLOW_FIRST_MOVE, { outages })), banks(follow(SLOW_FIRST_MOVE)));
});

t.test("in a sealed round, one seat's move does not restart another's clock", async (t) => {
  const { seats } = follow([
    [0, undefined, 1, [0, 1]],
    [12, 0, 1, [1]],
  ]);
  t.match(seats, [
    { askedAt: null, bankMs: 28_000 },
    { askedAt: 0, askedSeq: 1 },
  ]);
});

t.test('a deadline lies exactly so much uptime ahead, whatever the outages', async (t) => {
  const edges = fc.uniqueArray(fc.nat(100), { maxLength: 10 });
  const property = fc.property(
    edges,
    fc.nat(100),
    fc.integer({ min: 1, max: 50 }),
    (times, from, length) => {
      times.sort((a, b) => a - b);
      const outages = times.flatMap((to, index) =>
        index % 2 ? [{ from: times[index - 1], to }] : [],
      );
      let end = from;
      for (let left = length; left > 0; end++) {
        if (!outages.some((outage) => outage.from <= end && end < outage.to)) left--;
      }
      return (
        afterUptime(from, length, outages) === end && uptimeBetween(from, end, outages) === length
      );
    },
  );
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 500 }));
});
