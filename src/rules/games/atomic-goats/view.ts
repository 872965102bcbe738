import { at, type Viewer } from '../../engine/index.js';
import { cardId, DECK_SIZE } from './cards.js';
import type { Seen } from './schemas.js';
import { handIds } from './scrubbing.js';
import { scores, type Frame, type State } from './state.js';

export function view(state: State, viewer: Viewer, frame: Frame | null): Seen {
  const totals = scores(state);
  const known = [...state.played];
  for (const hand of state.thrownIn) if (hand.seat === viewer) known.push(...hand.cards);
  const held = state.hands.reduce((count, hand) => count + hand.cards.length, 0);
  return {
    round: state.round,
    phase: frame === null ? 'over' : frame.kind === 'arrange' ? 'irradiation' : 'scrubbing',
    leader: state.leader,
    seat: viewer,
    hand: viewer === null ? null : handIds(at(state.hands, viewer).cards),
    trick: state.trick.map(({ seat, card }) => ({ seat, card: cardId(card) })),
    deckSize: state.deck.length,
    discardSize: DECK_SIZE - state.deck.length - state.trick.length - held,
    knownDiscards: handIds(known),
    facility: state.facility.map(({ seat, goat }) => ({ seat, goat })),
    seats: state.pastures.map((pasture, seat) => ({
      handSize: at(state.hands, seat).cards.length,
      inTrick: at(state.inTrick, seat),
      pasture: pasture.map(({ brown, yellow, green }) => ({ brown, yellow, green })),
      score: at(totals, seat),
    })),
  };
}
