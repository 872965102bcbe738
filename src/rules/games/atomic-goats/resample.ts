import { redeal, type Random, type Viewer } from '../../engine/index.js';
import { beats } from './cards.js';
import type { State } from './state.js';

/** A hand that dropped out stays unable to beat the card that it faced. */
export function resample(state: State, viewer: Viewer, random: Random): void {
  const unseen = [...state.thrownIn, ...state.hands].filter((hand) => hand.seat !== viewer);
  redeal([...unseen.map((hand) => hand.cards), state.deck], random, (pile, card) => {
    const lostTo = unseen[pile]?.lostTo ?? null;
    return lostTo === null || !beats(card, lostTo);
  });
}
