import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { fileURLToPath } from 'node:url';
import postgres from 'postgres';
import { until } from '../../tests/support/api.js';
import { freePort, startCluster } from '../../tests/support/cluster.js';

const PROBE = new URL('probe.js', import.meta.url).href;
const MICROSECONDS_A_TICK = 10_000;
let cluster;

/** A new database on one throw-away Postgres with default settings, and so with fsync on. */
export async function newDatabase() {
  if (!cluster) {
    cluster = await startCluster();
    process.once('exit', () => cluster.destroy());
  }
  const name = `bench_${randomUUID().slice(0, 8)}`;
  await query(cluster.url, `create database ${name}`);
  return cluster.url.replace(/postgres$/, name);
}

export async function query(url, text) {
  const sql = postgres(url, { max: 1, onnotice: () => {} });
  try {
    return await sql.unsafe(text);
  } finally {
    await sql.end();
  }
}

/** The microseconds of CPU that Postgres has used, ended processes included. Linux only. */
export function postgresCpu() {
  if (!cluster || !existsSync('/proc/self/stat')) return 0;
  const pid = cluster.pid();
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ');
  const ticks = [pid, ...children.filter(Boolean)].flatMap((each) => {
    try {
      return readFileSync(`/proc/${each}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 15);
    } catch {
      return [];
    }
  });
  return ticks.reduce((sum, count) => sum + Number(count), 0) * MICROSECONDS_A_TICK;
}

async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  const connected = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return connected;
}

/** Starts a server in production mode, in a process of its own. `script` is relative to bench/. */
export async function startServer(script, settings = {}, args = []) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const profile = process.env.BENCH_PROFILE
    ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILE}`]
    : [];
  const child = fork(fileURLToPath(new URL(`../${script}`, import.meta.url)), args, {
    env: { ...process.env, NODE_ENV: 'production', DATABASE_URL: '', PORT: port, ...settings },
    execArgv: ['--expose-gc', '--import', PROBE, ...profile],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  await until(() => isListening(port), script);
  return {
    url,
    settings,
    async ask(question) {
      child.send(question);
      for await (const [message] of on(child, 'message'))
        if (message.question) return message.answer;
      return undefined;
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}

/** Meeplehall as it ships, with only its quotas lifted. */
export async function startMeeplehall(settings = {}) {
  const database =
    settings.DATA_DIR || settings.DATABASE_URL ? {} : { DATABASE_URL: await newDatabase() };
  return startServer('../dist/cli/main.js', { RATE_LIMIT: 'off', ...database, ...settings }, [
    'serve',
  ]);
}
