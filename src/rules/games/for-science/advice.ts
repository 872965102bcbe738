import { at, listOffers, prospects, type Advice, type Offer } from '../../engine/index.js';
import { cardPlan } from './card-plans.js';
import { standings } from './outlook.js';
import { ownerOf } from './pieces.js';
import { actionPlans } from './plans.js';
import type { Move } from './schemas.js';
import type { Types } from './state.js';

const PLANS_SEARCHED = 3;

/** A Saved! card comes first among the answers to a knock-down, if the seat holds one. */
function saveIfAble(offers: Offer<Move>[]): Move {
  return at(listOffers(offers.slice(0, 1)).moves, 0);
}

export const advice: Advice<Types> = {
  evaluate: (state) => prospects(standings(state), 8),
  playout: (state, seat, offers, _, frame) =>
    frame.kind === 'rescue' ? saveIfAble(offers) : at(actionPlans(state, seat), 0).move,
  candidates(state, seat, offers, _, frame) {
    if (frame.kind === 'rescue') {
      return ownerOf(frame.scientist) === seat ? [saveIfAble(offers)] : [];
    }
    const card = cardPlan(state, seat);
    if (card) return [card.move];
    if (seat !== state.active) return [];
    const plans = actionPlans(state, seat);
    const { gain: best } = at(plans, 0);
    const close = plans.filter(({ gain }) => gain >= best / 2);
    return close.slice(0, PLANS_SEARCHED).map(({ move }) => move);
  },
  horizon: 5,
  iterations: 9,
};
