import { startServer } from '../support/server.js';
import t from '../support/tap.js';
import { Event } from './event.js';

const server = await startServer(t, {
  RATE_LIMIT: 'on',
  LIMIT_TOURNAMENTS_PER_PLAYER: '1',
  LIMIT_BOTS_PER_TOURNAMENT: '1',
});
const conflict = (detail) => ({ code: 'CONFLICT', detail });

await t.test('while a round is played, nothing may run ahead of it', async (t) => {
  const event = await Event.open(server, 4, { plannedRounds: 2 });
  t.match(await event.refusal('/finish'), conflict(/No round has been played/));
  await event.post('/rounds/1/start');
  const { tables } = await event.round(1, (round) => round.tables.every((at) => at.matchId));
  for (const part of ['/finish', '/rounds/2/pair', '/rounds/2/start']) {
    t.match(await event.refusal(part), conflict(/Round 1 is still being played/), part);
  }
  t.match(await event.refusal('/standings?round=2', undefined, server, 'GET'), {
    code: 'BAD_INPUT',
    detail: /beyond the last that has started, 1/,
  });
  const ranked = { round: 1, table: 1, kind: 'VOID', reason: 'Why not', ranks: [1, 2] };
  t.match(await event.refusal('/rulings', ranked), {
    code: 'BAD_INPUT',
    detail: 'Only an OVERRIDE takes ranks.',
  });
  const [{ matchId, seats }] = tables;
  const left = await event.playerAt(seats[0]).request('POST', `/v1/matches/${matchId}/leave`);
  t.match(left.body, { code: 'FORBIDDEN', detail: /belongs to a tournament/ });
  t.strictSame((await event.get('/rulings')).items, []);
  t.equal((await event.play(1)).status, 'ENDED', 'and the round is none the worse');
});

await t.test('a held round starts only once it is released', async (t) => {
  const event = await Event.open(server, 2, { plannedRounds: 1, lateEntry: true });
  await event.post('/hold', { reason: 'Lunch' });
  t.match(await event.refusal('/rounds/1/start'), conflict(/held: .*Lunch.* Release it first/));
  await event.post('/release');
  await event.post('/rounds/1/start');
  const late = await server.register('Late');
  t.match(await event.refusal('/enter', undefined, late), conflict(/The last round has started/));
});

await t.test('organizers are real players, and only so many', async (t) => {
  const event = await Event.open(server, 0);
  t.match(await event.refusal('/organizers', { playerId: event.id }), {
    code: 'BAD_INPUT',
    detail: `No player has the id ${event.id}.`,
  });
  const another = async () => ({ playerId: (await server.register()).id });
  for (let count = 1; count < 20; count++) await event.post('/organizers', await another());
  t.match(await event.refusal('/organizers', await another()), conflict(/20 organizers at most/));
  t.equal((await event.get()).organizers.length, 20);
});

await t.test("the operator's limits on bots and on tournaments hold", async (t) => {
  const event = await Event.open(server, 0);
  const bots = (...names) => ({ entrants: names.map((name) => ({ name, bot: 'random' })) });
  t.match(await event.refusal('/entrants', bots('A', 'B')), conflict(/takes 1 bots at most/));
  t.strictSame((await event.get('/entrants')).items, [], 'neither is added');

  const second = { name: 'Second', game: 'atomic-goats' };
  const create = () => event.organizer.request('POST', '/v1/tournaments', second);
  t.match((await create()).body, { code: 'RATE_LIMITED', detail: /1 unfinished tournaments/ });
  await event.post('/cancel');
  t.match((await create()).body, { id: String, name: 'Second' });
});
