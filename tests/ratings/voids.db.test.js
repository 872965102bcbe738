import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { overrideResult } from '#src/ratings/overrides.js';
import { everyItem, GAME, registerAll, settled } from '../history/story.js';
import { freshDatabase, scratchFolder } from '../support/database.js';
import { ADMIN_TOKEN, runCommand, seatedMatch, startServer } from '../support/server.js';
import { checkRebuild, conceded, moveEach, ratingOf, storedRatings } from './play.js';
import t from '../support/tap.js';

const server = await startServer(t);
const operator = server.as(ADMIN_TOKEN);
const pathOf = ({ id }) => `/v1/players/${id}/void-ratings`;
const VOID = `mutation ($input: VoidRatingsInput!) { voidRatings(input: $input) { voidedAt } }`;

async function figuresOf(player, game) {
  const rating = await ratingOf(server, player, game);
  return rating && { mu: rating.mu, sigma: rating.sigma, matches: rating.matches };
}

t.test("a void takes a player's matches out for everybody, and can be undone", async (t) => {
  const [cheat, ann, bob, cat, dan] = await registerAll(
    server,
    'Cheat',
    'Ann',
    'Bob',
    'Cat',
    'Dan',
  );
  await conceded([cheat, ann]);
  await conceded([cheat, bob], { game: 'planetary-bump' });
  const ruled = await conceded([cheat, bob]);
  await server.services.db.transaction((tx) => overrideResult(tx, ruled.id, [1, 1]));
  await conceded([ann, bob]);
  await conceded([cat, dan]);
  const before = await storedRatings(server);

  const made = await operator.post(pathOf(cheat));
  t.strictSame(await everyItem(operator, '/v1/rating-voids?'), [made]);
  t.strictSame(
    await Promise.all([cheat, ann, bob].map((player) => figuresOf(player))),
    [undefined, await figuresOf(cat), await figuresOf(dan)],
    'as if Ann and Bob had only met each other',
  );
  t.equal(await figuresOf(bob, 'planetary-bump'), undefined);
  await server.services.db.transaction((tx) => overrideResult(tx, ruled.id, [1, 1]));
  t.equal(await figuresOf(cheat), undefined, 'a ruling does not bring a match back');
  await checkRebuild(t, server);

  const undone = await operator.data(VOID, { input: { playerId: cheat.id, voided: false } });
  t.strictSame(undone, { voidRatings: { voidedAt: null } });
  t.strictSame(await storedRatings(server), before);
  t.strictSame(await everyItem(operator, '/v1/rating-voids?'), []);
});

t.test('a match under way is void too, and a later one counts', async (t) => {
  const players = await registerAll(server, 'Eve', 'Fay');
  const [eve, fay] = players;
  const { id } = await seatedMatch(players);
  await operator.data(VOID, { input: { playerId: eve.id } });
  await moveEach(id, players);
  await fay.post(`/v1/matches/${id}/resign`, { seat: 1 });
  t.equal(await figuresOf(eve), undefined);
  await conceded(players);
  t.hasStrict(await figuresOf(eve), { matches: 1 });
  await operator.post(pathOf(fay));
  await operator.post(pathOf(eve), { voided: false });
  t.equal(await figuresOf(eve), undefined, "the opponent's void still stands");
});

t.test('only the operator voids, and only a player that exists', async (t) => {
  const gus = await server.register('Gus');
  const refusals = await Promise.all([
    gus.request('POST', pathOf(gus), {}),
    gus.request('GET', '/v1/rating-voids'),
    operator.request('POST', pathOf({ id: randomUUID() }), {}),
  ]);
  t.strictSame(
    refusals.map(({ body }) => body.code),
    ['FORBIDDEN', 'FORBIDDEN', 'NOT_FOUND'],
  );
});

t.test('a void made by command outlasts a backup and a rebuild', async (t) => {
  const [hal, ivy] = await registerAll(server, 'Hal', 'Ivy');
  await conceded([hal, ivy]);
  const history = async ({ url }, ...words) =>
    (await runCommand(['history', ...words, '--url', url, '--token', ADMIN_TOKEN])).stdout;
  t.match(await history(server, 'void', hal.id), /^The rated matches of Hal up to .* are void/);
  await settled(server);
  await server.close();

  const [file, env] = [join(scratchFolder(), 'hall.backup'), await freshDatabase()];
  t.equal((await runCommand(['backup', file], { env: server.env })).code, 0);
  t.equal((await runCommand(['restore', file], { env })).code, 0);
  const restored = await startServer(t, env);
  await checkRebuild(t, restored);
  t.equal(await ratingOf(restored, hal), undefined);
  const listed = await everyItem(restored.as(ADMIN_TOKEN), '/v1/rating-voids?', 1);
  t.strictSame(
    listed.map(({ player }) => player.name),
    ['Fay', 'Hal'],
  );
  t.match(await history(restored, 'voids'), hal.id);
  t.equal(await history(restored, 'void', hal.id, '--undo'), 'The rated matches of Hal count.\n');
  t.hasStrict(await ratingOf(restored, hal), { gameId: GAME, matches: 1 });
});
