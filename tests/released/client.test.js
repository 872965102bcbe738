import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { verifyRecord } from '#src/rules/index.js';
import { startServer } from '../support/server.js';
import { chooser } from './playing.js';
import { releases } from './releases.js';
import t from '../support/tap.js';

const QUICK = { game: 'planetary-bump', options: { mode: 'quick' } };
const TWO_PLAYERS = [{ kind: 'ME' }, { kind: 'OPEN' }];
const { url } = await startServer(t);

for (const { version, folder } of releases()) {
  const { Client, hasCode } = await import(pathToFileURL(resolve(folder, 'client/index.js')));
  const [ada, ben] = [new Client({ url }), new Client({ url })];
  await ada.register({ name: 'Ada' });
  await ben.register({ name: 'Ben', kind: 'AGENT' });

  await t.test(`clients of ${version} play a match, while a third follows it`, async (t) => {
    const clock = { moveSeconds: 3600 };
    const first = await ada.createMatch({ ...QUICK, seats: TWO_PLAYERS, clock });
    const second = await ben.joinMatch(first.matchId, { game: QUICK.game });
    const spectator = new Client({ url }).table(first.matchId);
    const follow = async () => {
      const seen = [];
      for await (const { entries } of spectator.updates({ afterSeq: 0 })) seen.push(...entries);
      return seen;
    };
    const [seen, ours, theirs] = await Promise.all([
      follow(),
      first.play(chooser('Ada'), { include: ['text', 'scene'] }),
      second.play(chooser('Ben')),
    ]);
    t.equal(ours.status, 'FINISHED');
    t.strictSame(theirs.outcome, ours.outcome);
    t.equal(seen.length, ours.seq);
    t.strictSame(seen, await spectator.log());
    t.equal(verifyRecord(await ada.call('record', { id: first.matchId })).ok, true);
  });

  await t.test(`the client of ${version} plays whole matches against bots`, async (t) => {
    const tables = { 'queue-pid': 2, 'nuclear-family': 4, 'love-me-blender': 2 };
    for (const [game, length] of Object.entries(tables)) {
      const seats = Array.from({ length }, (_, seat) => ({ kind: seat === 0 ? 'ME' : 'BOT' }));
      const table = await ada.createMatch({ game, seats, seed: 'released' });
      t.equal((await table.play(chooser(game))).status, 'FINISHED', game);
    }
  });

  await t.test(`the client of ${version} repeats a move, and knows a refusal`, async (t) => {
    const table = await ada.createMatch({ ...QUICK, seats: [{ kind: 'ME' }, { kind: 'ME' }] });
    const mover = ada.table(table.matchId, { seat: (await table.view()).toMove[0] });
    const move = chooser('twice')(await mover.view());
    const { seq } = await mover.move(move, { idempotencyKey: 'once' });
    t.equal((await mover.move(move, { idempotencyKey: 'once' })).seq, seq);
    const refusal = await ben
      .table(table.matchId, { seat: 0 })
      .view()
      .catch((error) => error);
    t.ok(hasCode(refusal, 'FORBIDDEN'));
    t.equal((await mover.resign()).view.status, 'FINISHED');
  });
}
