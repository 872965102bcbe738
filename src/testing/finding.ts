import { inspect, isDeepStrictEqual } from 'node:util';

/** Something wrong with a game that a check found, as opposed to an error that the game threw. */
export class Finding extends Error {}

/** `problem` is worked out only if it is needed. */
export function demand(holds: unknown, problem: () => string): asserts holds {
  if (!holds) throw new Finding(problem());
}

function shown(value: unknown): string {
  return inspect(value, { breakLength: Infinity, compact: true, maxStringLength: 200 });
}

function hasFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The first place in which two unequal values differ: `state.deck.0 is 3, but 7`. */
function difference(left: unknown, right: unknown, path: string[] = []): string {
  if (hasFields(left) && hasFields(right)) {
    const keys = Object.keys({ ...left, ...right });
    const key = keys.find((each) => !isDeepStrictEqual(left[each], right[each]));
    if (key !== undefined) return difference(left[key], right[key], [...path, key]);
  }
  return `${path.join('.') || 'it'} is ${shown(left)}, but ${shown(right)}`;
}

/** Fails with "`problem`: state.deck.0 is 3, but 7 `where`." */
export function demandSame(left: unknown, right: unknown, problem: string, where: string): void {
  demand(isDeepStrictEqual(left, right), () => `${problem}: ${difference(left, right)} ${where}.`);
}
