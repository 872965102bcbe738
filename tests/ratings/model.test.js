import { rate } from 'openskill';
import { NEWCOMER, rateMatch } from '#src/ratings/model.js';
import { catalogue } from '#src/rules/index.js';
import t from '../support/tap.js';

const MOST_SEATS = Math.max(...catalogue.flatMap(({ seatCounts }) => seatCounts));
const VETERAN = { mu: 31, sigma: 1.5 };
const UNEQUALS = [
  NEWCOMER,
  VETERAN,
  { mu: 18, sigma: 4 },
  { mu: 27, sigma: 6 },
  { mu: 9, sigma: 2 },
];

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const ordinal = ({ mu, sigma }) => mu - 3 * sigma;
const near = (one, other) => Math.abs(one - other) < 1e-9;

function rated(ranks, { before = () => NEWCOMER, teams, forfeits = [], idle = [] } = {}) {
  return rateMatch(
    ranks.map((rank, seat) => ({
      before: before(seat),
      team: teams?.[seat] ?? seat,
      rank,
      forfeited: forfeits.includes(seat),
      moved: !idle.includes(seat),
    })),
  );
}

function changes(ranks, table) {
  return rated(ranks, table).map(({ mu }) => mu - NEWCOMER.mu);
}

/** Every subset of the numbers below `size`. */
function subsets(size) {
  return times(2 ** size, (bits) => times(size, Number).filter((index) => bits & (1 << index)));
}

/** Every pattern of ties, best first, like 1, 1, 3. */
function patterns(size) {
  return subsets(size - 1).map((breaks) =>
    times(size, (place) => 2 + (breaks.findLast((after) => after < place) ?? -1)),
  );
}

