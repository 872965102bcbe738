import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildApp, readSettings } from 'meeplehall';
import { Environment, Refusal } from 'meeplehall/rules';
import { gameChoiceIn } from '#src/loading/choice.js';
import { loadGames } from '#src/loading/hosted-games.js';
import { Api } from '../support/api.js';
import { freshDatabase, scratchFolder } from '../support/database.js';
import { runCommand, until } from '../support/server.js';
import games from './darts.js';
import t from '../support/tap.js';

const DARTS = resolve('tests/hosting/darts.js');
const folder = scratchFolder();
const load = (GAMES, more) => loadGames(gameChoiceIn({ GAMES, ...more }));

function write(name, text) {
  const file = join(folder, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

const changed = (name, change) =>
  write(
    name,
    `import games from '${pathToFileURL(DARTS)}'; export default { ...games[0], ${change} };`,
  );

await t.test('a module that cannot be used is named, with the cause', async (t) => {
  for (const [file, cause] of [
    [join(folder, 'absent.js'), /Cannot find module/],
    ['no-such-package', /Cannot find package/],
    [write('syntax.mjs', 'export default {'), /Unexpected end of input\. Run the file with node/],
    [write('common.cjs', 'export default {}'), /Name the file \.mjs/],
    [write('curried.mjs', 'export default (game) => game'), /both pairs of brackets/],
    [write('throws.mjs', 'throw new Error("first\\nsecond")'), /: first$/],
    [write('nothing.mjs', 'export const game = 1'), /no default export/],
    [write('null.mjs', 'export default null'), /its game breaks the contract/],
    [changed('view.mjs', 'view: undefined'), /darts breaks the contract: view: must be a function/],
    [changed('id.mjs', 'id: "My Game"'), /id: must be lower-case/],
    [changed('start.mjs', 'start: { kind: "deal" }'), /start: rules has no deal/],
    [changed('moves.mjs', 'moves: {}'), /moves: it lacks throw/],
    [changed('taken.mjs', 'id: "stuff"'), /the id stuff is taken by a built-in game/],
  ]) {
    const { message } = await load(file).catch((error) => error);
    t.ok(message.startsWith(`Cannot load ${file}: `), message);
    t.match(message, cause);
  }
  await t.rejects(
    load(`${DARTS}, ${changed('twin.mjs', '')}`),
    /twin.mjs: the id darts is taken by .*darts.js$/,
  );
  await t.rejects(load('', { BUILT_IN_GAMES: 'chess' }), /BUILT_IN_GAMES: "chess" is not built in/);
});

await t.test('the start stops with that one line, before a database is made', async (t) => {
  const env = {
    GAMES: changed('scene.mjs', 'scene: 1'),
    DATABASE_URL: '',
    DATA_DIR: join(folder, 'data'),
  };
  t.strictSame(await runCommand(['serve'], { env }), {
    code: 1,
    stdout: '',
    stderr: `error: Cannot load ${env.GAMES}: darts breaks the contract: scene: must be a function\n`,
  });
});

await t.test(
  "a package is found by its name or its folder, and may take a left-out game's id",
  async (t) => {
    changed('node_modules/pub-games/game.js', 'id: "stuff"');
    const manifest = { name: 'pub-games', type: 'module', exports: { import: './game.js' } };
    write('node_modules/pub-games/package.json', JSON.stringify(manifest));
    changed('plain/main.js', '');
    write('plain/package.json', '{ "type": "module", "main": "main.js" }');
    const home = process.cwd();
    process.chdir(folder);
    t.teardown(() => process.chdir(home));
    for (const named of ['pub-games', './node_modules/pub-games']) {
      const hosted = await load(`${named},./plain`, { BUILT_IN_GAMES: 'none' });
      t.strictSame(
        hosted.games.map(({ id, title }) => `${id} ${title}`),
        ['darts Darts', 'stuff Darts'],
      );
    }
  },
);

await t.test('a game may bring its own copy of the engine', async (t) => {
  const copy = join(folder, 'own/node_modules/meeplehall');
  for (const part of ['package.json', 'dist/rules/engine', 'dist/common'])
    cpSync(part, join(copy, part), { recursive: true });
  for (const name of ['zod', '@noble'])
    cpSync(`node_modules/${name}`, join(folder, 'own/node_modules', name), { recursive: true });
  cpSync(DARTS, join(folder, 'own/darts.mjs'));
  const game = (await load(join(folder, 'own/darts.mjs'))).get('darts');
  const match = Environment.start(game, { seed: 1 });
  t.strictSame(
    match.legalMoves(0).map(({ force }) => force),
    [1, 2, 3],
  );
  const theirs = await import(pathToFileURL(join(copy, 'dist/rules/engine/refusal.js')));
  t.not(theirs.Refusal, Refusal);
  t.ok(new theirs.Refusal('ILLEGAL_MOVE', 'No.') instanceof Refusal);
  t.notOk(new Error('No.') instanceof Refusal);
});

await t.test('play and simulate read GAMES, in worker threads too', async (t) => {
  const env = { GAMES: DARTS };
  const simulate = (threads) =>
    runCommand(['simulate', 'darts', '-n', '8', '-t', threads, '--json'], { env });
  const [one, two] = [await simulate('1'), await simulate('2')].map(({ stdout }) =>
    JSON.parse(stdout),
  );
  t.strictSame({ ...two, cost: two.cost.threads }, { ...one, cost: 2 });
  t.match(
    (await runCommand(['play', 'darts'], { env, input: '1\n' })).stdout,
    /The match is over \(thrown\)/,
  );
});

await t.test('a program that embeds a node hands it definitions, whose bots play', async (t) => {
  const settings = readSettings({ ...(await freshDatabase()), PORT: '0', LOG_LEVEL: 'silent' });
  const app = await buildApp(settings, { games });
  t.teardown(() => app.close());
  const player = await new Api(await app.listen()).register();
  const { id } = await player.post('/v1/matches', {
    game: 'darts',
    seats: [{ kind: 'BOT' }, { kind: 'BOT' }],
  });
  await until(async () => (await player.get(`/v1/matches/${id}`)).endedAt);
  t.equal((await player.get(`/v1/matches/${id}`)).endReason, 'thrown');
});
