import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { DEFAULT_LIMITS, limitSetting } from '#src/support/limits.js';
import { readSettings } from '#src/support/settings.js';
import { runCommand, startServer } from './support/server.js';
import t from './support/tap.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (file) => readFileSync(join(root, file), 'utf8');
const pages = readdirSync(join(root, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)
  .concat('README.md');
const server = await startServer(t, { RATE_LIMIT: 'on' });
const env = { ...process.env, MEEPLEHALL_URL: server.url };
const run = (file, ...args) => promisify(execFile)(file, args, { cwd: root, env });

function codeBlocks(page, language) {
  const blocks = read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'));
  return [...blocks].map(([, code]) => code);
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  const prose = read(page).replaceAll(/^```.*?^```$/gms, '');
  return [...prose.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const file = path ? join(dirname(page), path) : page;
  return existsSync(join(root, file)) && (!anchor || anchorsOf(file).includes(anchor));
}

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

await t.test(
  "the API guide's commands show a table, and a retry makes no second match",
  async (t) => {
    const [start, retry] = codeBlocks('docs/api.md', 'sh');
    const { stdout } = await run('sh', '-e', '-c', start + retry + retry);
    t.match(stdout, /^Atomic Goats. You are Seat 0.\nRound 1/);
    t.match(stdout, /\n([0-9a-f-]{36})\n\1\n$/);
  },
);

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

await t.test('every link leads to a file, and to a heading if it names one', async (t) => {
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)]+)/g)]
      .filter(([, link]) => !leadsSomewhere(page, link))
      .map(([, link]) => `${page}: ${link}`),
  );
  t.strictSame(broken, []);
});

await t.test('the README lists every page', async (t) => {
  const readme = read('README.md');
  t.strictSame(
    pages.filter((page) => page !== 'README.md' && !readme.includes(`](${page}) |`)),
    [],
  );
});

await t.test('the architecture page describes the source as it is', async (t) => {
  const page = read('docs/architecture.md');
  const folders = readdirSync(join(root, 'src'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  t.strictSame(
    folders.filter((name) => !new RegExp(`\`(src/)?${name}/\``).test(page)),
    [],
    'every folder is named',
  );
  const paths = [...page.matchAll(/`((?:src|web)\/[^`]*)`/g)].map(([, path]) => path);
  t.strictSame(
    paths.filter((path) => !existsSync(join(root, path))),
    [],
    'every path exists',
  );
  const [operation] = codeBlocks('docs/architecture.md', 'ts');
  t.ok(read('src/schema/operations/play.ts').includes(operation), 'the quoted code is current');
});
