import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import t from '../support/tap.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

t.test('choosing a game types its options, moves, events and state', async (t) => {
  const flags = [
    '--ignoreConfig',
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
  ];
  const command = ['node_modules/typescript/bin/tsc', ...flags, 'tests/client/types.ts'];
  const { status, stdout } = spawnSync(process.execPath, command, { cwd: root, encoding: 'utf8' });
  t.strictSame({ status, stdout }, { status: 0, stdout: '' });
});

t.test('a bundle of the client holds nothing but the client', async (t) => {
  const lib = { entry: 'dist/client/index.js', formats: ['es'] };
  const [{ output }] = await build({ root, logLevel: 'silent', build: { lib, write: false } });
  const [{ moduleIds, imports, exports }] = output;
  const foreign = moduleIds.filter((id) => !/^dist.client./.test(relative(root, id)));
  t.ok(exports.includes('Client'));
  t.strictSame([...foreign, ...imports], []);
});
