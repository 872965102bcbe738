import { setTimeout as sleep } from 'node:timers/promises';
import { whileLocked, whileReadOnly } from '../../tests/support/stalls.js';
import { startCluster } from '../../tests/support/cluster.js';
import { spawnServer, until } from '../../tests/support/server.js';
import { startRelay } from './relay.js';

const POSTGRES_DOWN_MS = 1500;

/** How long no move can be written: longer than a query may wait, and than a strict clock. */
const STALL_MS = 8000;

/** A server process behind a relay, which keeps its address across restarts. */
class Node {
  #databaseUrl;
  #server;
  /** What it logged as errors, and any exit that nobody asked for. */
  complaints = [];

  constructor(databaseUrl, relay) {
    this.#databaseUrl = databaseUrl;
    this.relay = relay;
    this.url = `http://127.0.0.1:${relay.port}`;
  }

  async start() {
    const owner = { teardown: (kill) => (this.abandon = kill) };
    this.#server = await spawnServer(owner, { DATABASE_URL: this.#databaseUrl, LOG_LEVEL: 'info' });
    this.relay.target = Number(new URL(this.#server.url).port);
  }

  ready() {
    return until(
      async () => (await this.#server.request('GET', '/readyz')).status === 200,
      'a node to be ready',
    );
  }

  async kill() {
    const server = this.#server;
    if (!server) return this.abandon?.();
    this.#server = undefined;
    const output = server.output();
    if (server.child.exitCode !== null) this.complaints.push(`It died: ${output.slice(-2000)}`);
    await server.kill('SIGKILL');
    const errors = output.split('\n').filter((line) => /^\{"level":[56]0/.test(line));
    this.complaints.push(...errors.filter((line) => !line.includes('is out of reach')));
  }
}

/** Two nodes on a throw-away Postgres, and the ways to hurt them. Each returns once all is well. */
export class Site {
  nodes = [];
  #cluster;
  #databaseRelay;

  async start(postgresSettings) {
    this.#cluster = await startCluster(['fsync=on', ...postgresSettings]);
    const relayed = new URL(this.#cluster.url);
    this.#databaseRelay = await startRelay(Number(relayed.port));
    relayed.port = String(this.#databaseRelay.port);
    for (const url of [this.#cluster.url, relayed.href]) {
      this.nodes.push(new Node(url, await startRelay(0)));
    }
    await Promise.all(this.nodes.map((node) => node.start()));
  }

  async killNodes(nodes) {
    await Promise.all(nodes.map((node) => node.kill()));
    await Promise.all(nodes.map((node) => node.start()));
  }

  /** `immediate` is a crash. */
  async restartPostgres(mode) {
    await this.#cluster.interrupt(mode, () => sleep(POSTGRES_DOWN_MS));
    await this.#ready();
  }

  async cutSockets() {
    for (const node of this.nodes) node.relay.cut();
    this.#databaseRelay.cut();
    await this.#ready();
  }

  /** `begun` is called once no move can be written. */
  lockTable(table, begun) {
    return this.#stall((meanwhile) => whileLocked(this.#cluster.url, table, meanwhile), begun);
  }

  makeReadOnly(begun) {
    return this.#stall((meanwhile) => whileReadOnly(this.#cluster.url, meanwhile), begun);
  }

  async stop() {
    await Promise.all(this.nodes.map((node) => node.kill()));
    for (const node of this.nodes) node.relay.close();
    this.#databaseRelay?.close();
    this.#cluster?.destroy();
  }

  async #stall(hold, begun) {
    await hold(() => {
      begun();
      return sleep(STALL_MS);
    });
    await this.#ready();
  }

  #ready() {
    return Promise.all(this.nodes.map((node) => node.ready()));
  }
}
