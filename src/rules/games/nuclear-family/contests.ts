import { at, type Table } from '../../engine/index.js';
import { environmentText, environmentWithId, traitsText } from './cards.js';
import type { Environment, Trait } from './cards.js';
import type { Side } from './schemas.js';
import { between, modifier, sealed, step, usedSlots, type State, type Types } from './state.js';

function environmentAt({ environments }: State, index: number): Environment {
  return environmentWithId(at(environments, index));
}

function roll({ state, random }: Table<Types>, seat: number, trait: Trait): Side {
  const template = at(state.templates, seat);
  const [first, second] = [random.die(), random.die()];
  const added = modifier(template, trait);
  const used = usedSlots(template, trait);
  return {
    seat,
    trait,
    dice: [first, second],
    modifier: added,
    total: first + second + added,
    used,
  };
}

function resolveContest(
  table: Table<Types>,
  index: number,
  traitOf: (seat: number) => Trait,
): void {
  const { state } = table;
  const sides = between(state, index).map((seat) => roll(table, seat, traitOf(seat)));
  const lead = at(sides, 0).total - at(sides, 1).total;
  const winner = lead === 0 ? null : at(sides, lead > 0 ? 0 : 1).seat;
  table.tell({ type: 'contested', environment: at(state.environments, index), sides, winner });
  if (winner === null) return;
  for (const { seat, used } of sides) {
    const template = at(state.templates, seat);
    for (const slot of used) at(template, slot - 1).tokens += seat === winner ? 1 : -1;
  }
}

export const contest = step('contest', (table, { index }) => {
  const { traits } = environmentAt(table.state, index);
  if (traits.length > 1) table.push({ kind: 'adapt', index });
  else resolveContest(table, index, () => at(traits, 0));
});

export const adapt = sealed('adapt', ['adapt'], {
  seats: (state, { index }) => between(state, index),
  prompt: (state, { index }) =>
    `Choose a trait for ${environmentText(at(state.environments, index))}.`,
  choices: (state, _, { index }) =>
    environmentAt(state, index).traits.map((trait) => ({ type: 'adapt', trait })),
  explain(state, _seat, _move, { index }) {
    const { name, traits } = environmentAt(state, index);
    return `${name} can be faced only with ${traitsText(traits)}.`;
  },
  resolve(table, picks, { index }) {
    resolveContest(
      table,
      index,
      (seat) => at(picks, at(picks, 0).seat === seat ? 0 : 1).move.trait,
    );
  },
});
