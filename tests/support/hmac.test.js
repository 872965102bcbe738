import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import t from 'tap';
import { hmacWith } from '#src/support/hmac.js';

const reference = (key, text) => createHmac('sha256', key).update(text).digest('hex');

t.test('the second case of RFC 4231', async (t) => {
  t.equal(
    hmacWith('Jefe')('what do ya want for nothing?'),
    '5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843',
  );
});

t.test("it is OpenSSL's for keys and texts of any size and script", async (t) => {
  const text = fc.string({ unit: 'binary', maxLength: 80, size: 'max' });
  const agrees = fc.property(text, text, text, (key, first, second) => {
    const sign = hmacWith(key);
    return sign(first) === reference(key, first) && sign(second) === reference(key, second);
  });
  t.doesNotThrow(() => fc.assert(agrees, { seed: 1 }));
  for (const key of ['', 'k'.repeat(64), 'k'.repeat(65), 'é'.repeat(33)]) {
    for (const long of ['€'.repeat(5440), '€'.repeat(5441), 'x'.repeat(100_000), '\uD800'])
      t.equal(hmacWith(key)(long), reference(key, long));
  }
});
