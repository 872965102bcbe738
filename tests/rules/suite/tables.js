import { publishedSchemas } from '#src/rules/index.js';

/** Each seat count with default options, then each other value of each choice among the options. */
export function tablesFor(game) {
  const tables = game.seatCounts.map((seats) => ({ seats, options: {} }));
  const { properties = {} } = publishedSchemas(game).optionsSchema;
  for (const [name, option] of Object.entries(properties)) {
    const values = option.type === 'boolean' ? [true, false] : (option.enum ?? []);
    for (const value of values.filter((other) => other !== option.default)) {
      const seats = game.seatCounts[Math.floor(game.seatCounts.length / 2)];
      tables.push({ seats, options: { [name]: value } });
    }
  }
  return tables;
}
