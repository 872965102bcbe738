import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf, StartupError } from '../support/errors.js';

const RENEW_MS = 3000;
const LEASE_MS = 15_000;

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  const connected = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return connected;
}

/** A local socket named after the folder: the kernel frees it when its holder dies. */
async function holdName(folder: string): Promise<Server | null> {
  const name = `meeplehall-${createHash('sha256').update(folder).digest('hex').slice(0, 24)}`;
  const unfiled: Record<string, string> = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` };
  const address = unfiled[process.platform] ?? join(tmpdir(), name);
  if (!unfiled[process.platform] && !(await answers(address))) rmSync(address, { force: true });
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), 'listening');
    return server;
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return null;
    throw error;
  }
}

/** Another machine or container cannot see that socket, so it is told by a file kept fresh. */
function leasedElsewhere(file: string): boolean {
  const renewedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - renewedAt < LEASE_MS && readFileSync(file, 'utf8') !== hostname();
}

/** Two processes in one embedded database lose rows silently. Returns the function that unlocks. */
export async function lockFolder(folder: string): Promise<() => void> {
  const lease = join(folder, 'in-use');
  const server = await holdName(realpathSync(folder));
  if (!server || leasedElsewhere(lease)) {
    server?.close();
    throw new StartupError(
      `Another Meeplehall is using ${folder} (DATA_DIR). Stop it, or share a real Postgres through DATABASE_URL.`,
    );
  }
  writeFileSync(lease, hostname());
  const renewal = setInterval(() => {
    try {
      writeFileSync(lease, hostname());
    } catch {
      // A full or missing disk is reported by the database's own writes.
    }
  }, RENEW_MS).unref();
  return () => {
    clearInterval(renewal);
    rmSync(lease, { force: true });
    server.close();
  };
}
