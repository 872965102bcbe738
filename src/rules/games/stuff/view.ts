import { at, cloneJson, type Viewer } from '../../engine/index.js';
import { cardId, face, SET_BONUSES, type Card } from './cards.js';
import type { PrintedCard, Seen } from './schemas.js';
import { knownHand, type Frame, type State, type Trading } from './state.js';
import { named } from './terms.js';

function printed(card: Card): PrintedCard {
  const { id, name, category, group, pawn, collectible, restoration } = face(card);
  const setBonus = at(SET_BONUSES, group);
  return { id, name, category, setBonus, pawn, collectible, restoration: cloneJson(restoration) };
}

function phase(state: State, frame: Frame | null): Seen['phase'] {
  if (frame === null) return 'over';
  if (frame.kind === 'payment') return 'payment';
  if (state.auction) return 'auction';
  return state.trading ? 'trading' : 'turn';
}

function seeTrading(trading: Trading, viewer: Viewer): Seen['trading'] {
  const { offersLeft, remarksLeft, approachesLeft, question, offer } = trading;
  return {
    offersLeft,
    remarksLeft,
    approachesLeft: [...approachesLeft],
    question: cloneJson(question),
    offer: offer && {
      number: offer.number,
      seat: offer.seat,
      parties: [...offer.parties],
      agreed: [...offer.agreed],
      transfers: viewer !== null && offer.parties.includes(viewer) ? named(offer.transfers) : null,
    },
  };
}

export function view(state: State, viewer: Viewer, frame: Frame | null): Seen {
  return {
    round: state.round,
    phase: phase(state, frame),
    active: state.active,
    seat: viewer,
    lots: state.lots.map(printed),
    auctionPileSize: state.auctionPile.length,
    blindSize: state.blind.length,
    stockSize: state.stock.length,
    discards: state.discards.map(cardId),
    seats: state.hands.map((hand, seat) => ({
      handSize: hand.length,
      drawPileSize: at(state.drawPiles, seat).length,
      hand: knownHand(state, viewer, seat).map(printed),
      restored: at(state.restored, seat).map(printed),
    })),
    auction: cloneJson(state.auction),
    debt: frame?.kind === 'payment' ? { seat: frame.seat, amount: frame.amount } : null,
    trading: state.trading && seeTrading(state.trading, viewer),
  };
}
