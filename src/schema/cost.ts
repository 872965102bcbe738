import type { Operation } from './operation.js';
import { elementOf, peel } from './shape.js';

const DEFAULT_COST = 10;

/** A past view is replayed from a snapshot. */
const REPLAY_COST = 300;

/** The cost that counts as one request against the rate limit. */
const REQUEST_COST = 100;

export function costOf(operation: Operation, replays: boolean): number {
  return (operation.cost ?? DEFAULT_COST) + (replays ? REPLAY_COST : 0);
}

/** Whether an operation reads a list, the past or something costly, and so needs a budget. */
export function isLongRead(operation: Operation, replays: boolean): boolean {
  if (operation.kind !== 'query') return false;
  const { output } = operation;
  const isList = elementOf(output) !== undefined || peel(output).pageOf !== undefined;
  return isList || costOf(operation, replays) > REQUEST_COST;
}

export function requestsFor(cost: number): number {
  return Math.max(1, Math.floor(cost / REQUEST_COST));
}
