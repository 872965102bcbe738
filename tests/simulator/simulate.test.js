import { simulate } from '#src/simulator/index.js';
import { lineUp, nextBotMove } from '#src/simulator/lineup.js';
import { makePlan, seating } from '#src/simulator/plan.js';
import { summarise } from '#src/simulator/report.js';
import { builtIn } from '#src/rules/built-in.js';
import { rankSeats } from '#src/rules/engine/outcome.js';
import { scenario } from '../support/scenario.js';
import { anytime, asking, oneChoice } from '../support/toy-game.js';
import t from '../support/tap.js';

const game = 'atomic-goats';
t.setTimeout(300_000);

t.test('a seed gives the same findings on any number of threads', async (t) => {
  const run = async (seed, threads, onProgress) => {
    const settings = { game, seats: 2, bots: ['search:4', 'random'], matches: 5, seed };
    const { cost, ...findings } = await simulate(settings, { threads, onProgress });
    t.equal(cost.threads, threads);
    return findings;
  };
  const progress = [];
  const alone = await run('a', 1);
  t.strictSame(await run('a', 2, (played) => progress.push(played)), alone);
  t.strictSame(progress, [0, 1, 2, 3, 4, 5]);
  t.strictNotSame((await run('b', 1)).moveCounts, alone.moveCounts);
  t.equal(alone.eventCounts.roundStarted, 50);
});

t.test('bots move on a seat with each match, unless told to stay', async (t) => {
  const seatsOf = (rotate) => {
    const plan = makePlan(builtIn.get(game), {
      game,
      seats: 3,
      bots: ['greedy', 'random'],
      rotate,
    });
    return [0, 1, 2, 3].map((index) =>
      seating(plan, index).findIndex(({ bot }) => bot === 'greedy'),
    );
  };
  t.strictSame(
    [seatsOf(true), seatsOf(false)],
    [
      [0, 1, 2, 0],
      [0, 0, 0, 0],
    ],
  );
});

t.test('a report follows each bot from seat to seat', async (t) => {
  const plan = makePlan(builtIn.get(game), {
    game,
    seats: 2,
    bots: ['greedy', 'random'],
    matches: 4,
  });
  const matches = [
    { index: 0, moves: 10, outcome: rankSeats('rounds', [9, 1]) },
    { index: 1, moves: 20, outcome: rankSeats('rounds', [2, 11]) },
    { index: 2, moves: 30, outcome: rankSeats('limit', [4, 4]) },
    { index: 3, moves: 100, outcome: rankSeats('rounds', [5, 0]) },
  ];
  const report = summarise(builtIn.get(plan.game), plan, [
    { matches, moveTypes: new Map([['play', 160]]), eventTypes: new Map() },
  ]);
  const figures = (rows) => rows.map(({ winRate, score }) => [winRate.value, score.value]);
  t.strictSame(figures(report.byBot), [
    [0.75, 6],
    [0.5, 3],
  ]);
  t.strictSame(figures(report.bySeat), [
    [0.75, 5],
    [0.5, 4],
  ]);
  t.equal(report.fairShare, 0.625);
  t.strictSame(report.length, { mean: 40, min: 10, median: 25, max: 100 });
  t.match(report.endings, [
    { reason: 'rounds', matches: 3 },
    { reason: 'limit', matches: 1 },
  ]);
  t.strictSame(report.neverSeen.moves, ['dropOut', 'scrub', 'keepLayout', 'arrange']);
});

t.test('optional moves are asked for first, in seat order, of bots alone', async (t) => {
  const grab = anytime(['grab'], {
    ...asking('grab'),
    apply: ({ state }, seat) => state.scores[seat]++,
  });
  const toy = oneChoice(['go'], () => [{ type: 'go' }], undefined, { anytime: grab });
  const { position } = scenario(toy, { seats: 4 });
  const [bot] = lineUp(['greedy'], 1);
  const mover = (bots) => nextBotMove(toy, position, bots, 'seed')?.seat;
  t.equal(mover([bot, null, bot, bot]), 2);
  t.equal(mover([bot, null, null, null]), 0);
  t.equal(mover([null, null, null, null]), undefined);
});

t.test('search wins well over its fair share at a full table', async (t) => {
  const settings = { game, seats: 6, bots: ['search:20', 'random'], matches: 24 };
  const { byBot, fairShare } = await simulate(settings, { threads: 1 });
  t.ok(byBot[0].winRate.value >= 1.5 * fairShare);
});
