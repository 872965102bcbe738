import { at, isFamily, maxBy, prospects, type Advice } from '../../engine/index.js';
import { GENES, geneWithId, TRAITS, type Gene } from './cards.js';
import type { Move } from './schemas.js';
import { modifier, scores, usedSlots, type Slot, type Types } from './state.js';

/** A gene that is used can earn tokens, so being used is worth something beside its modifier. */
const USE_WORTH = 0.4;
/** A penalty can often be dodged by choosing the other trait. */
const PENALTY_WEIGHT = 0.6;

function strength({ modifiers }: Gene): number {
  let worth = 0;
  for (const trait of TRAITS) {
    const value = modifiers[trait];
    if (value !== 0) worth += USE_WORTH + (value > 0 ? value : value * PENALTY_WEIGHT);
  }
  return worth;
}

const STRENGTHS = new Map(GENES.map((gene) => [gene, strength(gene)]));

function appeal(template: readonly Slot[], move: Move): number {
  if (move.type === 'pick') return STRENGTHS.get(geneWithId(move.gene)) ?? 0;
  return modifier(template, move.trait) + USE_WORTH * usedSlots(template, move.trait).length;
}

export const advice: Advice<Types> = {
  evaluate: (state) => prospects(scores(state), 3),
  playout(state, seat, offers) {
    const moves = offers.filter((offer): offer is Move => !isFamily(offer));
    return maxBy(moves, (move) => appeal(at(state.templates, seat), move));
  },
  horizon: 60,
  iterations: 150,
};
