import t from 'tap';
import { runCommand, startServer, until } from '../support/server.js';

const server = await startServer(t);
const run = (args, input) => runCommand([...args, '--url', server.url], { input });
const quick = ['planetary-bump', '--options', '{"mode":"quick"}'];

await t.test(
  'two people play from their terminals, one making the match and one joining',
  async (t) => {
    const input = `{"type":"fly"}\n${'1\n'.repeat(200)}`;
    const hosting = run(['play', ...quick, '--bots', 'open'], input);
    const { id } = await until(
      async () => (await server.get('/v1/matches?joinable=true')).items[0],
    );
    for (const ended of await Promise.all([hosting, run(['play', '--join', id], input)])) {
      t.match(ended, { code: 0, stdout: /The match is over/ });
    }
    t.match(await server.get(`/v1/matches/${id}`), { status: 'FINISHED' });
  },
);

await t.test('eval runs an evaluation and prints its report', async (t) => {
  const { code, stdout } = await run(['eval', ...quick, '--lineup', 'greedy,random', '-n', '4']);
  t.equal(code, 0);
  t.match(stdout, /4 of 4 matches finished[^]*^greedy +\S+ +2 +[\d.]+% +[\d.]+% to/m);
  t.match(await run(['eval', ...quick]), { code: 1, stderr: /Give a game and --lineup/ });
});
