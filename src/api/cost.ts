import type { Operation } from './operation.js';

const DEFAULT_COST = 10;

/** A past view is replayed from a snapshot. */
const REPLAY_COST = 300;

/** The cost that counts as one request against the rate limit. */
const REQUEST_COST = 100;

export function costOf(operation: Operation, replays: boolean): number {
  return (operation.cost ?? DEFAULT_COST) + (replays ? REPLAY_COST : 0);
}

export function requestsFor(cost: number): number {
  return Math.max(1, Math.floor(cost / REQUEST_COST));
}
