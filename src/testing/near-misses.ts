import type { Tagged } from '../rules/engine/offers.js';
import type { Random } from '../rules/engine/random.js';

/** Every value found under each field name in some moves. */
export type Vocabulary = Map<string, unknown[]>;

export function vocabulary(moves: readonly Tagged[]): Vocabulary {
  const values = new Map<string, Map<string, unknown>>();
  for (const [key, value] of moves.flatMap((move) => Object.entries(move))) {
    values.set(key, (values.get(key) ?? new Map()).set(JSON.stringify(value), value));
  }
  return new Map([...values].map(([key, found]) => [key, [...found.values()]]));
}

/** Moves that no game's schema admits: one with an unknown field, type or value. */
export function malformed(move: Tagged): object[] {
  const fields = Object.keys(move).filter((key) => key !== 'type');
  return [
    { ...move, unknownField: 1 },
    { ...move, type: 'constructor' },
    ...fields.map((key) => ({ ...move, [key]: { nested: [Number.NaN] } })),
  ];
}

/** Moves that differ from a legal one in one field. Some are legal too. */
export function neighbours(move: Tagged, known: Vocabulary, random: Random): object[] {
  return Object.entries(move).flatMap(([key, value]) => {
    const seen = known.get(key);
    const others = seen ? [random.pick(seen)] : [];
    if (typeof value === 'number') others.push(value + 1, value - 1);
    if (Array.isArray(value) && value.length > 0) others.push(value.slice(1), [...value, value[0]]);
    return others.map((other) => ({ ...move, [key]: other }));
  });
}
