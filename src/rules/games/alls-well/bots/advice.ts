import { at, isFamily, sameJson, sum, type Advice } from '../../../engine/index.js';
import { troupe, type Who } from '../components/cast.js';
import type { Move } from '../schemas.js';
import type { Frame, State, Types } from '../state.js';
import type { Plan } from './errands.js';
import { plansOf } from './plans.js';
import { needsPlan, policyMove, turnsLeft } from './policy.js';

/** The slower goal is searched too while it is at most this many turns behind. */
const CLOSE_SECOND = 2;
/** Short lists of which every move is worth a look. */
const WEIGHED: readonly Frame['kind'][] = [
  'challenge',
  'toast',
  'consent',
  'ceremony',
  'forfeit',
  'incite',
  'dispense',
];

/** Each seat's share of the race: half the turns left is about four times the chance. */
function evaluate(state: State): number[] {
  const paces = state.players.map(({ won, luck }, seat) => {
    const turns = won ? 0 : turnsLeft(state, seat);
    return (1 + Math.min(luck, 4) / 20) / ((turns + 1) * (turns + 1));
  });
  const total = sum(paces);
  return paces.map((pace) => pace / total);
}

function employs({ errands }: Plan, npc: Who): boolean {
  return errands.some(({ who }) => troupe(npc).includes(who));
}

export const advice: Advice<Types> = {
  evaluate,
  playout: policyMove,
  candidates(state, seat, offers, random, frame) {
    const answers = offers.filter((offer) => isFamily(offer) || offer.type !== 'talent');
    if (answers.length === 0) return [];
    if (WEIGHED.includes(frame.kind))
      return answers.flatMap((offer) => (isFamily(offer) ? [] : [offer]));
    const plans = needsPlan(frame) ? plansOf(state, seat) : [];
    const worthwhile = plans.filter(({ turns }) => turns <= at(plans, 0).turns + CLOSE_SECOND);
    const moves: Move[] = [];
    for (const plan of worthwhile.length > 0 ? worthwhile : [undefined]) {
      const move = policyMove(state, seat, answers, random, frame, plan);
      if (move && !moves.some((other) => sameJson(other, move))) moves.push(move);
    }
    // Luck that is spent on a rival, and not on a seat's own plan, may be better kept.
    const hinders = moves.some(
      (move) => move.type === 'playNpc' && !plans.some((plan) => employs(plan, move.npc)),
    );
    if (hinders && moves.every(({ type }) => type !== 'pass')) moves.push({ type: 'pass' });
    return moves;
  },
  horizon: 24,
  iterations: 24,
};
