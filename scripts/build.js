// Builds dist/ from src/, first installing the dependencies if a fresh clone lacks them.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const compiler = join(root, 'node_modules/typescript/bin/tsc');

function install() {
  // When npm runs this while installing the package globally, its settings would be inherited.
  const local = ['--global=false', '--location=project', `--prefix=${root}`];
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--dry-run=false'];
  const shell = process.platform === 'win32';
  execFileSync('npm', ['ci', ...local, ...flags], { cwd: root, stdio: ['ignore', 2, 2], shell });
}

/** The rules read no files, so each game's rules.md is compiled in. */
function embedRulesPages() {
  const games = join(root, 'src/rules/games');
  const pages = readdirSync(games)
    .filter((id) => existsSync(join(games, id, 'rules.md')))
    .map((id) => [id, readFileSync(join(games, id, 'rules.md'), 'utf8')]);
  const table = JSON.stringify(Object.fromEntries(pages), null, 2);
  const source = `export const rulesPages: Record<string, string> = ${table};\n`;
  const file = join(games, 'pages.generated.ts');
  if (!existsSync(file) || readFileSync(file, 'utf8') !== source) writeFileSync(file, source);
}

try {
  if (!existsSync(compiler)) install();
  embedRulesPages();
  execFileSync(process.execPath, [compiler, '-p', root], { stdio: ['ignore', 2, 2] });
  const command = join(root, 'dist/cli/main.js');
  if (existsSync(command)) chmodSync(command, 0o755);
} catch (error) {
  console.error(`The build failed: ${error.message}`);
  process.exit(1);
}
