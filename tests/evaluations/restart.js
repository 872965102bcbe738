import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { runCommand, spawnServer, until } from '../support/server.js';

const AGENT = fileURLToPath(new URL('../../examples/agent.py', import.meta.url));

/** The example agent plays `search`. A quarter of the way in, the server is killed and started again. */
export async function evaluateAcrossRestart(t, matches) {
  const first = await spawnServer(t);
  const flags = ['planetary-bump', '--options', '{"mode":"quick"}', '--matches', `${matches}`];
  const env = { ...process.env, MEEPLEHALL_URL: first.url, no_proxy: '127.0.0.1' };
  const agent = promisify(execFile)('python3', [AGENT, ...flags], { env });
  t.teardown(() => {
    agent.child.kill();
    return agent.catch(() => {});
  });
  const { id } = await until(async () => (await first.get('/v1/evaluations')).items[0]);
  let progress;
  for (let count = 1; count <= matches / 4; count++) {
    await until(async () => {
      ({ progress } = await first.get(`/v1/evaluations/${id}`));
      return progress.finished >= count;
    });
  }
  await first.kill();
  t.ok(progress.finished < matches, `killed after ${progress.finished} matches`);
  const second = await spawnServer(t, { ...first.env, PORT: new URL(first.url).port });
  t.match((await agent).stdout, /"Example agent": wins [^]*search: wins [^]*FINISHED/);

  const { evaluation, results } = await second.get(`/v1/evaluations/${id}/report`);
  t.strictSame(evaluation.progress, { total: matches, running: 0, finished: matches, aborted: 0 });
  const clean = { withoutForfeits: { deals: matches / 2 }, illegalAttempts: 0 };
  t.match(results, [{ ...clean, participant: { version: 'random-1' } }, clean]);
  const { code, stdout } = await runCommand(['eval', '--show', id, '--url', second.url]);
  t.equal(code, 0);
  t.match(stdout, `${matches} of ${matches} matches finished`);
  t.comment(stdout);
}
