import { cardId, cardWithId } from '#src/rules/games/endangered-bachelors/cards.js';
import { scenario } from '../../../support/scenario.js';

export const PASS = { type: 'pass' };
export const SPARE = ['diamonds-2', 'diamonds-3', 'diamonds-4'];

export const cards = (ids) => ids.map(cardWithId);
export const seen = (game, seat = 0) => game.view(seat).state.seats[seat];
export const hand = (game, seat = 0) => game.view(seat).state.hand;
export const discards = (game) => game.state.discards.map(cardId);
export const field = (game) => game.view().state.field.map(({ card }) => card);
export const twists = (game) => game.told('twist').map(({ twist }) => twist);
export const refusal = (game, seat, move) => game.refusal(seat, move)?.message;
export const totals = (game) =>
  game.told('compared').map(({ total, opposition, success }) => [total, opposition, success])[0];

export function romance(id, card, { regular = false, encores = 0, fresh = false } = {}) {
  return {
    id,
    card: cardWithId(card),
    king: regular ? cardWithId('hearts-king') : null,
    fresh,
    cold: false,
    encores: Array.from({ length: encores }, () => ({
      card: cardWithId('spades-2'),
      shown: false,
    })),
  };
}

/** A boyfriend or husband, whose partner is a 7 of hearts with this romance number. */
export function attached(status, id, encores = 0) {
  const commitment = status === 'boyfriend' ? encores : 0;
  return { status, partner: id, commitment, romances: [romance(id, 'hearts-7', { encores })] };
}

/** Seats in their order, with `prospects` face down. All but Seat 0 have acted, unless told otherwise. */
export function position(players, prospects = ['diamonds-7', 'diamonds-8'], options = {}) {
  const game = scenario('endangered-bachelors', { seats: players.length, options });
  players.forEach(({ hand: held = SPARE, ...rest }, seat) => {
    Object.assign(game.state.players[seat], { hand: cards(held), acted: seat > 0, ...rest });
  });
  game.state.order = players.map((_, seat) => seat);
  game.state.romancesWon = 20;
  game.state.field = cards(prospects).map((card, index) => ({
    place: index + 1,
    card,
    shown: false,
  }));
  return game;
}

/** Seat 0's turn, after which the match waits for somebody to scope out a prospect. */
export function turn(players, prospects = ['diamonds-7']) {
  const game = position(players, [...prospects, 'diamonds-8', 'diamonds-9']);
  return game.from({ kind: 'turn', seat: 0 }, { kind: 'scoping' });
}

/** Seat 0 makes `move` with its `own` cards, and the next seats oppose with one of `against` each. */
export function attempt(move, own, against, { players = [], prospect } = {}) {
  const seats = [own, ...against.map((card) => [card])].map((held, seat) => ({
    hand: [...held, ...SPARE],
    ...players[seat],
  }));
  const game = turn(seats, prospect && [prospect]);
  game.play(0, move).play(0, { type: 'commit', cards: own });
  against.forEach((card, index) => game.play(index + 1, { type: 'oppose', card }));
  return game;
}

export const DATE = { type: 'date', prospect: 1 };

export function date(prospect, own, against, players) {
  return attempt(DATE, own, against, { prospect, players });
}
