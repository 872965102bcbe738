import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

/** Node writes a string up to this long without allocating, and more is not worth holding back. */
const HELD_BYTES = 16_000;

const FINAL_TEXT = 0x81;
const LENGTH_IN_TWO_BYTES = 126;
const LENGTH_IN_EIGHT_BYTES = 127;

/** An unmasked text frame (RFC 6455, section 5.2), with a character for each byte. */
export function textFrame(text: string): string {
  const length = Buffer.byteLength(text);
  const bytes = length === text.length ? text : Buffer.from(text).toString('latin1');
  if (length < LENGTH_IN_TWO_BYTES) return String.fromCharCode(FINAL_TEXT, length) + bytes;
  const [high, low] = [(length >>> 8) & 0xff, length & 0xff];
  if (length <= 0xffff)
    return String.fromCharCode(FINAL_TEXT, LENGTH_IN_TWO_BYTES, high, low) + bytes;
  const upper = [0, 0, 0, 0, length >>> 24, (length >>> 16) & 0xff];
  return String.fromCharCode(FINAL_TEXT, LENGTH_IN_EIGHT_BYTES, ...upper, high, low) + bytes;
}

const holding: FrameWriter[] = [];

function flushAll(): void {
  for (const writer of holding.splice(0)) writer.flush();
}

/**
 * Sends all of a socket's messages from one turn of the event loop in one write. A mover gets three
 * at once, for which `ws` would queue six chunks. It still does all reading and every control frame.
 */
export class FrameWriter {
  readonly #socket: WebSocket;
  readonly #transport: Duplex;
  #held = '';

  constructor(socket: WebSocket, transport: Duplex) {
    this.#socket = socket;
    this.#transport = transport;
  }

  send(text: string): void {
    if (this.#held === '' && holding.push(this) === 1) process.nextTick(flushAll);
    this.#held += textFrame(text);
    if (this.#held.length > HELD_BYTES) this.flush();
  }

  /** Call this before closing the socket, since nothing may follow a close frame. */
  flush(): void {
    const held = this.#held;
    this.#held = '';
    if (held !== '' && this.#socket.readyState === this.#socket.OPEN)
      this.#transport.write(held, 'latin1');
  }
}
