// Two small games from outside. Each seat throws once, and the wind moves its dart.
import { isMainThread } from 'node:worker_threads';
import { defineGame, range, rankSeats, rulesKit, tagged } from 'meeplehall/engine';
import { z } from 'zod';

const { decision, step } = rulesKit();

/** The option `fault` makes one part of the rules throw. */
function mayFail({ fault }, part) {
  if (fault === part) throw new Error(`The ${part} is broken`);
}

const dart = (id, x) => ({ id, label: 'Dart', x, y: 0, radius: 0.3 });

const darts = defineGame()({
  id: 'darts',
  title: 'Darts',
  designer: null,
  summary: 'Throw far.',
  rulesPage: '# Darts\n\nEach seat throws once.',
  earlierRulesPages: { 1: '# Darts\n\nEach dart flies twice as far.' },
  seatCounts: [2, 4],
  teams: (seats) => [0, 1, 0, 1].slice(0, seats),
  rulesVersion: 2,
  stateVersion: Number(process.env.DARTS_STATE_VERSION ?? 1),
  snapshotEvery: 2,
  schemas: {
    options: z.strictObject({ fault: z.string().optional() }),
    move: tagged('throw', 'Throws.', { force: z.int() }),
    event: tagged('landed', 'A dart lands.', { seat: z.int(), at: z.int() }),
    seen: z.strictObject({ scores: z.array(z.int()), fault: z.string().nullable() }),
  },
  setup({ seats, options }) {
    mayFail(options, 'setup');
    return { scores: Array(seats).fill(0), fault: options.fault ?? null };
  },
  start: { kind: 'throw', seat: 0 },
  rules: {
    throw: decision('throw', ['throw'], {
      seat: (_, { seat }) => seat,
      prompt: () => 'Throw.',
      choices: () => [
        range({ label: 'Throw', move: { type: 'throw' }, field: 'force', min: 1, max: 3 }),
      ],
      apply(table, seat, { force }) {
        mayFail(table.state, 'move');
        mayFail(table.state, isMainThread ? 'main thread' : 'worker');
        // Under the first version a dart flew twice as far.
        const at = force * (table.rulesVersion === 1 ? 20 : 10) + table.random.below(2);
        table.state.scores[seat] = at;
        table.tell({ type: 'landed', seat, at });
        table.push(seat + 1 < table.seats ? { kind: 'throw', seat: seat + 1 } : { kind: 'end' });
      },
    }),
    end: step('end', (table) => table.finish(rankSeats('thrown', table.state.scores))),
  },
  scores: ({ scores }) => [...scores],
  moves: {
    throw: {
      audience: 'all',
      label: ({ force }) => `Throw with force ${force}`,
      sketch: ({ force }) => ({
        label: `Lands near ${force * 10}`,
        bodies: [dart('aim', force)],
        paths: [],
      }),
    },
  },
  sentences: { landed: ({ seat, at }) => `Seat ${seat} reaches ${at}.` },
  view(state) {
    mayFail(state, 'view');
    return { scores: [...state.scores], fault: state.fault };
  },
  scene(seen) {
    mayFail(seen, 'scene');
    const bodies = seen.scores.map((score, seat) => dart(`dart-${seat}`, score / 10));
    return {
      headline: 'Darts',
      areas: [{ kind: 'field', id: 'lawn', title: 'Lawn', extent: 8, bodies }],
    };
  },
});

const together = {
  ...darts,
  id: 'darts-together',
  cooperative: true,
  teams: undefined,
  rules: { ...darts.rules, end: step('end', (table) => table.finish(won(table.seats))) },
};

function won(seats) {
  const results = Array.from({ length: seats }, (_, seat) => ({
    seat,
    rank: 1,
    score: 1,
    won: true,
  }));
  return { reason: 'thrown', results };
}

export default [darts, together];
