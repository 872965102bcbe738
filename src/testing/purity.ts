/** Thrown at a game that reads the clock, or draws chance that no replay could draw again. */
export class Impurity extends Error {
  constructor(call: string) {
    super(`The game calls ${call}. Draw chance from \`random\`, and keep time with a \`timer\`.`);
  }
}

function forbidden(call: string): () => never {
  return () => {
    throw new Impurity(call);
  };
}

/** Making a date from a given time stays allowed. */
const DATE_WITHOUT_CLOCK = new Proxy(Date, {
  apply: forbidden('Date()'),
  construct: (target, given, newTarget) =>
    given.length > 0 ? Reflect.construct(target, given, newTarget) : forbidden('new Date()')(),
});

const STAND_INS: [owner: object, key: string, standIn: unknown][] = [
  [Math, 'random', forbidden('Math.random')],
  [Date, 'now', forbidden('Date.now')],
  [globalThis, 'Date', DATE_WITHOUT_CLOCK],
  [performance, 'now', forbidden('performance.now')],
  [
    process,
    'hrtime',
    Object.assign(forbidden('process.hrtime'), { bigint: forbidden('process.hrtime.bigint') }),
  ],
  [crypto, 'getRandomValues', forbidden('crypto.getRandomValues')],
  [crypto, 'randomUUID', forbidden('crypto.randomUUID')],
];

/** Runs synchronous work with the clock and the machine's chance taken away, then puts them back. */
export function withoutClockOrChance(work: () => void): void {
  const restores = STAND_INS.map(([owner, key, standIn]) => {
    const original: unknown = Reflect.get(owner, key);
    Reflect.set(owner, key, standIn);
    return () => Reflect.set(owner, key, original);
  });
  try {
    work();
  } finally {
    for (const restore of restores) restore();
  }
}
