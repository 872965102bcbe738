import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { Project, root } from './project.js';
import { applyDiff, blocks } from './tutorial.js';
import t from '../support/tap.js';

const project = Project.linked();
const slow = { timeout: 300_000 };
t.setTimeout(600_000);

await t.test("the tutorial's steps build the game that new-game writes", slow, async (t) => {
  t.hasStrict(await project.meeplehall('new-game', 'my-game'), { code: 0, stderr: '' });
  t.equal(blocks('js').join('\n'), project.read('my-game/game.js'));
  t.match(await project.test('my-game'), { code: 0, stdout: /^# pass 2$/m });
});

await t.test('it is typed, and its types reach the client', slow, async (t) => {
  const usage = blocks('ts', 'game-reference.md').find((code) => code.includes('declare module'));
  const misuse = `export const wrong = (client: Client) =>
    // @ts-expect-error A card is a number, which only real types can tell.
    client.table<'my-game'>('id').move({ type: 'play', card: 'ace' });`;
  project.write('usage.mts', usage + misuse);
  const settings = { extends: './my-game/tsconfig.json', include: ['my-game', 'usage.mts'] };
  project.write('tsconfig.json', JSON.stringify(settings));
  t.hasStrict(await project.typecheck('.'), { code: 0, stdout: '' });
});

await t.test("the tutorial's mistake fails as it shows", slow, async (t) => {
  for (const diff of blocks('diff')) applyDiff(project, diff);
  const { code, stdout } = await project.meeplehall('check-game', './my-game');
  t.equal(code, 1);
  t.match(stdout, blocks('text')[0]);
});

await t.test("new-game makes an id and a title of a folder's name", slow, async (t) => {
  const { stdout } = await project.meeplehall('new-game', "games/Zoë's CardWars");
  t.match(stdout, `check-game "./games/Zoë's CardWars"`);
  t.match(project.read("games/Zoë's CardWars/rules.md"), /^# Zoes Card Wars\n/);
  const checked = await project.meeplehall('check-game', "./games/Zoë's CardWars", '--depth=quick');
  t.match(checked, { code: 0, stdout: /^zoes-card-wars: passed/ });
});

await t.test(
  'new-game overwrites nothing, and refuses a name that cannot be an id',
  slow,
  async (t) => {
    const before = project.read('my-game/game.js');
    t.match(await project.meeplehall('new-game', 'my-game'), { code: 1, stderr: /exists already/ });
    t.equal(project.read('my-game/game.js'), before);
    for (const [name, stderr] of [
      ['囲碁', /Latin letters/],
      ['x'.repeat(61), /1 to 60/],
      ['stuff', /built-in/],
    ]) {
      t.match(await project.meeplehall('new-game', name), { code: 1, stderr });
      t.notOk(existsSync(project.path(name)));
    }
  },
);

await t.test('new-game links Meeplehall only where it is not installed', slow, async (t) => {
  const bare = new Project();
  await bare.meeplehall('new-game', 'solo');
  const checked = await bare.meeplehall('check-game', './solo', '--depth=quick');
  t.match(checked, { code: 0, stdout: /^solo: passed/ });
  t.notOk(existsSync(project.path('my-game/node_modules')));
});

await t.test('Kuhn poker is typed, and passes its own tests', slow, async (t) => {
  cpSync(join(root, 'examples/games/kuhn-poker'), project.path('kuhn-poker'), { recursive: true });
  t.match(await project.test('kuhn-poker'), { code: 0, stdout: /^# pass 5$/m });
  t.hasStrict(await project.typecheck('kuhn-poker'), { code: 0, stdout: '' });
});
