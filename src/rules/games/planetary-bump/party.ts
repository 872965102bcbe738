import { at, must, quoted, rankSeats } from '../../engine/index.js';
import type { Move } from './schemas.js';
import { decision, MODES, scores, step, teamOf, TEAMS, type State } from './state.js';

const EDGE_ODDS = 6000;

export const coin = step('coin', (table) => {
  if (table.state.firstSeat === null) {
    while (table.random.below(EDGE_ODDS) === 0) table.tell({ type: 'coinOnEdge' });
    const team = table.random.below(TEAMS);
    table.state.firstSeat = team;
    table.tell({ type: 'coinFlipped', team });
  }
  table.push({ kind: 'round' });
});

/** The pick goes clockwise, so the teams alternate and partners take turns. */
export const round = step('round', (table) => {
  const { state } = table;
  if (state.round === MODES[state.mode].rounds) {
    table.finish(rankSeats('rounds', scores(state)));
    return;
  }
  const first = (must(state.firstSeat) + state.round * TEAMS) % table.seats;
  const second = (first + 1) % table.seats;
  table.tell({ type: 'roundStarted', round: ++state.round });
  table.push(
    { kind: 'pick', seat: first },
    { kind: 'dance', team: teamOf(first) },
    { kind: 'pick', seat: second },
    { kind: 'dance', team: teamOf(second) },
    { kind: 'round' },
  );
});

function freeCouples({ planets, teams }: State, seat: number): Move[] {
  const { waiting } = at(teams, teamOf(seat));
  const moves: Move[] = [];
  for (const { name: one } of planets) {
    for (const { name: other } of planets) {
      if (one >= other) continue;
      if (waiting.some(({ couple }) => couple[0] === one && couple[1] === other)) continue;
      moves.push({ type: 'pick', couple: [one, other] });
    }
  }
  return moves;
}

export const pick = decision('pick', ['pick'], {
  seat({ planets: { length }, teams }, { seat }) {
    const couples = (length * (length - 1)) / 2;
    return at(teams, teamOf(seat)).waiting.length < couples ? seat : null;
  },
  prompt: () => 'Pick two planets to dance. Every couple has the same chances.',
  choices: freeCouples,
  explain({ planets }, _, { couple }) {
    const stranger = couple.find((name) => !planets.some((planet) => planet.name === name));
    if (stranger !== undefined) return `No planet here is called ${quoted(stranger)}.`;
    if (couple[0] === couple[1]) return 'A couple is two different planets.';
    return 'Your team cannot pick a couple that it has waiting.';
  },
  apply(table, seat, { couple }) {
    at(table.state.teams, teamOf(seat)).waiting.push({ couple: [...couple], bonus: 0 });
    table.tell({ type: 'picked', seat, couple });
  },
});
