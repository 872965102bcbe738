import { at, redeal, type Random, type Viewer } from '../../engine/index.js';
import { majorDeck, type State } from './state.js';

export function resample(state: State, viewer: Viewer, random: Random): void {
  redeal([state.deck], random);

  const warned = viewer !== null && state.warned.includes(viewer);
  const foreseen = warned ? majorDeck(state).splice(-1) : [];
  for (const deck of state.majorDecks) redeal([deck], random);
  majorDeck(state).push(...foreseen);

  const { drawn } = state;
  const held = drawn && drawn.seat !== viewer ? [drawn.card] : [];
  redeal([held, state.eventDeck], random);
  if (drawn && held.length > 0) drawn.card = at(held, 0);
}
