import { optionalOffers, requiredOffers } from '#src/rules/engine/runtime/legality.js';
import { sampleOffers } from '#src/rules/engine/offers.js';
import { FastRandom } from '#src/rules/engine/random.js';
import { checkTable } from '#src/rules/engine/runtime/start.js';
import { makeRecord } from '#src/rules/log/record.js';
import { Referee } from '#src/rules/log/referee.js';

const MOST_ENTRIES = 50_000;
const START = Date.UTC(2026, 0, 1);

function randomAction(referee, progress, random) {
  const { game } = referee;
  const { position } = progress;
  if (referee.timerSeconds(progress) !== null && random.below(10) === 0) return { kind: 'TIMER' };
  if (random.below(6) === 0) {
    const seat = random.below(position.seats);
    const offers = optionalOffers(game, position, seat);
    if (offers.length > 0) return { kind: 'MOVE', seat, move: sampleOffers(offers, random) };
  }
  const seat = random.pick(position.toMove);
  const offers = requiredOffers(game, position, seat);
  if (offers.length === 0) throw new Error(`Seat ${seat} has no move after entry ${progress.seq}`);
  return { kind: 'MOVE', seat, move: sampleOffers(offers, random) };
}

/** Plays a match at random to its end, and keeps the standing after every entry. */
export function randomMatch(game, { seats, options = {}, seed }) {
  const header = {
    id: '00000000-0000-7000-8000-000000000000',
    game: game.id,
    rulesVersion: game.rulesVersion,
    options: checkTable(game, seats, options),
    seats: Array.from({ length: seats }, () => ({ player: null, bot: 'random', entropy: null })),
  };
  const referee = new Referee(game, header, seed);
  const random = new FastRandom(seed);
  const rulings = [referee.start(START)];
  for (let last = rulings[0]; last.progress.status === 'ACTIVE'; last = rulings.at(-1)) {
    if (rulings.length > MOST_ENTRIES) throw new Error(`No end after ${MOST_ENTRIES} entries`);
    const action = randomAction(referee, last.progress, random);
    rulings.push(referee.act(last.progress, action, START + rulings.length * 1000));
  }
  const entries = rulings.map(({ entry }) => entry);
  const record = JSON.parse(JSON.stringify(makeRecord(header, seed, entries)));
  return { game, referee, entries, record, standings: rulings.map(({ progress }) => progress) };
}
