import { at, redeal, times, type Random, type Viewer } from '../../engine/index.js';
import type { State } from './state.js';

/** Picks are public, so a seat knows what is left of every hand that it has passed on. */
export function resample(state: State, viewer: Viewer, random: Random): void {
  const { hands, templates } = state;
  const handsHeld = at(templates, 0).length + 1;
  const known = viewer === null ? [] : times(handsHeld, (ago) => (viewer + ago) % hands.length);
  redeal([...hands.filter((_, holder) => !known.includes(holder)), state.geneDeck], random);
  redeal([state.environmentDeck], random);
}
