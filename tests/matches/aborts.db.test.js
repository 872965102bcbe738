import { sql } from 'drizzle-orm';
import { verifyRecord } from '#src/rules/index.js';
import { codeOf, logOf } from '../support/queries.js';
import { ADMIN_TOKEN, playOn, seatedMatch, startServer, until } from '../support/server.js';
import t from '../support/tap.js';

const settings = { NO_SHOW_SECONDS: '1', EXPECT_ERRORS: 'yes', LIMIT_CACHED_MATCHES: '1' };
const server = await startServer(t, settings);
const { db } = server.services;
const operator = server.as(ADMIN_TOKEN);
const register = (count) => Promise.all(Array.from({ length: count }, () => server.register()));
const abort = (api, id) => api.request('POST', `/v1/matches/${id}/abort`);
const abortableAt = async (api, id) => (await api.get(`/v1/matches/${id}/no-show`)).abortableAt;
const start = async (players) => (await seatedMatch(players, { options: { firstSeat: 0 } })).id;

await t.test(
  'the others may abort once a seat that has never moved has been waited for',
  async (t) => {
    const [ada, ben, stranger] = await register(3);
    const id = await start([ada, ben]);
    t.equal(await abortableAt(ada, id), null, 'her own turn gives Ada no way out');
    t.equal(codeOf(await abort(ada, id)), 'CONFLICT');
    await playOn(id, [ada, ben], 1);
    const [, moved] = await logOf(ada, id);
    t.ok(Date.parse(await abortableAt(ada, id)) >= Date.parse(moved.at) + 1000);
    await until(async () => Date.parse(await abortableAt(ada, id)) < Date.now() - 100);
    for (const other of [ben, stranger]) t.equal(codeOf(await abort(other, id)), 'FORBIDDEN');
    await until(async () => (await abort(ada, id)).status === 200);
    t.hasStrict(await ada.get(`/v1/matches/${id}`), {
      status: 'ABORTED',
      endReason: 'no-show',
      outcome: null,
    });
    t.equal(verifyRecord(await ada.get(`/v1/matches/${id}/record`)).ok, true);
  },
);

await t.test('nobody aborts early, after the seat has moved, or after resigning', async (t) => {
  const [ada, ben, cy] = await register(3);
  const early = await start([ada, ben]);
  await abort(ben, early);
  const [started, aborted] = await logOf(ada, early);
  t.ok(!aborted || Date.parse(aborted.at) >= Date.parse(started.at) + 1000);

  const played = await start([ada, ben]);
  await playOn(played, [ada, ben], 4);
  t.strictSame([await abortableAt(ada, played), await abortableAt(ben, played)], [null, null]);

  const left = await start([ada, ben, cy]);
  await cy.post(`/v1/matches/${left}/resign`, { seat: 2 });
  t.equal(await abortableAt(cy, left), null);
  t.not(await abortableAt(ben, left), null);
});

/** Changes a match's row, and has the node forget the match. */
async function alter(id, change) {
  await db.execute(sql`update matches set ${sql.raw(change)} where id = ${id}`);
  await start(await register(2)).then((other) => server.view(other, null));
}

const STRANDINGS = {
  'game is missing': ["game_id = 'gone'", "game_id = 'atomic-goats'"],
  'rules version is missing': [
    'rules_version = rules_version + 9',
    'rules_version = rules_version - 9',
  ],
  'log does not replay': ['options = \'{"firstSeat":1}\''],
};

for (const [fault, [spoil, mend]] of Object.entries(STRANDINGS)) {
  await t.test(`a match whose ${fault} blocks no other, and can be read and aborted`, async (t) => {
    const [ada, ben, stranger] = await register(3);
    const [id, another, sound] = [
      await start([ada, ben]),
      await start([ada, ben]),
      await start([ada, ben]),
    ];
    await playOn(id, [ada, ben], 2);
    const withoutText = (log) => log.map((entry) => ({ ...entry, text: entry.text !== '' }));
    const log = withoutText(await logOf(ben, id, 1));
    for (const each of [id, another]) await alter(each, spoil);

    const { items: turns } = await ada.get('/v1/me/turns');
    t.strictSame(
      turns.map(({ matchId }) => matchId),
      [sound],
    );
    t.equal((await ada.get(`/v1/matches/${id}`)).status, 'ACTIVE');
    t.strictSame(withoutText(await logOf(ben, id, 1)), log, 'a seat reads no more and no less');
    t.equal(codeOf(await abort(stranger, id)), 'FORBIDDEN');
    t.hasStrict((await abort(ben, id)).body, {
      status: 'ABORTED',
      endReason: 'unplayable',
      seq: 4,
    });
    t.equal((await abort(operator, another)).body.endReason, 'operator');
    t.equal((await ada.get(`/v1/matches/${id}/record`)).entries.length, 4);
    if (!mend) return;
    await alter(id, mend);
    t.equal(verifyRecord(await ada.get(`/v1/matches/${id}/record`)).ok, true);
  });
}

await t.test('players may not abort a match that another node has the rules for', async (t) => {
  const [ada, ben] = await register(2);
  const id = await start([ada, ben]);
  await alter(id, "game_id = 'newer'");
  await db.execute(sql`insert into nodes values (md5('newer')::uuid, now(), '{"newer": 99}')`);
  t.equal(codeOf(await abort(ben, id)), 'UNAVAILABLE');
  t.equal((await ada.get(`/v1/matches/${id}`)).status, 'ACTIVE');
});
