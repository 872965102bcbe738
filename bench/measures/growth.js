import { Api } from '../../tests/support/api.js';
import { meeplehall } from '../drivers/meeplehall.js';
import { openSocket } from '../drivers/socket.js';
import { interleave, Load, median, pick, printTable } from '../support/load.js';
import { postgresCpu, query, startMeeplehall } from '../support/servers.js';

const COHORT = 16;
const WINDOW = 200;
const MOVE =
  'mutation ($input: MoveInput!) { makeMove(input: $input) { view { matchId seq toMove state legalMoves { move } } } }';

/** Card Racks practice matches in which nobody guesses, which run to thousands of entries. */
async function longMatches(server) {
  const player = await new Api(server.url).register();
  const waiting = new Map();
  const socket = await openSocket(server.url, player.token, ({ makeMove: { view } }) =>
    waiting.get(view.matchId)(view),
  );
  async function playTo(view, seq) {
    while (view.seq < seq) {
      const [seat] = view.toMove;
      if (view.legalMoves.length === 0) view = await player.view(view.matchId, seat);
      const { move } = pick(view.legalMoves.filter((legal) => legal.move.type !== 'guess'));
      socket.send(MOVE, { input: { matchId: view.matchId, seat, move } });
      view = await new Promise((resolve) => waiting.set(view.matchId, resolve));
    }
    return view;
  }
  async function start(seq) {
    const seats = Array.from({ length: 4 }, () => ({ kind: 'ME' }));
    const { id } = await player.post('/v1/matches', { game: 'card-racks', seats });
    return playTo(await player.view(id, 0), seq);
  }
  const cohort = (count, seq) => Promise.all(Array.from({ length: count }, () => start(seq)));
  return { cohort, playTo, close: () => socket.socket.terminate() };
}

async function byEntry({ rounds }) {
  const server = await startMeeplehall();
  const { cohort, playTo, close } = await longMatches(server);
  const cpu = async () => (await server.ask('cpu')) + postgresCpu();
  const cost = async (views) => {
    const before = await cpu();
    const after = await Promise.all(views.map((view) => playTo(view, view.seq + WINDOW)));
    views.splice(0, Infinity, ...after);
    return ((await cpu()) - before) / (views.length * WINDOW);
  };
  const late = await cohort(COHORT, 2000);
  const costs = [[], []];
  for (let round = 0; round < rounds; round++) {
    costs[0].push(await cost(await cohort(COHORT, 1)));
    costs[1].push(await cost(late));
  }

  const pairs = [];
  for (const seq of [20, 2000, 2049]) pairs.push(await cohort(2, seq));
  close();
  await server.stop();
  const cold = await startMeeplehall({ ...server.settings, LIMIT_CACHED_MATCHES: '1' });
  const times = pairs.map(() => []);
  for (let read = 0; read < 300; read++) {
    for (const [index, pair] of pairs.entries()) {
      const started = performance.now();
      await new Api(cold.url).view(pair[read % 2].matchId, null);
      times[index].push(performance.now() - started);
    }
  }
  await cold.stop();
  const [early, onSnapshot, worst] = times.map(median);
  return [
    ['CPU µs a move: from entry 1, and from 2,000', ...costs.map(median)],
    ['ms to load cold: at entry 20, and at 2,000', early, onSnapshot],
    ['the same at 2,049, farthest from a snapshot', early, worst],
  ];
}

/** Copies one finished match until the database holds so many. */
function fill(url, count) {
  return query(
    url,
    `create temp table model as select id from matches where status = 'FINISHED' limit 1;
    create temp table copies as select overlay(gen_random_uuid()::text placing '00' from 1)::uuid as id
      from generate_series(1, ${count}) order by 1;
    ${['matches', 'seats', 'entries']
      .map((table) => {
        const key = table === 'matches' ? 'id' : 'match_id';
        return `insert into ${table} select (jsonb_populate_record(original, jsonb_build_object('${key}', copies.id))).*
          from copies, (select * from ${table} where ${key} = (select id from model)) as rows,
          lateral (select row(rows.*)::${table} as original) as typed`;
      })
      .join(';')};
    analyze; checkpoint`,
  );
}

async function byStored(settings) {
  const loads = [];
  for (const count of [300, 3000]) {
    const load = await new Load(await startMeeplehall(), meeplehall()).open(16);
    const url = load.server.settings.DATABASE_URL;
    while ((await query(url, "select 1 from matches where status = 'FINISHED'")).length === 0)
      await load.run(1);
    await fill(url, count);
    loads.push(load);
  }
  const results = await interleave(loads, { ...settings, seconds: settings.seconds / 2 });
  for (const load of loads) await load.close();
  const costs = results.map((result) => result.serverCpu + result.postgresCpu);
  return [['CPU µs a move: with 300 matches stored, and 3,000', ...costs]];
}

export async function measure(settings) {
  const rows = [...(await byEntry(settings)), ...(await byStored(settings))];
  const named = rows.map(([what, small, large]) => ({
    measure: what,
    small,
    large,
    ratio: large / small,
  }));
  printTable('As logs grow', named);
}
