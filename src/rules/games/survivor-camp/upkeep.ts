import { at, remove, type Table } from '../../engine/index.js';
import { adjust, countPower, foodNeeded, hasPower } from './camp.js';
import type { Cause } from './schemas.js';
import { decision, step, type Types } from './state.js';
import { survivorId, survivorWithId } from './survivors.js';

const ENTERTAINED_UP_TO = 4;

export const CAUSE_TEXTS: Record<Cause, string> = {
  event: 'in the major event',
  hunger: 'of hunger',
  despair: 'of despair',
  bite: 'of the bite',
};

function die(table: Table<Types>, seat: number, card: number, cause: Cause): void {
  const camp = at(table.state.camps, seat);
  remove(camp.living, card);
  camp.dead.push(card);
  if (countPower(camp, 'comforter') === 0) adjust(camp, { morale: -1 });
  table.tell({ type: 'died', seat, survivor: survivorId(card), cause });
}

export const death = decision('death', ['lose'], {
  seat: ({ camps }, { seat }) => (at(camps, seat).living.length > 0 ? seat : null),
  automatic: true,
  prompt: (_, { cause, count }) => `Choose who dies ${CAUSE_TEXTS[cause]} (${count} to go).`,
  choices: ({ camps }, seat) =>
    at(camps, seat).living.map((card) => ({ type: 'lose', survivor: survivorId(card) })),
  explain: () => 'Choose a living survivor of your own camp. The leader does not die.',
  apply(table, seat, { survivor }, { cause, count }) {
    die(table, seat, survivorWithId(survivor), cause);
    if (count > 1) table.push({ kind: 'death', seat, cause, count: count - 1 });
  },
});

export const feed = step('feed', (table, { seat }) => {
  const camp = at(table.state.camps, seat);
  const grown = countPower(camp, 'grower');
  const needed = foodNeeded(camp);
  const eaten = Math.min(needed, camp.food + grown);
  const missing = needed - eaten;
  camp.food += grown - eaten;
  table.tell({ type: 'fed', seat, grown, eaten, missing });
  if (missing > 0) table.push({ kind: 'death', seat, cause: 'hunger', count: missing });
});

export const cleanUp = step('cleanUp', (table, { seat }) => {
  const camp = at(table.state.camps, seat);
  for (const card of camp.living.filter((living) => hasPower(living, 'bitten'))) {
    const roll = table.random.die();
    table.tell({ type: 'biteChecked', seat, survivor: survivorId(card), die: roll });
    if (roll === 1) die(table, seat, card, 'bite');
  }
  const morale = Math.min(countPower(camp, 'entertainer'), ENTERTAINED_UP_TO - camp.morale);
  if (morale > 0) {
    camp.morale += morale;
    table.tell({ type: 'entertained', seat, morale });
  }
  if (camp.morale === 0) table.push({ kind: 'death', seat, cause: 'despair', count: 1 });
});
