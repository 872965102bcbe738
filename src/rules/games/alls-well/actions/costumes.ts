import { at } from '../../../engine/index.js';
import { handOver, receive, usable } from '../characters/belongings.js';
import { isAlone, spouseOf } from '../characters/stage.js';
import { arrasAt } from '../components/board.js';
import { isCostume, mint, type Costume } from '../components/items.js';
import type { Character, State } from '../state.js';
import { aimed, plain } from './actions.js';

/** The costumes that a character could put on: not one that it or its spouse is wearing. */
export function wardrobe(state: State, who: Character): Costume[] {
  const worn = [who.wearing, spouseOf(state, who)?.wearing];
  return usable(state, who)
    .map(({ kind }) => kind)
    .filter(isCostume)
    .filter((costume) => !worn.includes(costume));
}

export const dress = aimed('dress', {
  cost: 'once',
  rule: 'You can change into or out of a costume once a turn, when you are alone in your location.',
  aims(state, who) {
    const costumes = [...wardrobe(state, who), ...(who.wearing ? [null] : [])];
    if (costumes.length === 0 || !isAlone(state, who)) return [];
    return costumes.map((costume) => ({ type: 'dress', costume }));
  },
  perform(table, who, { costume }) {
    const spouse = spouseOf(table.state, who);
    if (costume && spouse?.items.some(({ id }) => id === costume))
      handOver(table, costume, spouse, who);
    who.wearing = costume;
    table.tell({ type: 'dressed', who: who.id, costume });
  },
});

export const takeCostume = plain({
  cost: 'free',
  rule: 'You must be behind an arras whose costume is still there.',
  open: (state, who) => state.arrases[arrasAt(who.square)]?.taken === false,
  perform(table, who) {
    const arras = at(table.state.arrases, arrasAt(who.square));
    arras.taken = true;
    receive(table, who, mint(table.state, arras.costume), null);
  },
});
