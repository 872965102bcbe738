import { createHash, randomInt } from 'node:crypto';
import { times } from '../../common/lists.js';

/** Crockford's: no I, L, O or U, so that a code can be read out and typed in. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** 80 random bits, like `K7QM-2XWD-94HT-BNE3`. */
export function newClaimCode(): string {
  const group = () => times(4, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
  return times(4, group).join('-');
}

/** Case, spaces, dashes and look-alike letters make no difference. */
export function hashClaimCode(code: string): string {
  const typed = code.toUpperCase().replaceAll(/[^\dA-Z]/g, '');
  return createHash('sha256')
    .update(typed.replaceAll('O', '0').replaceAll(/[IL]/g, '1'))
    .digest('hex');
}
