import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Environment } from 'meeplehall/rules';
import { assertGame } from 'meeplehall/testing';
import game from './game.js';

test('the game passes the shared suite', () => assertGame(game));

test('the highest card wins the trick, and its player leads the next', () => {
  const match = Environment.start(game, { seats: 2, seed: 1 });
  Object.assign(match.position.state, {
    hands: [
      [4, 9],
      [2, 17],
    ],
  });
  match.apply(0, { type: 'play', card: 9 });
  match.apply(1, { type: 'play', card: 17 });
  assert.deepEqual(match.view(null).state.points, [0, 1]);
  assert.deepEqual(match.toMove, [1]);
});
