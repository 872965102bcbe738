import { at, clockwise, listed, must, remove, type Table } from '../../engine/index.js';
import { geneWithId } from './cards.js';
import { sealed, SLOTS, step, type Types } from './state.js';

export function dealEnvironments({ state, seats }: Table<Types>): void {
  state.environments = state.environmentDeck.splice(-seats).reverse();
}

function offerHands(table: Table<Types>): void {
  table.state.hands.forEach((genes, seat) =>
    table.whisper([seat], { type: 'handReceived', genes }),
  );
  table.push({ kind: 'draft' });
}

function keep(table: Table<Types>, seat: number, gene: string): void {
  remove(at(table.state.hands, seat), gene);
  const slot = at(table.state.templates, seat).push({ gene, tokens: 0, cubes: [] });
  table.tell({ type: 'picked', seat, slot, gene });
}

export const deal = step('deal', (table) => {
  const { state } = table;
  dealEnvironments(table);
  table.tell({ type: 'draftStarted', environments: state.environments });
  state.hands = state.hands.map(() => state.geneDeck.splice(-SLOTS));
  offerHands(table);
});

export const draft = sealed('draft', ['pick'], {
  seats: ({ hands }) => clockwise(hands.length),
  prompt: ({ templates }) =>
    `Keep one gene for slot ${at(templates, 0).length + 1}; the rest pass to the left.`,
  choices: ({ hands }, seat) => at(hands, seat).map((gene) => ({ type: 'pick', gene })),
  explain({ hands }, seat) {
    const names = at(hands, seat).map((gene) => geneWithId(gene).name);
    return `You can keep only a gene from the hand that you hold: ${listed(names, 'or')}.`;
  },
  resolve(table, picks) {
    const { hands } = table.state;
    for (const { seat, move } of picks) keep(table, seat, move.gene);
    hands.unshift(must(hands.pop()));
    if (at(hands, 0).length > 1) {
      offerHands(table);
      return;
    }
    hands.forEach((hand, seat) => keep(table, seat, at(hand, 0)));
    table.push({ kind: 'round' });
  },
});
