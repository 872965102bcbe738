/** Every value found under each field name in some moves. */
export function vocabulary(moves) {
  const values = new Map();
  for (const move of moves) {
    for (const [key, value] of Object.entries(move)) {
      if (!values.has(key)) values.set(key, new Map());
      values.get(key).set(JSON.stringify(value), value);
    }
  }
  return new Map([...values].map(([key, found]) => [key, [...found.values()]]));
}

/** Moves that no game's schema admits: one with an unknown field, type or value. */
export function malformed(move) {
  const fields = Object.keys(move).filter((key) => key !== 'type');
  return [
    { ...move, extra: 1 },
    { ...move, type: 'constructor' },
    ...fields.map((key) => ({ ...move, [key]: { nested: [Number.NaN] } })),
  ];
}

/** Moves that differ from a legal one in one field. Some are legal too. */
export function neighbours(move, known, random) {
  return Object.entries(move).flatMap(([key, value]) => {
    const others = known.has(key) ? [random.pick(known.get(key))] : [];
    if (typeof value === 'number') others.push(value + 1, value - 1);
    if (Array.isArray(value) && value.length > 0) others.push(value.slice(1), [...value, value[0]]);
    return others.map((other) => ({ ...move, [key]: other }));
  });
}
