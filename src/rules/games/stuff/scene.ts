import { at, counted, listed, seatName } from '../../engine/index.js';
import type { Area, Card, Colour, Scene, Viewer } from '../../engine/index.js';
import { lotName } from './auction.js';
import { cardName, cardWithId, CATEGORY_NAMES, finalValue, paymentValue } from './cards.js';
import { SET_BONUSES, type CategoryName } from './cards.js';
import type { NamedTransfers, PrintedCard, Seen } from './schemas.js';
import { BLIND, ROUND_LIMIT } from './state.js';

export const DRAW_PILE = 'draw-pile';

const LOOKS: Record<CategoryName, { colour: Colour; icon: string }> = {
  antique: { colour: 'brown', icon: '🏺' },
  art: { colour: 'purple', icon: '🎨' },
  book: { colour: 'green', icon: '📚' },
  gadget: { colour: 'teal', icon: '📻' },
  jewelry: { colour: 'yellow', icon: '💍' },
  memorabilia: { colour: 'red', icon: '🏆' },
  music: { colour: 'blue', icon: '🎷' },
  tool: { colour: 'grey', icon: '🔧' },
  toy: { colour: 'pink', icon: '🧸' },
};

const KEY = [
  '"toy 2/5, 4→15" pays 2, scores 5, and for a cost of 4 is restored to score 15.',
  `Bonus on each card of a type with three or more, in a payment or at the end: ${CATEGORY_NAMES.map((name, group) => `${name} ${SET_BONUSES[group]}`).join(', ')}.`,
];

function card({ id, name, category, pawn, collectible, restoration }: PrintedCard): Card {
  const repair = restoration ? `, ${restoration.cost}→${restoration.value}` : '';
  const note = `${category} ${pawn}/${collectible}${repair}`;
  return { id, label: name, note, ...LOOKS[category] };
}

function restoredCard(printed: PrintedCard): Card {
  return { ...card(printed), note: `${printed.category} ${printed.restoration?.value}` };
}

export function transfersText(transfers: NamedTransfers): string {
  const routes = new Map<string, string[]>();
  for (const { card: id, from, to } of transfers) {
    const route = `${seatName(from)} gives ${seatName(to)}`;
    routes.set(route, [...(routes.get(route) ?? []), cardName(id)]);
  }
  return [...routes].map(([route, names]) => `${route} ${listed(names)}`).join('; ');
}

function business({ auction, debt, trading }: Seen): string[] {
  if (debt) return [`${seatName(debt.seat)} owes ${debt.amount}.`];
  if (auction) {
    const { lot, bid, bidder, passed } = auction;
    const standing = bidder === null ? 'no bid yet' : `${seatName(bidder)} bids ${bid}`;
    const out = passed.length > 0 ? [`Passed: ${listed(passed.map(seatName))}.`] : [];
    return [`On sale is ${lotName(lot)}: ${standing}.`, ...out];
  }
  if (!trading) return [];
  const { offer, offersLeft, remarksLeft } = trading;
  const left = `Left this turn: ${counted(offersLeft, 'offer')}, ${counted(remarksLeft, 'question or showing', 'questions or showings')}.`;
  if (!offer) return [left];
  const terms = offer.transfers
    ? transfersText(offer.transfers)
    : `private to ${listed(offer.parties.map(seatName))}`;
  const agreed = `Agreed so far: ${listed(offer.agreed.map(seatName))}.`;
  return [`Offer ${offer.number}: ${terms}.`, agreed, left];
}

function ownNote({ hand, restored }: Seen['seats'][number]): string {
  const numbers = (cards: PrintedCard[]): number[] => cards.map(({ id }) => cardWithId(id));
  const value = finalValue(numbers(hand), numbers(restored));
  return `pays up to ${paymentValue(numbers(hand))}; scores ${value} with your restored cards, before your draw pile`;
}

function seatAreas(seen: Seen, seat: number, viewer: Viewer): Area[] {
  const holdings = at(seen.seats, seat);
  const { hand, handSize, drawPileSize, restored } = holdings;
  const own = seat === viewer;
  const whose = own ? 'Your' : `${seatName(seat)}'s`;
  const areas: Area[] = [
    {
      kind: 'hand',
      id: `hand-${seat}`,
      title: `${whose} hand`,
      note: own ? ownNote(holdings) : `draw pile ${drawPileSize}`,
      seat,
      cards: hand.map(card),
      hidden: handSize - hand.length,
    },
  ];
  if (own) {
    const title = 'Your draw pile';
    areas.push({ kind: 'pile', id: DRAW_PILE, title, seat, cards: [], hidden: drawPileSize });
  }
  if (restored.length > 0) {
    const cards = restored.map(restoredCard);
    areas.push({ kind: 'row', id: `restored-${seat}`, title: `${whose} restored`, seat, cards });
  }
  return areas;
}

export function scene(seen: Seen, viewer: Viewer): Scene {
  const lines = business(seen);
  const label = `Blind pile of ${seen.blindSize}`;
  const areas: Area[] = [
    { kind: 'notes', id: 'key', title: 'Cards', lines: KEY },
    {
      kind: 'row',
      id: 'lots',
      title: 'For auction',
      note: `${counted(seen.auctionPileSize + seen.lots.length - 1, 'more card sale')} to the end`,
      cards: [...seen.lots.map(card), { id: BLIND, label, icon: '📦', colour: 'black' }],
    },
    ...seen.seats.flatMap((_, seat) => seatAreas(seen, seat, viewer)),
  ];
  if (lines.length > 0) areas.push({ kind: 'notes', id: 'business', title: 'Now', lines });
  const stage = seen.phase === 'over' ? 'over' : `${seatName(seen.active)}'s turn`;
  return { headline: `Round ${seen.round} of at most ${ROUND_LIMIT}: ${stage}`, areas };
}
