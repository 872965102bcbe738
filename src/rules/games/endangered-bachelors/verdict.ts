import { at, must, remove, type Table } from '../../engine/index.js';
import { cardId, cardName, cardWithId, faces, isFace, JOKER, rankOf } from './cards.js';
import { settleDate } from './date.js';
import { addEncore, breakUp, catchCold, endRegular, goSteady, marry } from './romances.js';
import type { AttemptKind } from './schemas.js';
import { announce, compare, showCards, turnedCards } from './showdown.js';
import { attemptOf, decision, playerAt, romanceOf, step } from './state.js';
import type { Attempt, Laid, Types } from './state.js';

function keep(table: Table<Types>, laid: Laid): void {
  const { seat, target, cards } = attemptOf(table.state);
  remove(cards, laid);
  addEncore(table, seat, romanceOf(table.state, seat, target), laid);
}

/** Two cards are a question even when alike, since that they are alike may be a secret. */
function earnEncore(table: Table<Types>, { cards }: Attempt): void {
  if (cards.length > 1) table.push({ kind: 'encoreCard' });
  else keep(table, at(cards, 0));
}

export const encoreCard = decision('encoreCard', ['keepEncore'], {
  seat: (state) => attemptOf(state).seat,
  prompt: () => 'Choose which of your cards stays out of play as the encore card. Either scores 1.',
  choices: (state) =>
    faces(attemptOf(state).cards.map(({ card }) => card)).map((card) => ({
      type: 'keepEncore',
      card: cardId(card),
    })),
  explain: (_state, _seat, { card }) =>
    `${cardName(card)} is not one of the cards that you played.`,
  apply: (table, _, move) =>
    keep(
      table,
      must(attemptOf(table.state).cards.find(({ card }) => card === cardWithId(move.card))),
    ),
});

function showAndCompare(table: Table<Types>): boolean {
  showCards(table);
  return compare(table);
}

function returnUnturned(table: Table<Types>, attempt: Attempt): void {
  const unturned = attempt.opposition.filter(({ shown }) => !shown);
  if (unturned.length === 0) return;
  for (const { seat, card } of unturned) playerAt(table.state, seat).hand.push(card);
  attempt.opposition = turnedCards(attempt);
  table.tell({ type: 'returned', seats: unturned.map(({ seat }) => seat) });
}

function settleRegularEncore(table: Table<Types>, attempt: Attempt): void {
  const regular = romanceOf(table.state, attempt.seat, attempt.target);
  const [turned] = turnedCards(attempt);
  returnUnturned(table, attempt);
  if (turned?.card === JOKER) {
    announce(table, 'cold');
    remove(attempt.opposition, turned);
    regular.cold = true;
    catchCold(table, attempt.seat);
    endRegular(table, regular);
  } else if (turned && rankOf(turned.card) === 'queen') {
    announce(table, 'love');
    goSteady(table, attempt.seat, regular);
  } else if (showAndCompare(table)) {
    earnEncore(table, attempt);
  }
}

function settleWifeEncore(table: Table<Types>, attempt: Attempt): void {
  if (showAndCompare(table)) earnEncore(table, attempt);
}

function settleEscape(table: Table<Types>, attempt: Attempt): void {
  const { seat, target } = attempt;
  const [higher, lower] = turnedCards(attempt);
  const twins =
    higher && lower && isFace(higher.card) && rankOf(higher.card) === rankOf(lower.card);
  if (lower?.card === JOKER) {
    announce(table, 'proposal');
    marry(table, seat);
  } else if (higher?.card === JOKER || twins) {
    announce(table, 'heldFast');
    earnEncore(table, attempt);
  } else if (showAndCompare(table)) {
    breakUp(table, seat, romanceOf(table.state, seat, target));
  } else {
    earnEncore(table, attempt);
  }
}

const SETTLE: Record<AttemptKind, (table: Table<Types>, attempt: Attempt) => void> = {
  date: settleDate,
  regularEncore: settleRegularEncore,
  girlfriendEncore: earnEncore,
  wifeEncore: settleWifeEncore,
  escape: settleEscape,
};

export const verdict = step('verdict', (table) => {
  const attempt = attemptOf(table.state);
  SETTLE[attempt.kind](table, attempt);
});
