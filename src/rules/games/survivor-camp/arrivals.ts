import { at, clockwise, must, remove, type OfType } from '../../engine/index.js';
import { adjust } from './camp.js';
import type { Move } from './schemas.js';
import { decision, step, type Frame, type State } from './state.js';
import { survivorId, SURVIVORS, survivorWithId } from './survivors.js';

export function deckSize({ deck, turnedAway }: State): number {
  return deck.length + turnedAway.length;
}

function drawSurvivor({ deck, turnedAway }: State): number | undefined {
  return deck.pop() ?? turnedAway.shift();
}

export const arrivals = step('arrivals', (table) => {
  const { camps, firstSeat } = table.state;
  const picks: Frame[] = [];
  for (const seat of clockwise(table.seats, firstSeat)) {
    for (let count = at(camps, seat).searches; count >= 0; count--)
      picks.push({ kind: 'pick', seat });
  }
  table.push(...picks);
});

export const pick = decision('pick', ['take', 'drawBlind'], {
  seat: (state, { seat }) => (state.row.length + deckSize(state) > 0 ? seat : null),
  automatic: true,
  prompt: () => 'Bring a survivor to your gate, from the row or the deck. You may still say no.',
  choices(state) {
    const moves = state.row.map((card): OfType<Move, 'take' | 'drawBlind'> => ({
      type: 'take',
      survivor: survivorId(card),
    }));
    if (deckSize(state) > 0) moves.push({ type: 'drawBlind' });
    return moves;
  },
  explain: (_state, _seat, move) =>
    move.type === 'take' ? 'That survivor is not in the row.' : 'The deck is empty.',
  apply(table, seat, move) {
    const { state } = table;
    const fromRow = move.type === 'take';
    const card = fromRow ? survivorWithId(move.survivor) : must(drawSurvivor(state));
    table.tell({
      type: 'arrived',
      seat,
      survivor: survivorId(card),
      from: fromRow ? 'row' : 'deck',
    });
    table.push({ kind: 'gate', seat, card });
    if (!fromRow) return;
    remove(state.row, card);
    const next = drawSurvivor(state);
    if (next === undefined) return;
    state.row.push(next);
    table.tell({ type: 'refilled', survivor: survivorId(next) });
  },
});

export const gate = decision('gate', ['admit', 'turnAway'], {
  seat: (_, { seat }) => seat,
  prompt: (_, { card }) => `Admit the ${at(SURVIVORS, card).name}, or turn them away.`,
  choices: () => [{ type: 'admit' }, { type: 'turnAway' }],
  apply(table, seat, move, { card }) {
    const survivor = at(SURVIVORS, card);
    if (move.type === 'turnAway') {
      table.state.turnedAway.push(card);
      table.tell({ type: 'turnedAway', seat, survivor: survivor.id });
      return;
    }
    const camp = at(table.state.camps, seat);
    camp.living.push(card);
    const changes = adjust(camp, survivor);
    table.tell({ type: 'admitted', seat, survivor: survivor.id, changes });
  },
});
