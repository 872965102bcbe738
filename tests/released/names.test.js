import { readFileSync } from 'node:fs';
import { startServer } from '../support/server.js';
import { publicNames } from './names.js';
import { releases } from './releases.js';
import t from '../support/tap.js';

const today = new Set(await publicNames(t, await startServer(t)));

for (const { version, folder } of releases()) {
  await t.test(
    `every export, command, flag, setting and tool of ${version} is there`,
    async (t) => {
      const names = readFileSync(`${folder}/names.txt`, 'utf8').trim().split('\n');
      t.strictSame(
        names.filter((name) => !today.has(name)),
        [],
      );
    },
  );
}
