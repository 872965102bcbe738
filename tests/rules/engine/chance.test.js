import assert from 'node:assert/strict';
import { createCipheriv } from 'node:crypto';
import fc from 'fast-check';
import { times } from '#src/common/lists.js';
import { draw, redeal } from '#src/rules/engine/piles.js';
import { ChaChaRandom, FastRandom, Random } from '#src/rules/engine/random.js';
import t from '../../support/tap.js';

class Scripted extends Random {
  constructor(...words) {
    super();
    this.words = words;
  }

  word() {
    return this.words.shift();
  }
}

function permutations(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

function frequencies(trials, result) {
  const counts = new Map();
  for (const key of times(trials, result)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts.values()];
}

t.test("an entry's chance is the ChaCha20 keystream, with its number as the nonce", async (t) => {
  const key = Uint8Array.from(times(32, (index) => 7 * index + 1));
  for (const seq of [1, 0x01020304]) {
    const counterAndNonce = Buffer.alloc(16);
    counterAndNonce.writeUInt32LE(seq, 4);
    const stream = createCipheriv('chacha20', key, counterAndNonce).update(Buffer.alloc(1200));
    const random = new ChaChaRandom(key, seq);
    t.strictSame(
      times(300, () => random.word()),
      times(300, (index) => stream.readUInt32LE(4 * index)),
    );
  }
});

t.test('words that would bias a draw are thrown away', async (t) => {
  // 2 ** 32 leaves 4 over when divided by 6.
  t.equal(new Scripted(2 ** 32 - 5).below(6), 5);
  t.equal(new Scripted(2 ** 32 - 4, 2 ** 32 - 1, 8).below(6), 2);
  t.equal(new Scripted(2 ** 32 - 1).below(8), 7);
  const random = new ChaChaRandom(new Uint8Array(32), 1);
  const low = times(3000, () => random.below(3 * 2 ** 30)).filter((value) => value < 2 ** 30);
  t.ok(Math.abs(low.length - 1000) < 100, 'a third fall in the first third; a modulo gives half');
  for (const bound of [0, -1, NaN, 2 ** 32 + 1]) t.throws(() => random.below(bound), RangeError);
});

t.test('every order of a shuffle is equally likely, across neighbouring seeds', async (t) => {
  const counts = frequencies(6000, (seed) => new FastRandom(seed).shuffle([1, 2, 3]).join());
  t.equal(counts.length, 6);
  for (const count of counts) t.ok(Math.abs(count - 1000) < 100);
});

t.test('drawing reshuffles the discards, and stops when both are empty', async (t) => {
  const [deck, discards] = [[1, 2], [3]];
  t.strictSame(draw(deck, discards, 5, new FastRandom(1)), [2, 1, 3]);
  t.strictSame([deck, discards], [[], []]);
});

t.test('a constrained redeal agrees with brute force', async (t) => {
  const cards = [0, 1, 2, 3, 4];
  const orders = permutations(cards);
  const split = (order) => [
    order.slice(0, 2),
    order.slice(2, 3),
    order.slice(3, 4),
    order.slice(4),
  ];
  const held = (piles) => piles.map((pile) => pile.toSorted().join('')).join();
  const seen = { possible: 0, impossible: 0 };
  const masks = fc.array(fc.integer({ min: 1, max: 31 }), { minLength: 4, maxLength: 4 });
  const agrees = fc.property(masks, (mask) => {
    const couldHold = (pile, card) => (mask[pile] & (1 << card)) > 0;
    const fits = (piles) =>
      piles.every((pile, index) => pile.every((card) => couldHold(index, card)));
    const expected = new Set(orders.map(split).filter(fits).map(held));
    const deal = (seed, order) => {
      const piles = split(order);
      redeal(piles, new FastRandom(seed), couldHold);
      return piles;
    };
    seen[expected.size > 0 ? 'possible' : 'impossible']++;
    if (expected.size === 0) return assert.throws(() => deal(1, cards), /No deal fits/);
    assert.deepEqual(deal(1, cards), deal(1, cards.toReversed()));
    assert.deepEqual(new Set(times(1000, (seed) => held(deal(seed, cards)))), expected);
  });
  t.doesNotThrow(
    () => fc.assert(agrees, { seed: 1, numRuns: 150 }),
    'every fitting deal, and no other',
  );
  t.ok(seen.possible > 20 && seen.impossible > 20);
});
