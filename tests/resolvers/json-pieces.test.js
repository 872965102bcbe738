import fc from 'fast-check';
import { jsonPieces } from '#src/resolvers/execution/json-pieces.js';
import t from '../support/tap.js';

t.test('the pieces make the text that JSON.stringify does, and none is long', async (t) => {
  const filler = Array.from({ length: 5000 }, (_, index) => ({ index, gone: undefined }));
  const property = fc.property(fc.jsonValue(), fc.string(), (value, key) => {
    const whole = { [key]: value, at: new Date(0), gone: undefined, lists: [undefined, filler] };
    const pieces = [...jsonPieces(whole)];
    return pieces.join('') === JSON.stringify(whole) && pieces.every(({ length }) => length < 9000);
  });
  t.equal(fc.check(property, { seed: 1, numRuns: 20 }).failed, false);
});
