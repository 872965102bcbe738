// Me Pull Meeple: the CPU time of one round of eight seats, and what aiming is worth.
import { cpus } from 'node:os';
import { sampleOffers } from '../dist/rules/engine/offers.js';
import { cloneJson } from '../dist/common/json.js';
import { requiredOffers } from '../dist/rules/engine/runtime/legality.js';
import { FastRandom } from '../dist/rules/engine/random.js';
import { Runner } from '../dist/rules/engine/runtime/run.js';
import { startPosition } from '../dist/rules/engine/runtime/start.js';
import { BODY_NAMES } from '../dist/rules/games/me-pull-meeple/bodies.js';
import { findGame } from '../dist/rules/index.js';

const SEATS = 8;
const REPEATS = 15;
const MATCHES = 5;
const TARGET_MS = 50;
const HOLD = { type: 'hold' };
const game = findGame('me-pull-meeple');

function start(seats, random) {
  return startPosition(game, { seats, options: {}, rulesVersion: game.rulesVersion }, random);
}

function playRound(position, choose, random, events) {
  const moves = position.toMove.map((seat) => [seat, choose(seat)]);
  const runner = new Runner(game, position, random, events);
  for (const [seat, move] of moves) runner.answer(seat, move);
}

function cpuMilliseconds(action) {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Orbits outside the ring, on which bodies stay aloft for long, and capture little. */
function fleet(size) {
  return (seat) => ({
    type: 'launch',
    angle: seat * 45,
    bodies: BODY_NAMES.slice(0, size).map((body) => ({ body, outward: 0.3, sideways: 1.5 })),
  });
}

function timeRound(round, bodies) {
  const random = new FastRandom(1);
  const position = start(SEATS, random);
  while (position.state.round < round) playRound(position, () => HOLD, random);
  const times = Array.from({ length: REPEATS }, () => {
    const copy = cloneJson(position);
    return cpuMilliseconds(() => playRound(copy, fleet(bodies), random, []));
  });
  const median = times.toSorted((left, right) => left - right)[REPEATS >> 1];
  return {
    bodies: SEATS * bodies,
    meeples: position.state.meeples.length,
    'first, ms': Number(times[0].toFixed(1)),
    'median, ms': Number(median.toFixed(1)),
    [`share of ${TARGET_MS} ms`]: Number((median / TARGET_MS).toFixed(2)),
  };
}

const POLICIES = {
  aimed: ([launches], random) => {
    const { moves } = launches.list();
    return moves.length > 0 ? random.pick(moves) : HOLD;
  },
  arbitrary: (offers, random) => sampleOffers(offers, random),
};

function shareBroughtHome(seats, policy) {
  const random = new FastRandom(seats);
  let home = 0;
  for (let match = 0; match < MATCHES; match++) {
    const position = start(seats, random);
    const choose = (seat) => policy(requiredOffers(game, position, seat), random);
    while (!position.outcome) playRound(position, choose, random);
    for (const { score } of position.outcome.results) home += score;
  }
  return `${Math.round((100 * home) / (MATCHES * 10 * seats))}%`;
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
console.log(`One round of ${SEATS} seats, with events and paths, in CPU time (${REPEATS} runs)`);
console.table({
  'two bodies each': timeRound(1, 2),
  'every body': timeRound(1, 8),
  'every body and meeple': timeRound(9, 8),
});
console.log(`Meeples brought home (${MATCHES} matches), by listed launches and by random moves`);
console.table(
  [2, 4, 8].map((seats) => ({
    seats,
    aimed: shareBroughtHome(seats, POLICIES.aimed),
    arbitrary: shareBroughtHome(seats, POLICIES.arbitrary),
  })),
);
