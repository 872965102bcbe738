import { shareable, sharedText } from '#src/support/async/shared-text.js';
import t from './tap.js';

t.test('a shareable value is serialised once for each way, and no other is kept', async (t) => {
  const write = t.captureFn(() => 'text');
  const value = shareable({});
  for (const way of ['one', 'one', 'other', 'one']) sharedText(value, way, write);
  t.equal(write.calls.length, 2);
  const own = {};
  for (const way of ['one', 'one']) sharedText(own, way, write);
  t.equal(write.calls.length, 4);
  t.strictSame(value, {});
});

t.test('ever new ways of asking push the old ones out', async (t) => {
  const value = shareable({});
  const long = 'x'.repeat(1_000_000);
  for (let way = 0; way < 20; way++) await sharedText(value, `${way}`, async () => long);
  t.equal(await sharedText(value, '0', () => 'afresh'), 'afresh');
  t.equal(await sharedText(value, '19', () => 'afresh'), long);
});
