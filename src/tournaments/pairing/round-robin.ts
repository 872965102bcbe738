import { at } from '../../common/lists.js';
import { FastRandom } from '../../rules/engine/random.js';
import { meetings, type Contender, type Grouping, type PairingJob } from './job.js';
import { matchUp, type Edge } from './pairs.js';

export function allHaveMet(field: readonly Contender[]): boolean {
  return field.every((one) => field.every((other) => one === other || meetings(one, other) > 0));
}

/** One round of the circle method, as places in the draw. Each is first in half of its pairs. */
function circlePairs(count: number, round: number): number[][] {
  const turning = count % 2 === 1 ? count : count - 1;
  const pivot = round - 1;
  const pairs = [round % 2 === 1 ? [pivot, turning] : [turning, pivot]];
  for (let step = 1; 2 * step < turning; step++) {
    const pair = [(pivot + step) % turning, (pivot - step + turning) % turning];
    pairs.push(step % 2 === 1 ? pair : pair.reverse());
  }
  return pairs;
}

/**
 * The round as the schedule has it, in seat order, with a bye for whoever was to meet a leaver.
 * Null if the schedule no longer serves, because an organizer or a return has upset it.
 */
export function scheduledPairs({ field, starters, seed, round }: PairingJob): Grouping | null {
  if (round > starters.length - 1 + (starters.length % 2)) return null;
  const draw = new FastRandom(`${seed} draw`).shuffle(starters.toSorted((a, b) => a - b));
  const tables = circlePairs(draw.length, round)
    .map((pair) => pair.flatMap((place) => field.filter(({ number }) => number === draw[place])))
    .filter((pair) => pair.length === 2);
  if (tables.length === 0 || tables.some((pair) => meetings(at(pair, 0), at(pair, 1)) > 0)) {
    return null;
  }
  const seated = new Set(tables.flat());
  return { tables, byes: field.filter((contender) => !seated.has(contender)) };
}

/** As many pairs as can be of those who have yet to meet, first those with most left to play. */
export function unmetPairs(field: readonly Contender[]): Grouping {
  const left = field.map((one) => field.filter((other) => meetings(one, other) === 0).length);
  const edges = field.flatMap((one, from) =>
    field.flatMap((other, to): Edge[] =>
      from < to && meetings(one, other) === 0 ? [[from, to, at(left, from) + at(left, to)]] : [],
    ),
  );
  return matchUp(field, edges);
}
