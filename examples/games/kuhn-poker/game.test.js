import assert from 'node:assert/strict';
import { test } from 'node:test';
import { at, sum } from 'meeplehall/engine';
import { Environment } from 'meeplehall/rules';
import { assertGame } from 'meeplehall/testing';
import game from './game.js';

/**
 * @typedef {Environment<NonNullable<typeof game.types>>} Match
 * @typedef {{ payoff: number } | { seat: number, knows: string, next: Tree[] }} Tree
 */

/** @type {(match: Match) => Tree} */
function treeOf(match) {
  if (match.outcome) return { payoff: at(match.outcome.results, 0).score };
  const seat = at(match.toMove, 0);
  const next = match.legalMoves(seat).map((move) => {
    const after = match.clone();
    after.apply(seat, move);
    return treeOf(after);
  });
  return { seat, knows: JSON.stringify(match.view(seat).state), next };
}

/** A tree for each deal that some seed gives. */
function dealTrees() {
  /** @type {Map<string, Match>} */
  const deals = new Map();
  for (let seed = 0; seed < 100; seed++) {
    const match = Environment.start(game, { seed });
    deals.set(JSON.stringify(match.position.state), match);
  }
  return [...deals.values()].map(treeOf);
}

/** @type {(tree: Tree) => Tree[]} */
const nodesOf = (tree) => ('next' in tree ? [tree, ...tree.next.flatMap(nodesOf)] : [tree]);

/** @typedef {Map<string, number[]>} Tally A figure for each move, by what the mover knows. */

/** @type {(tally: Tally, knows: string, amounts: number[]) => void} */
function add(tally, knows, amounts) {
  tally.set(
    knows,
    amounts.map((amount, move) => amount + (tally.get(knows)?.[move] ?? 0)),
  );
}

/**
 * Seat 0's expected winnings when each move is as likely as its positive weight. On the way, it
 * adds up what each seat regrets and how it plays.
 * @type {(trees: Tree[], weights: Tally, regrets?: Tally, plays?: Tally) => number}
 */
function play(trees, weights, regrets = new Map(), plays = new Map()) {
  /** @type {(tree: Tree, reach: number[]) => number} */
  const walk = (tree, reach) => {
    if ('payoff' in tree) return tree.payoff;
    const { seat, knows, next } = tree;
    const wishes = next.map((_, move) => Math.max(0, weights.get(knows)?.[move] ?? 0));
    const odds = wishes.map((wish) => (sum(wishes) > 0 ? wish / sum(wishes) : 1 / next.length));
    const values = next.map((child, move) =>
      walk(child, reach.with(seat, reach[seat] * odds[move])),
    );
    const value = sum(values.map((each, move) => each * odds[move]));
    const stake = seat === 0 ? reach[1] : -reach[0];
    add(
      regrets,
      knows,
      values.map((each) => stake * (each - value)),
    );
    add(
      plays,
      knows,
      odds.map((each) => reach[seat] * each),
    );
    return value;
  };
  return sum(trees.map((tree) => walk(tree, [1, 1]))) / trees.length;
}

/**
 * The value of the game, by counterfactual regret minimization: the average play nears the best.
 * @type {(trees: Tree[], rounds: number) => number}
 */
function solve(trees, rounds) {
  const [regrets, plays] = [new Map(), new Map()];
  for (let round = 0; round < rounds; round++) play(trees, new Map(regrets), regrets, plays);
  return play(trees, plays);
}

const trees = dealTrees();
const nodes = trees.flatMap(nodesOf);

test('the game passes the shared suite', () => assertGame(game));

test('there are 12 information states', () => {
  assert.equal(new Set(nodes.flatMap((node) => ('knows' in node ? node.knows : []))).size, 12);
});

test('there are 30 endings, of which the 12 after a call are worth 2 chips', () => {
  const payoffs = nodes.flatMap((node) => ('payoff' in node ? node.payoff : []));
  assert.equal(payoffs.length, 30);
  assert.equal(payoffs.filter((payoff) => Math.abs(payoff) === 2).length, 12);
});

test("the first player's value is -1/18", () => {
  const value = solve(trees, 2000);
  assert.ok(Math.abs(value + 1 / 18) < 0.001, `The value is ${value}.`);
});

test('the King beats the Queen, which beats the Jack', () => {
  for (const [low, high] of [
    ['Jack', 'Queen'],
    ['Queen', 'King'],
    ['Jack', 'King'],
  ]) {
    const match = Environment.start(game, { seed: 1 });
    Object.assign(match.position.state, { piles: [[low], [high], []] });
    match.apply(0, { type: 'bet' });
    match.apply(1, { type: 'call' });
    assert.deepEqual(
      match.outcome?.results.map(({ score }) => score),
      [-2, 2],
    );
  }
});
