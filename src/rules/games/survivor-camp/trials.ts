import { at, clockwise, must } from '../../engine/index.js';
import { adjust, countPower, type Camp } from './camp.js';
import { MAJOR_EVENTS, RANDOM_EVENTS } from './events.js';
import type { Stats } from './powers.js';
import { decision, majorDeck, step } from './state.js';

export const majorEvent = step('majorEvent', (table) => {
  const { state } = table;
  state.majorEvent = must(majorDeck(state).pop());
  state.warned = [];
  table.tell({ type: 'majorEvent', event: at(MAJOR_EVENTS, state.majorEvent).id });
});

export const test = step('test', (table, { seat }) => {
  const camp = at(table.state.camps, seat);
  const { stat, needed, morale, deaths } = at(MAJOR_EVENTS, must(table.state.majorEvent));
  const total = camp[stat] + (stat === 'strength' ? 2 * countPower(camp, 'builder') : 0);
  const passed = total >= needed;
  table.tell({ type: 'tested', seat, total, passed });
  if (passed) return;
  adjust(camp, { morale: -morale });
  const count = deaths - countPower(camp, 'medic');
  if (count > 0) table.push({ kind: 'death', seat, cause: 'event', count });
});

export const drawEvent = step('drawEvent', (table, { seat }) => {
  const card = must(table.state.eventDeck.pop());
  table.state.drawn = { seat, card };
  table.whisper([seat], { type: 'eventDrawn', event: at(RANDOM_EVENTS, card).id });
  table.push({ kind: 'playEvent', seat });
});

/** What a random event would do to a camp, once its fixers have been at work. */
export function eventEffect(camp: Camp, card: number): Stats {
  const { strength, food, morale } = at(RANDOM_EVENTS, card);
  const fixers = countPower(camp, 'fixer');
  const softened = (change: number): number => (change < 0 ? Math.min(change + fixers, 0) : change);
  return { strength: softened(strength), food: softened(food), morale: softened(morale) };
}

export const playEvent = decision('playEvent', ['playEvent'], {
  seat: (_, { seat }) => seat,
  automatic: true,
  prompt: () => 'Play your random event on a camp that has had none this round, yours included.',
  choices: ({ camps }) =>
    clockwise(camps.length)
      .filter((target) => at(camps, target).event === null)
      .map((target) => ({ type: 'playEvent', target })),
  explain: ({ camps }, _, { target }) =>
    target < camps.length ? 'A camp has only one random event a round.' : 'There is no such camp.',
  apply(table, seat, { target }) {
    const { state } = table;
    const { card } = must(state.drawn);
    const camp = at(state.camps, target);
    const changes = adjust(camp, eventEffect(camp, card));
    camp.event = card;
    state.drawn = null;
    table.tell({ type: 'eventPlayed', seat, target, event: at(RANDOM_EVENTS, card).id, changes });
  },
});
