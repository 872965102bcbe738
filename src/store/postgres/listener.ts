import type postgres from 'postgres';
import { connect } from './route.js';

const RETRY_MS = 200;
const TIMEOUT_SECONDS = 15;

/**
 * A connection that listens on one channel, and is replaced whenever it is lost or refused. The
 * driver's own would try a refused one for ever, though it may lead to a standby.
 */
export class Listener {
  readonly #client: postgres.Sql;
  readonly #channel: string;
  readonly #onListen: () => void;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    url: string,
    channel: string,
    onNotice: (payload: string) => void,
    onListen: () => void,
  ) {
    this.#channel = channel;
    this.#onListen = onListen;
    this.#client = connect(url, {
      prepare: false,
      query_timeout: TIMEOUT_SECONDS,
      max: 1,
      max_lifetime: null,
      idle_timeout: 0,
      onnotify: (_channel, payload) => onNotice(payload),
      onclose: () => this.#listenSoon(),
    });
  }

  async listen(): Promise<void> {
    await this.#client`listen ${this.#client(this.#channel)}`;
    this.#onListen();
  }

  renew(): void {
    void this.#client.close();
    this.#listenSoon();
  }

  close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    return this.#client.end({ timeout: 0 });
  }

  #listenSoon(): void {
    if (this.#closed) return;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => void this.listen().catch(() => this.renew()), RETRY_MS);
  }
}
