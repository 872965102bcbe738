import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from './api.js';
import { findProgram, freePort } from './cluster.js';
import { scratchFolder } from './database.js';

const program = findProgram('pgbouncer');

/** The options of a test that needs it. */
export const needsPgBouncer = { skip: !program && 'PgBouncer is not installed' };

/** Puts a PgBouncer, with its defaults but for `settings`, before a database, and returns its URL. */
export async function startPgBouncer(t, databaseUrl, settings) {
  const url = new URL(databaseUrl);
  const folder = scratchFolder();
  const port = await freePort();
  const lines = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port || 5432}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    `auth_file = ${join(folder, 'users')}`,
    ...Object.entries(settings).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(join(folder, 'users'), `"${url.username}" "${decodeURIComponent(url.password)}"\n`);
  writeFileSync(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
  chmodSync(folder, 0o755);
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const child = spawn(program, [...user, join(folder, 'pgbouncer.ini')]);
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  t.teardown(() => (child.kill('SIGKILL'), exited));
  await until(() => {
    if (child.exitCode !== null) throw new Error(`PgBouncer stopped: ${log}`);
    return log.includes('process up');
  }, 'PgBouncer to start');
  url.host = `127.0.0.1:${port}`;
  return url.href;
}
