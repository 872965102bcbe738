import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { buildApp } from '#src/app.js';
import { readSettings } from '#src/index.js';
import { createLogger } from '#src/support/logger.js';
import { Api, until } from './api.js';
import { freshDatabase } from './database.js';

export { playOn, seatedMatch, until } from './api.js';

export const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
export const ADMIN_TOKEN = 'the-operator-of-these-tests';
const START_PATIENCE_MS = 300_000;

async function environmentFor(settings) {
  const database = settings.DATABASE_URL || settings.DATA_DIR ? {} : await freshDatabase();
  return { PORT: '0', RATE_LIMIT: 'off', BOT_WORKERS: '1', ADMIN_TOKEN, ...database, ...settings };
}

function closeSockets(sockets) {
  return Promise.allSettled(sockets.splice(0).map((client) => client.dispose()));
}

/**
 * The real app in this process, on a new database unless `settings` name one. It is an anonymous
 * `Api`, with `env` to start another node or restart, `services`, its `logs` and `close`.
 */
export async function startServer(t, settings = {}) {
  const env = await environmentFor(settings);
  const logs = [];
  const write = (line) => {
    logs.push(JSON.parse(line));
    if (logs.at(-1).level >= 50 && !settings.EXPECT_ERRORS) process.stderr.write(line);
  };
  const app = await buildApp(readSettings(env), createLogger(env.LOG_LEVEL ?? 'warn', { write }));
  const sockets = [];
  const server = new Api(await app.listen(), undefined, sockets);
  const close = () => closeSockets(sockets).then(app.close);
  t.teardown(close);
  return Object.assign(server, { env, logs, app, services: app.services, close });
}

/** The same as a process of its own, with `kill(signal)` and what it printed as `output()`. */
export async function spawnServer(t, settings = {}) {
  const env = await environmentFor(settings);
  const child = spawn(process.execPath, [COMMAND, 'serve'], { env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  const sockets = [];
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  child.stderr.on('data', (chunk) => (output += chunk));
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
  t.teardown(() => closeSockets(sockets).then(() => kill()));
  const [, url] = await until(
    () => {
      if (child.exitCode !== null) throw new Error(`The server stopped: ${output}`);
      return output.match(/Meeplehall is at (http[^"]+)/);
    },
    'the server to listen',
    START_PATIENCE_MS,
  );
  return Object.assign(new Api(url, undefined, sockets), {
    env,
    child,
    kill,
    output: () => output,
  });
}

/** Runs `meeplehall` to its end: `{ code, stdout, stderr }`. */
export async function runCommand(args, { env = {}, input = '' } = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args], { env: { ...process.env, ...env } });
  const result = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (result.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (result.stderr += text));
  child.stdin.on('error', () => {}).end(input);
  const [code] = await once(child, 'close');
  return { code, ...result };
}
