import { hash } from 'node:crypto';

const BLOCK = 64;
const DIGEST = 32;

/** The most bytes that one UTF-16 unit takes in UTF-8. */
const BYTES_A_UNIT = 3;

const scratch = Buffer.allocUnsafeSlow(16_384);
const outer = Buffer.allocUnsafeSlow(BLOCK + DIGEST);

/**
 * HMAC-SHA-256 (RFC 2104) under one key, in hexadecimal. Two one-shot hashes cost a third of
 * `createHmac`, which makes a native object for each text and leaves it to the collector.
 */
export function hmacWith(key: string): (text: string) => string {
  const long = Buffer.byteLength(key) > BLOCK;
  const padded = new Uint8Array(BLOCK);
  padded.set(long ? hash('sha256', key, 'buffer') : Buffer.from(key));
  const innerPad = padded.map((byte) => byte ^ 0x36);
  const outerPad = padded.map((byte) => byte ^ 0x5c);
  return (text) => {
    const room = BLOCK + text.length * BYTES_A_UNIT;
    const inner = room <= scratch.length ? scratch : Buffer.allocUnsafe(room);
    inner.set(innerPad);
    const end = BLOCK + inner.write(text, BLOCK);
    outer.set(outerPad);
    outer.write(hash('sha256', inner.subarray(0, end), 'binary'), BLOCK, 'binary');
    return hash('sha256', outer);
  };
}