function orders(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

/** Whether each seat does better than each that it finished ahead of, in mu and in ordinal. */
function inOrder(ranks, after, margin = 1e-6) {
  const ahead = (one, other) =>
    one.mu - other.mu > margin && ordinal(one) - ordinal(other) > margin;
  return ranks.every((rank, seat) =>
    ranks.every((other, rival) => rank >= other || ahead(after[seat], after[rival])),
  );
}

t.test('among equals a better rank gains more, and a shared rank the same', async (t) => {
  t.strictSame(patterns(3), [
    [1, 1, 1],
    [1, 2, 2],
    [1, 1, 3],
    [1, 2, 3],
  ]);
  for (let seats = 2; seats <= MOST_SEATS; seats++) {
    const wrong = [];
    for (let teamCount = 2; teamCount <= seats; teamCount++) {
      if (seats % teamCount !== 0) continue;
      const teams = times(seats, (seat) => seat % teamCount);
      for (const pattern of patterns(teamCount).flatMap((each) => [each, each.toReversed()])) {
        const ranks = teams.map((team) => pattern[team]);
        for (const equal of [NEWCOMER, VETERAN]) {
          const after = rated(ranks, { teams, before: () => equal });
          const alike = ranks.every((rank, seat) =>
            near(after[seat].mu, after[ranks.indexOf(rank)].mu),
          );
          const gained = after.reduce((sum, { mu }) => sum + mu - equal.mu, 0);
          if (!inOrder(ranks, after) || !alike || !near(gained, 0)) wrong.push({ ranks, teams });
        }
      }
    }
    t.strictSame(wrong, [], `${seats} seats`);
  }
});

t.test('that holds whichever seats never moved', async (t) => {
  // Past six seats, each pattern is tried with a run of idle seats and not with every set.
  const runs = (size) => times(size, (start) => [start, start + 1, start + 2].slice(start % 3));
  for (let seats = 2; seats <= MOST_SEATS; seats++) {
    const idles = seats <= 6 ? subsets(seats) : runs(seats);
    const wrong = patterns(seats).flatMap((ranks) =>
      idles
        .filter((idle) => !inOrder(ranks, rated(ranks, { idle })))
        .map((idle) => ({ ranks, idle })),
    );
    t.strictSame(wrong, [], `${seats} seats`);
  }
});

t.test('where a ruling ranks partners apart, a better rank never gains less', async (t) => {
  const wrong = [4, 6].flatMap((seats) => {
    const teamings = [2, seats / 2].flatMap((count) =>
      orders(times(seats, (seat) => seat % count)),
    );
    return [...new Set(teamings.map((teams) => teams.join('')))].flatMap((teams) =>
      patterns(seats)
        .filter((ranks) => !inOrder(ranks, rated(ranks, { teams }), -1e-9))
        .map((ranks) => ({ ranks, teams })),
    );
  });
  t.strictSame(wrong, []);
});

t.test("a tie is worth the mean of openskill's figures for the ways to break it", async (t) => {
  for (const size of [2, 3, 4, 5]) {
    const before = UNEQUALS.slice(0, size).map((rating) => [rating]);
    const wrong = patterns(size).filter((ranks) => {
      const results = orders(times(size, (seat) => seat + 1))
        .filter((rank) =>
          ranks.every((one, a) => ranks.every((other, b) => one >= other || rank[a] < rank[b])),
        )
        .map((rank) => rate(before, { rank }).flat());
      const mean = (figure) =>
        results.reduce((sum, each) => sum + figure(each), 0) / results.length;
      return !rated(ranks, { before: (seat) => UNEQUALS[seat] }).every(
        ({ mu, sigma }, seat) =>
          near(
            mu,
            mean((each) => each[seat].mu),
          ) &&
          near(
            sigma ** 2,
            mean((each) => each[seat].sigma ** 2),
          ),
      );
    });
    t.strictSame(wrong, [], `${size} seats`);
  }
});

t.test("a duel, or a match without ties, has exactly openskill's figures", async (t) => {
  for (const rank of [
    [1, 1],
    [2, 1],
    [3, 1, 5, 2, 4],
  ]) {
    const before = rank.map((_, seat) => [UNEQUALS[seat]]);
    t.strictSame(rated(rank, { before: (seat) => UNEQUALS[seat] }), rate(before, { rank }).flat());
  }
});

t.test('a forfeit is a loss, even for the last of five to forfeit', async (t) => {
  const ranks = [1, 2, 3, 4, 5, 6];
  t.ok(changes(ranks)[1] > 0, 'second of six gains');
  const [winner, ...quitters] = changes(ranks, { forfeits: [1, 2, 3, 4, 5] });
  t.ok(winner > 0 && quitters.every((change) => change < 0));
});

t.test('a seat that never moved earns nothing for those it did not beat, and loses', async (t) => {
  const [winner, loser] = rated([1, 2]);
  t.strictSame(rated([1, 2], { idle: [1], forfeits: [1] }), [NEWCOMER, loser]);
  t.strictSame(rated([1, 2], { idle: [0, 1], forfeits: [1] }), [NEWCOMER, loser], 'neither moved');
  t.strictSame(rated([1, 2], { idle: [0], forfeits: [1] }), [winner, loser], 'a win with no turn');
  t.strictSame(rated([1, 1], { idle: [1] })[0], NEWCOMER, 'a draw');
  t.strictSame(
    rated([1, 2, 3, 4], { idle: [2, 3], forfeits: [2, 3] }),
    [winner, loser, ...rated([1, 2, 3, 4], { forfeits: [2, 3] }).slice(2)],
    'idle seats do not pad a table',
  );
});

t.test('a team never moved if none of its seats did', async (t) => {
  const [ranks, teams] = [
    [1, 2, 1, 2],
    [0, 1, 0, 1],
  ];
  const [winner, loser] = rated(ranks, { teams });
  t.strictSame(rated(ranks, { teams, idle: [1, 3] }), [NEWCOMER, loser, NEWCOMER, loser]);
  t.strictSame(rated(ranks, { teams, idle: [3] }), [winner, loser, winner, loser]);
});
