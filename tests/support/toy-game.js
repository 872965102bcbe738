import { z } from 'zod';
import { rulesKit } from '#src/rules/engine/kit.js';
import { rankSeats } from '#src/rules/engine/outcome.js';

export const { step, decision, sealed, reaction, floor, anytime } = rulesKit();

const anyTagged = z.looseObject({ type: z.string() });

/** The parts of a rule that asks for one of these types of move, none with any field. */
export function asking(...types) {
  return { prompt: () => 'Choose.', choices: () => types.map((type) => ({ type })) };
}

/** Ends the match on the scores so far. */
export function finish(table) {
  table.finish(rankSeats('done', table.state.scores));
}

/**
 * A game that is only the rules given. It runs the first of them and then ends. Its state is
 * public, with `scores`, a `log` for tests to write in, and whatever `state` adds.
 */
export function toyGame({ rules, state = {}, audiences = {}, ...rest }) {
  const types = [...Object.values(rules), rest.anytime].flatMap((rule) => rule?.moves ?? []);
  const kind = (type) => ({ audience: audiences[type] ?? 'all', label: JSON.stringify });
  const begin = step('begin', (table) =>
    table.push({ kind: Object.keys(rules)[0] }, { kind: 'end' }),
  );
  return {
    id: 'toy',
    title: 'Toy',
    designer: null,
    summary: 'A game for tests.',
    seatCounts: [2, 1, 3, 4],
    rulesVersion: 1,
    schemas: { options: z.strictObject({}), move: anyTagged, event: anyTagged, seen: z.any() },
    setup: ({ seats }) => ({ scores: Array(seats).fill(0), log: [], ...structuredClone(state) }),
    start: { kind: 'begin' },
    rules: { begin, end: step('end', finish), ...rules },
    scores: ({ scores }) => [...scores],
    moves: Object.fromEntries(types.map((type) => [type, kind(type)])),
    sentences: { said: ({ text }) => text },
    view: (seen) => structuredClone(seen),
    scene: () => ({ headline: 'A toy', areas: [] }),
    ...rest,
  };
}

/** A game in which seat 0 makes one choice among some offers. */
export function oneChoice(types, choices, apply = () => {}, rest = {}) {
  const choose = decision('choose', types, { ...asking(), seat: () => 0, choices, apply });
  return toyGame({ ...rest, rules: { choose, ...rest.rules } });
}
