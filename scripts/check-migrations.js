// Fails if src/store/tables/ has a change that no migration makes.
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const copy = 'node_modules/.cache/meeplehall/migrations';
const flags = ['--dialect=postgresql', '--schema=./src/store/tables', `--out=${copy}`];

rmSync(join(root, copy), { recursive: true, force: true });
cpSync(join(root, 'migrations'), join(root, copy), { recursive: true });
const { stdout, stderr } = spawnSync('npx', ['drizzle-kit', 'generate', ...flags], {
  cwd: root,
  encoding: 'utf8',
});
// drizzle-kit exits with 0 even when it fails, so only its word counts.
if (!stdout.includes('No schema changes')) {
  console.error(
    `${stdout}${stderr}\nThe tables lack a migration. Run "npm run generate:migration".`,
  );
  process.exitCode = 1;
}
