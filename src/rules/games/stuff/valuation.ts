import { at } from '../../engine/index.js';
import { cardWithId, face, paymentValue, SET_BONUSES, SET_SIZE, tally } from './cards.js';
import { CATEGORY_NAMES, type Card } from './cards.js';
import { spendingOrder } from './payment.js';
import { BLIND, type State, type Transfer } from './state.js';
import { MOST_RESTORED } from './turn.js';

/** About what an unseen general card adds to a collection. */
const UNSEEN_WORTH = 6.5;
/** About how many points a point of payment costs. */
const PRICE_OF_PAYING = 1.5;
/** What an ordinary restoration gains, and so what a better one must beat. */
const USUAL_REPAIR = 6;

/** What cards are worth to one seat, judged only by what it knows. */
export class Valuation {
  readonly hand: readonly Card[];
  readonly counts: number[];
  /** How many cards of any one type its draw pile should hold. */
  readonly #expected: number;
  readonly #canRestore: boolean;
  readonly #blindSize: number;
  readonly #seat: number;

  constructor(state: State, seat: number) {
    const restored = at(state.restored, seat);
    this.hand = at(state.hands, seat);
    this.counts = tally(this.hand, restored);
    this.#expected = at(state.drawPiles, seat).length / CATEGORY_NAMES.length;
    this.#canRestore = restored.length < MOST_RESTORED;
    this.#blindSize = state.blind.length;
    this.#seat = seat;
  }

  /** The set bonuses to expect from holding this many cards of a type. */
  #bonus(group: number, count: number): number {
    const total = count + this.#expected;
    const chance = count >= SET_SIZE ? 1 : Math.max(0, Math.min(1, (total - 2) / 2));
    return chance * Math.max(total, SET_SIZE) * at(SET_BONUSES, group);
  }

  #value(card: Card, others: number): number {
    const { group, collectible } = face(card);
    const repair = this.#canRestore ? Math.max(0, repairGain(card) - USUAL_REPAIR) / 2 : 0;
    return collectible + repair + this.#bonus(group, others + 1) - this.#bonus(group, others);
  }

  /** The loss from parting with a card in hand. */
  readonly held = (card: Card): number => this.#value(card, at(this.counts, face(card).group) - 1);

  /** The gain from getting a card. */
  gained(card: Card): number {
    return this.#value(card, at(this.counts, face(card).group));
  }

  trade(transfers: readonly Transfer[]): number {
    let gain = 0;
    for (const { card, from, to } of transfers) {
      if (from === this.#seat) gain -= this.held(card);
      if (to === this.#seat) gain += this.gained(card);
    }
    return gain;
  }

  /** The highest bid for a lot at which winning is still a gain. */
  ceiling(lot: string): number {
    let budget = lot === BLIND ? this.#blindSize * UNSEEN_WORTH : this.gained(cardWithId(lot));
    const worths = new Map(this.hand.map((card) => [card, this.held(card)]));
    const worth = (card: Card): number => worths.get(card) ?? 0;
    const spent: Card[] = [];
    for (const card of spendingOrder(this.hand, worth)) {
      if (worth(card) >= budget) continue;
      budget -= worth(card);
      spent.push(card);
    }
    return paymentValue(spent);
  }
}

/** About what restoring a card gains, net of its cost. */
export function repairGain(card: Card): number {
  const { restoration, collectible } = face(card);
  return restoration ? restoration.value - collectible - PRICE_OF_PAYING * restoration.cost : 0;
}
