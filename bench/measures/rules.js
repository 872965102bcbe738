import { createRequire } from 'node:module';
import { catalogue, Environment } from '../../dist/rules/index.js';
import { legalMoves } from '../peers/goats.js';
import { median, pick, printTable } from '../support/load.js';

process.env.NODE_ENV = 'production';
const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)(
  'boardgame.io/internal',
);
const { goats } = await import('../peers/boardgameio-game.js');
const reducer = CreateGameReducer({ game: goats });
let seed = 0;

function boardgameioMatch() {
  let state = InitializeGame({ game: goats, numPlayers: 2 });
  let moves = 0;
  for (; !state.ctx.gameover; moves++) {
    const { step, toMove, hands, trick, seats } = state.G;
    const [seat] = toMove;
    const move = pick(legalMoves(step, hands[seat], trick.at(-1), seats[seat].pasture));
    const payload = { type: move.type, args: [move], playerID: `${seat}` };
    state = reducer(state, { type: 'MAKE_MOVE', payload });
  }
  return moves;
}

/** Lists, picks and applies each move through the checks that a caller's move gets, with events. */
function checkedMatch() {
  const match = Environment.start('atomic-goats', { seats: 2, seed: seed++ });
  let moves = 0;
  for (let [seat] = match.toMove; seat !== undefined; [seat] = match.toMove, moves++) {
    match.apply(seat, pick(match.legalMoves(seat)));
  }
  return moves;
}

function playOut({ id, seatCounts }) {
  const seats = seatCounts.find((count) => count >= 2);
  return () => Environment.start(id, { seats, seed: seed++ }).playOut();
}

/** Moves in a second of CPU, setting up included. */
function speed(playMatch, seconds) {
  const started = process.cpuUsage();
  for (let moves = 0; ;) {
    moves += playMatch();
    const { user, system } = process.cpuUsage(started);
    if (user + system > seconds * 1e6) return (moves / (user + system)) * 1e6;
  }
}

export function measure({ rounds, only }) {
  const players = [
    ["Atomic Goats on boardgame.io's reducer", boardgameioMatch],
    ['Atomic Goats, with legalMoves and apply', checkedMatch],
    ...catalogue.map((game) => [game.title, playOut(game)]),
  ].filter(([name], index) => index === 0 || new RegExp(only ?? '').test(name));
  const speeds = players.map(() => []);
  // Twice, since each game that first runs makes V8 compile the shared engine again.
  for (const [, playMatch] of [...players, ...players]) speed(playMatch, 1);
  for (let round = 0; round < rounds; round++) {
    players.forEach(([, playMatch], index) => speeds[index].push(speed(playMatch, 0.5)));
  }
  const rates = speeds.map(median);
  const rows = players.map(([game], index) => {
    return { game, 'moves/s': rates[index], '÷ boardgame.io': rates[index] / rates[0] };
  });
  printTable('Random play in one process', rows);
}
