import { at, redeal, type Random, type Viewer } from '../../engine/index.js';
import type { Laid, State } from './state.js';

/** Unknown are the deck, face-down prospects, and whatever another seat holds or laid face down. */
export function resample(state: State, viewer: Viewer, random: Random): void {
  const { attempt } = state;
  const others = state.players.filter((_, seat) => seat !== viewer);
  const laid: Laid[] = [...state.field];
  for (const { romances } of others) for (const { encores } of romances) laid.push(...encores);
  if (attempt) laid.push(...attempt.opposition.filter(({ seat }) => seat !== viewer));
  if (attempt && attempt.seat !== viewer) laid.push(...attempt.cards);

  const faceDown = laid.filter(({ shown }) => !shown);
  const cards = faceDown.map(({ card }) => card);
  redeal([cards, ...others.map(({ hand }) => hand), state.deck], random);
  faceDown.forEach((one, index) => {
    one.card = at(cards, index);
  });
}
