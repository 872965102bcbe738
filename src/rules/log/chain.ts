import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { canonicalJson } from '../../common/json.js';
import { ChaChaRandom, type Random } from '../engine/random.js';

/** The commitment to a seed: the SHA-256 of its text, in hexadecimal. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/** HMAC-SHA-256 under a key, in hexadecimal. A host may supply a native one. */
export type Signer = (key: string) => (text: string) => string;

export const portableSigner: Signer = (key) => (text) =>
  bytesToHex(hmac(sha256, utf8ToBytes(key), utf8ToBytes(text)));

/** All that is derived from a match's secret seed: its chance and the hashes of its log. */
export class Chain {
  readonly #sign: (text: string) => string;
  readonly #chanceKey: Uint8Array;

  /** `entropy` has what each seat added, or null. */
  constructor(seed: string, entropy: readonly (string | null)[], signer = portableSigner) {
    this.#sign = signer(seed);
    this.#chanceKey = sha256(utf8ToBytes(canonicalJson(['chance', seed, entropy])));
  }

  chance(seq: number): Random {
    return new ChaChaRandom(this.#chanceKey, seq);
  }

  /** What the first entry is chained to. */
  origin(header: object): string {
    return this.#sign(`header\n${canonicalJson(header)}`);
  }

  /** The hash of an entry, whose `body` is in canonical JSON. */
  link(previous: string, seq: number, at: number, body: string): string {
    return this.#sign(`entry\n${previous}\n${seq}\n${at}\n${body}`);
  }

  /** A seed for a bot's own dice, from which the match's chance cannot be worked out. */
  botSeed(seq: number, seat: number): string {
    return this.#sign(`bot\n${seq}\n${seat}`);
  }
}
