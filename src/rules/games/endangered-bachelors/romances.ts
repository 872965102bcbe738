import type { Table } from '../../engine/index.js';
import { cardId, type Card } from './cards.js';
import { discard } from './deck.js';
import type { Status } from './schemas.js';
import { ENCORES_TO_MARRY, playerAt, type Laid, type Romance, type Types } from './state.js';

export function winRomance(
  table: Table<Types>,
  seat: number,
  card: Card,
  friend: boolean,
): Romance {
  const id = ++table.state.romancesWon;
  const romance = { id, card, king: null, fresh: !friend, cold: false, encores: [] };
  playerAt(table.state, seat).romances.push(romance);
  table.tell({ type: 'romanceWon', seat, romance: id, card: cardId(card), friend });
  return romance;
}

function changeStatus(table: Table<Types>, seat: number, status: Status): void {
  const player = playerAt(table.state, seat);
  player.status = status;
  player.commitment = 0;
  table.tell({ type: 'statusChanged', seat, status });
}

export function endRegular(table: Table<Types>, romance: Romance): void {
  if (romance.king !== null) discard(table, [romance.king]);
  romance.king = null;
}

/** A seat that has a partner gains no second one. */
export function goSteady(table: Table<Types>, seat: number, romance: Romance): void {
  const player = playerAt(table.state, seat);
  if (player.partner !== null) return;
  player.partner = romance.id;
  romance.fresh = false;
  changeStatus(table, seat, 'boyfriend');
  endRegular(table, romance);
}

export function marry(table: Table<Types>, seat: number): void {
  changeStatus(table, seat, 'husband');
}

export function discardEncores(table: Table<Types>, romance: Romance): void {
  discard(
    table,
    romance.encores.splice(0).map(({ card }) => card),
  );
}

export function breakUp(table: Table<Types>, seat: number, girlfriend: Romance): void {
  playerAt(table.state, seat).partner = null;
  changeStatus(table, seat, 'bachelor');
  discardEncores(table, girlfriend);
}

export function addEncore(table: Table<Types>, seat: number, romance: Romance, laid: Laid): void {
  const player = playerAt(table.state, seat);
  romance.encores.push(laid);
  table.tell({ type: 'encoreKept', seat, romance: romance.id, encores: romance.encores.length });
  if (player.status === 'boyfriend' && ++player.commitment === ENCORES_TO_MARRY) marry(table, seat);
}

export function catchCold(table: Table<Types>, seat: number): void {
  playerAt(table.state, seat).turnsToMiss++;
  table.tell({ type: 'caughtCold', seat });
}
