import { capitalised, seatName, times } from '../../engine/index.js';
import type { Area, Card, Colour, Scene, Space, Viewer } from '../../engine/index.js';
import { cardName, cardWithId, suitOf, SUITS, valueOf, type Suit } from './cards.js';
import { COLOURS } from './pasture.js';
import type { Seen } from './schemas.js';
import { FACILITY_PLACES, ROUNDS } from './state.js';

const SUIT_LOOKS: Record<Suit, { colour: Colour; icon: string }> = {
  favors: { colour: 'purple', icon: '🤝' },
  bribery: { colour: 'yellow', icon: '💰' },
  labor: { colour: 'brown', icon: '🔨' },
  medicine: { colour: 'red', icon: '💊' },
  education: { colour: 'blue', icon: '🎓' },
  food: { colour: 'green', icon: '🍎' },
};
const SUIT_ORDER = [...SUITS, SUITS[0]].map(capitalised).join(' > ');

function card(id: string): Card {
  return { id, label: cardName(id), ...SUIT_LOOKS[suitOf(cardWithId(id))] };
}

export function goatId(seat: number, space: number, colour: string): string {
  return `goats-${seat}-${space}-${colour}`;
}

function facility(seen: Seen): Space[] {
  return times(FACILITY_PLACES, (index) => {
    const id = `facility-${index + 1}`;
    const place = seen.facility[index];
    if (!place) return { id, label: 'empty' };
    const { seat, goat } = place;
    const piece = goat
      ? { id: `${id}-goat`, label: `${goat} goat`, colour: goat, icon: '🐐' }
      : { id: `${id}-token`, label: 'token', seat };
    return { id, label: seatName(seat), seat, pieces: [piece] };
  });
}

function pasture(
  seen: Seen,
  { pasture: spaces, score, handSize, inTrick }: Seen['seats'][number],
  seat: number,
): Area {
  const standing = inTrick ? `${handSize} in hand` : 'out of the trick';
  return {
    kind: 'track',
    id: `pasture-${seat}`,
    title: `${seatName(seat)}'s pasture`,
    note: seen.phase === 'scrubbing' ? `${score} points, ${standing}` : `${score} points`,
    seat,
    columns: 3,
    spaces: spaces.map((goats, index) => ({
      id: `space-${seat}-${index + 1}`,
      label: String(index + 1),
      pieces: COLOURS.filter((colour) => goats[colour] > 0).map((colour) => ({
        id: goatId(seat, index + 1, colour),
        label: colour,
        colour,
        icon: '🐐',
        count: goats[colour],
      })),
    })),
  };
}

function knownDiscards(seen: Seen): string[] {
  const cards = seen.knownDiscards.map(cardWithId);
  return SUITS.flatMap((suit) => {
    const values = cards.filter((known) => suitOf(known) === suit).map(valueOf);
    return values.length > 0 ? [`${capitalised(suit)} ${values.join(' ')}`] : [];
  });
}

export function scene(seen: Seen, viewer: Viewer): Scene {
  const trick = seen.trick.map((laid) => ({ ...card(laid.card), note: seatName(laid.seat) }));
  const areas: Area[] = [
    { kind: 'row', id: 'trick', title: 'Trick', note: SUIT_ORDER, cards: trick },
    { kind: 'track', id: 'facility', title: 'Facility', columns: 6, spaces: facility(seen) },
    { kind: 'pile', id: 'deck', title: 'Deck', cards: [], hidden: seen.deckSize },
    { kind: 'notes', id: 'discards', title: 'Discards seen', lines: knownDiscards(seen) },
    ...seen.seats.map((player, seat) => pasture(seen, player, seat)),
  ];
  if (viewer !== null && seen.hand) {
    const cards = seen.hand.map(card);
    areas.push({ kind: 'hand', id: 'hand', title: 'Your hand', seat: viewer, cards });
  }
  return { headline: `Round ${seen.round} of ${ROUNDS}: ${seen.phase}`, areas };
}
