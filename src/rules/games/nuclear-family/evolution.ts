import { at, clockwise, must } from '../../engine/index.js';
import { SLOTS, step, type Slot } from './state.js';

const BREEDING_LEAD = 2;

/** The neighbour whose gene takes over a seat's slot, if either does. */
function donor(templates: readonly Slot[][], seat: number, index: number): number | null {
  const seats = templates.length;
  const tokens = (owner: number): number => at(at(templates, owner), index).tokens;
  const left = (seat + 1) % seats;
  const right = (seat + seats - 1) % seats;
  if (tokens(left) === tokens(right)) return null;
  const better = tokens(left) > tokens(right) ? left : right;
  return tokens(better) >= tokens(seat) + BREEDING_LEAD ? better : null;
}

export const breed = step('breed', (table) => {
  const before = table.state.templates;
  table.state.templates = before.map((template, seat) =>
    template.map((own, index) => {
      const from = donor(before, seat, index);
      if (from === null) return own;
      const original = at(at(before, from), index);
      const { gene } = original;
      const cubes = [...original.cubes, from];
      table.tell({ type: 'bred', seat, slot: index + 1, from, gene, replaced: own.gene, cubes });
      return { gene, tokens: 0, cubes };
    }),
  );
});

export const mutate = step('mutate', (table) => {
  const { start, templates, geneDeck } = table.state;
  for (const seat of clockwise(table.seats, must(start))) {
    const roll = table.random.die();
    if (roll > SLOTS) {
      table.tell({ type: 'spared', seat, roll });
      continue;
    }
    const template = at(templates, seat);
    const { gene: replaced, cubes: lostCubes } = at(template, roll - 1);
    const gene = must(geneDeck.pop(), 'A new gene');
    template[roll - 1] = { gene, tokens: 0, cubes: [] };
    table.tell({ type: 'mutated', seat, slot: roll, gene, replaced, lostCubes });
  }
});
