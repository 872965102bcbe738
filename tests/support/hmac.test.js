import fc from 'fast-check';
import { portableSigner } from '#src/rules/log/chain.js';
import { hmacWith } from '#src/support/hmac.js';
import t from './tap.js';

t.test('the second case of RFC 4231', async (t) => {
  t.equal(
    hmacWith('Jefe')('what do ya want for nothing?'),
    '5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843',
  );
});

t.test('the server signs as an offline check does, in any script', async (t) => {
  const text = fc.string({ unit: 'binary', maxLength: 80, size: 'max' });
  const agrees = fc.property(
    text,
    text,
    (key, signed) => hmacWith(key)(signed) === portableSigner(key)(signed),
  );
  const examples = [['\uD800', '\uDC00']];
  t.doesNotThrow(() => fc.assert(agrees, { seed: 1, examples }));
});
