// npm run build && node tests/released/freeze.js
// Adds to tests/fixtures/released/ whichever of these is missing, and never writes over one:
//   NNNN.backup and NNNN.json   a backup, named after the newest migration
//   VERSION/                    named after the version in package.json: an embedded folder and
//                               its answers, the API's descriptions, public names, and the client
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { migrationNames } from '#src/store/migrate.js';
import { VERSION } from '#src/support/package.js';
import { freshDatabase, scratchFolder } from '../support/database.js';
import { startServer } from '../support/server.js';
import { freezeBackup } from './freeze-backup.js';
import { fillHall } from './hall.js';
import { publicNames } from './names.js';
import { packFolder } from './packing.js';
import { FOLDER } from './releases.js';
import t from '../support/tap.js';

async function freezeRelease(t, folder) {
  // Made aside, so that a failure leaves no half of a release.
  const draft = scratchFolder();
  const server = await startServer(t, await freshDatabase('embedded'));
  writeFileSync(join(draft, 'names.txt'), `${(await publicNames(t, server)).join('\n')}\n`);
  const hall = await fillHall(server);
  await server.close();
  writeFileSync(join(draft, 'hall.json'), `${JSON.stringify(hall)}\n`);
  writeFileSync(join(draft, 'data.br'), packFolder(server.env.DATA_DIR));
  for (const name of ['openapi.yaml', 'schema.graphql']) cpSync(name, join(draft, name));
  const filter = (path) => !/\.(ts|map)$/.test(path);
  cpSync('dist/client', join(draft, 'client'), { recursive: true, filter });
  cpSync(draft, folder, { recursive: true });
}

const stem = `${FOLDER}/${migrationNames().at(-1).slice(0, 4)}`;
const folder = `${FOLDER}/${VERSION}`;
const unless = (path) => ({ skip: existsSync(path) && 'frozen already', timeout: 600_000 });
t.setTimeout(1_200_000);
await t.test(`${stem}.backup`, unless(`${stem}.backup`), (t) => freezeBackup(t, stem));
await t.test(folder, unless(folder), (t) => freezeRelease(t, folder));
