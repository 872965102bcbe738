// Proves the committed package from outside: a fresh clone starts with "npm start" alone, and a
// tarball and a git URL each install and serve. Arguments choose among clone, tarball, git, global.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));
const home = mkdtempSync(join(tmpdir(), 'meeplehall-package-'));
const clone = join(home, 'clone');
const gitUrl = `git+${pathToFileURL(clone).href}`;
const QUIET = {
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};
const env = { ...process.env, ...QUIET, PORT: '0', DATABASE_URL: '', DATA_DIR: join(home, 'data') };

const USER_CODE = `import { chooseMove } from 'meeplehall/bots';
import { sum, z } from 'meeplehall/engine';
import { catalogue, Environment } from 'meeplehall/rules';
const ids: string[] = catalogue.map((game) => game.id);
// @ts-expect-error A title is no number, which only real types can tell.
export const wrong: number | undefined = catalogue[0]?.title;
export const total: number = z.int().parse(sum([1, 2]));
const match = Environment.start('atomic-goats', { seed: 1 });
const [seat] = match.toMove;
match.apply(seat, chooseMove(match.game, match.position, seat, { bot: 'random', seed: '1' })!);
console.log(ids.join(' '));
`;

const HOST_CODE = `import { buildApp, readSettings } from 'meeplehall';
import { catalogue } from 'meeplehall/rules';
import { assertGame } from 'meeplehall/testing';
assertGame(catalogue[1], { depth: 'quick' });
const app = await buildApp(readSettings({ PORT: '0', DATA_DIR: '../data', LOG_LEVEL: 'error' }));
console.log((await fetch(\`\${await app.listen()}/readyz\`)).status);
await app.close();
`;

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });
}

async function addressOf(child) {
  for await (const line of createInterface(child.stdout)) {
    const url = line.match(/Meeplehall is at (http[^"]+)/)?.[1];
    if (url) return url;
  }
  throw new Error('The server stopped before it listened.');
}

async function checkServes(cwd, program, ...args) {
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 2] });
  const closed = once(child, 'close');
  try {
    const url = await addressOf(child);
    child.stdout.resume();
    for (const path of ['/readyz', '/v1/games/atomic-goats', '/v1/matches', '/openapi.yaml', '/']) {
      const response = await fetch(url + path);
      assert.equal(response.status, 200, `${path}: ${await response.text()}`);
    }
  } finally {
    if (child.pid && child.exitCode === null) process.kill(-Number(child.pid), 'SIGTERM');
    await closed;
  }
}

async function checkImports(project) {
  writeFileSync(join(project, 'user.ts'), USER_CODE);
  writeFileSync(join(project, 'host.ts'), HOST_CODE);
  const compiler = join(root, 'node_modules/typescript/bin/tsc');
  run(
    project,
    'node',
    compiler,
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    'user.ts',
    'host.ts',
  );
  assert.equal(run(project, 'node', 'host.js'), '200\n');
  assert.match(run(project, 'node', 'user.js'), /atomic-goats/);

  const lib = { entry: 'user.js', formats: ['iife'], name: 'user' };
  const [{ output }] = await build({
    root: project,
    logLevel: 'error',
    build: { lib, write: false },
  });
  const printed = [];
  const browser = { console: { log: (text) => printed.push(text) }, TextEncoder, TextDecoder };
  runInNewContext(output[0].code, browser);
  assert.match(printed[0], /atomic-goats/, 'the bundle runs without anything of Node');
}

async function checkInstalled(name, source) {
  const project = join(home, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"private":true,"type":"module"}');
  run(project, 'npm', 'install', source);
  await checkServes(project, 'npx', '--no', 'meeplehall', 'serve');
  await checkImports(project);
}

const WAYS = {
  clone: () => checkServes(clone, 'npm', 'start'),
  tarball() {
    run(clone, 'npm', 'pack', '--silent', `--pack-destination=${home}`);
    const tarball = readdirSync(home).find((name) => name.endsWith('.tgz'));
    return checkInstalled('from-tarball', join(home, tarball));
  },
  git: () => checkInstalled('from-git', gitUrl),
  global() {
    const prefix = join(home, 'global');
    const [, command] = /`(npm install -g .*?URL.*?)`/.exec(readFileSync(join(clone, 'README.md')));
    run(home, 'sh', '-c', `${command.replace('URL', '"$0"')} --prefix="$1"`, gitUrl, prefix);
    return checkServes(home, join(prefix, 'bin/meeplehall'), 'serve');
  },
};

try {
  run(home, 'git', 'clone', '--quiet', root, clone);
  for (const way of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
    await WAYS[way]();
    console.log(`ok      ${way}`);
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
