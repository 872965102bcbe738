import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import t from 'tap';
import { DEFAULT_LIMITS, limitSetting } from '#src/support/limits.js';
import { readSettings } from '#src/support/settings.js';
import { runCommand, startServer } from './support/server.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (file) => readFileSync(join(root, file), 'utf8');
const server = await startServer(t, { RATE_LIMIT: 'on' });
const env = { ...process.env, MEEPLEHALL_URL: server.url };
const run = (file, ...args) => promisify(execFile)(file, args, { cwd: root, env });

await t.test("the README's commands make a first move", async (t) => {
  const [, commands] = read('README.md').match(/```sh\n(API=[^`]*)```/);
  t.match(
    (await run('sh', '-e', '-c', commands)).stdout,
    /^Atomic Goats. You are Seat 0.\nRound 1/,
  );
  const { items } = await server.get('/v1/matches');
  const log = await server.get(`/v1/matches/${items[0].id}/log`);
  t.ok(log.items.some(({ kind, seat }) => kind === 'MOVE' && seat === 0));
});

await t.test('the example plays three games to their end, and their records verify', async (t) => {
  const { stdout } = await run(process.execPath, 'examples/play.js');
  const files = [...stdout.matchAll(/meeplehall verify (.*)/g)].map(([, file]) => file);
  t.equal(files.length, 3);
  const input = files.map((file) => readFileSync(file, 'utf8')).join('\n');
  t.match(await runCommand(['verify', '-'], { input }), {
    code: 0,
    stdout: /3 of 3 records verified/,
  });
  rmSync(dirname(files[0]), { recursive: true });
});

await t.test('every setting is documented, and every limit with its default', async (t) => {
  const page = read('docs/configuration.md');
  const names = [];
  readSettings(new Proxy({}, { get: (_, name) => void names.push(name) }));
  t.strictSame(
    names.filter((name) => !page.includes(`| \`${name}\` |`)),
    [],
  );
  const rows = Object.entries(DEFAULT_LIMITS).map(
    ([name, value]) => `\`${limitSetting(name)}\` | ${value} |`,
  );
  t.strictSame(
    rows.filter((row) => !page.includes(row)),
    [],
  );
});

await t.test('every link between pages leads somewhere', async (t) => {
  const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  const broken = ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(join(root, dirname(page), target)))
      .map(([, target]) => `${page}: ${target}`),
  );
  t.strictSame(broken, []);
});
