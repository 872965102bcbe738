import { verifyRecord } from '#src/rules/index.js';
import { codeOf, logOf } from '../support/queries.js';
import { playOn, seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t);
const players = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => server.register(name)));
const [ada] = players;

const send = (id, seat, move) =>
  players[seat].request('POST', `/v1/matches/${id}/moves`, { seat, move });
const listed = async (id, seat, type) =>
  (await players[seat].view(id, seat)).legalMoves
    .map(({ move }) => move)
    .filter((move) => move.type === type);

await t.test('racing bids in Stuff each get a right answer', async (t) => {
  const { id } = await seatedMatch(players, {
    game: 'stuff',
    seed: 'bids',
    options: { firstSeat: 0 },
  });
  await send(id, 0, (await listed(id, 0, 'auction'))[0]);
  const [opening] = await listed(id, 0, 'bid');
  await send(id, 0, opening);
  const raise = { ...opening, amount: opening.amount + 1 };
  const answers = await Promise.all([1, 2].map((seat) => send(id, seat, raise)));
  t.strictSame(
    answers.map(({ status }) => status).sort(),
    [200, 422],
    'one of two equal raises stands',
  );
  const loser = answers[0].status === 200 ? 2 : 1;
  t.match(answers[loser - 1].body.detail, String(raise.amount), 'the other hears the new price');
  t.equal(
    codeOf(await send(id, 0, { ...opening, type: 'pass' })),
    'ILLEGAL_MOVE',
    'a late pass is refused',
  );
  t.equal((await send(id, loser, { ...raise, amount: raise.amount + 1 })).status, 200);
});

await t.test(
  "Box Office's sand timer is a real deadline, which no seat's clock cuts short",
  async (t) => {
    const input = {
      game: 'box-office-smashup',
      options: { sandSeconds: 2 },
      clock: { moveSeconds: 600 },
    };
    const { id } = await seatedMatch(players, input);
    let view;
    do view = await playOn(id, players, 1);
    while (view.clocks.some(({ deadline }) => deadline !== null));
    const timer = await until(async () =>
      (await logOf(server, id)).find(({ kind }) => kind === 'TIMER'),
    );
    await server.as(server.env.ADMIN_TOKEN).post(`/v1/matches/${id}/abort`);
    t.match(timer, {
      seq: view.seq + 1,
      events: [{ type: 'sandRanOut' }, { type: 'timerFlipped', round: 1 }],
    });
    t.ok(timer.at >= view.deadline, 'never early');
    t.match(verifyRecord(await server.get(`/v1/matches/${id}/record`)), { ok: true });
  },
);

await t.test('a launch with an infinite or absurd number is refused', async (t) => {
  const { id } = await seatedMatch(players, { game: 'me-pull-meeple' });
  for (const angle of ['1e999', '-1', '"NaN"', 'null']) {
    const move = `{"type":"launch","angle":${angle},"bodies":[{"body":"giant","outward":0,"sideways":1}]}`;
    const answer = await ada.request(
      'POST',
      `/v1/matches/${id}/moves`,
      `{"seat":0,"move":${move}}`,
    );
    t.match(answer.body, { code: 'ILLEGAL_MOVE', detail: /angle/ });
  }
});
