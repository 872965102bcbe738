import { at, maxBy, sum, times } from '../../engine/index.js';
import { CARDS } from './cards.js';
import { outings, prowls, VORGON_MOVEMENT, type Outing } from './movement.js';
import { escapeWorth, FALL_LOSS, hopesAboard, isThreatened } from './outlook.js';
import { safeWorth, THREAT_LOSS, worth } from './outlook.js';
import { AWAY, ownerOf, teamOf } from './pieces.js';
import type { Move } from './schemas.js';
import { scores } from './scoring.js';
import { squareNamed, stepsBetween } from './ship.js';
import { has, type State } from './state.js';
import { canSelfDestruct, scientistMove, vorgonMove } from './turns.js';

/** A move, and the points that it is thought to gain on the rivals. */
export interface Plan {
  move: Move;
  gain: number;
}

const CONTROLS = squareNamed('f5');
/** How much of an errand's reward each step towards it is worth. */
const ERRAND_PULL = 0.04;

/** What each scientist's death would gain a seat: its own are a loss, and the leader's count most. */
export function bounties(state: State, seat: number): number[] {
  const points = scores(state);
  const leader = Math.max(...points.filter((_, other) => other !== seat));
  const share = 1 / Math.sqrt(points.length - 1);
  return times(state.scientists.length, (scientist) => {
    const owner = ownerOf(scientist);
    const concern = owner === seat ? -1 : points[owner] === leader ? share : 0.8 * share;
    return concern * worth(state, scientist);
  });
}

/** What it is worth to have a Vorgon on a square, for the scientists that it could go for next. */
export function menace(state: State, square: number, bounty: readonly number[]): number {
  let total = 0;
  for (let scientist = 0; scientist < bounty.length; scientist++) {
    const steps = stepsBetween(square, at(state.scientists, scientist));
    total += at(bounty, scientist) * (steps <= VORGON_MOVEMENT ? THREAT_LOSS / 2 : 0.1 / steps);
  }
  return total;
}

export function bestProwl(state: State, vorgon: number, movement: number, bounty: number[]) {
  const before = menace(state, at(state.vorgons, vorgon), bounty);
  const ends = prowls(state, vorgon, movement).map((to) => {
    const victim = state.scientists.indexOf(to);
    const harm = victim < 0 ? 0 : at(bounty, victim) * (has(state.down, victim) ? 1.5 : FALL_LOSS);
    return { to, gain: harm + menace(state, to, bounty) - before };
  });
  return maxBy(ends, ({ gain }) => gain);
}

/** What a seat in the lead would gain by cutting everybody's hopes short. */
function selfDestructGain(state: State, seat: number): number {
  const points = scores(state);
  const own = at(points, seat);
  if (state.countdown || points.some((theirs, other) => other !== seat && theirs >= own)) return 0;
  const hopes = hopesAboard(state);
  const ownHope = at(hopes, seat);
  return 0.5 * ((sum(hopes) - ownHope) / (hopes.length - 1) - ownHope) + state.round / 20;
}

/** The places that a seat has reason to visit, other than pods. */
function errands(state: State, seat: number, destructGain: number) {
  const experiments = at(state.players, seat)
    .hand.map((card) => at(CARDS, card))
    .filter(({ effect }) => effect === 'experiment');
  const places = experiments.map(({ location }) => ({ square: location, reward: 3 }));
  return destructGain > 0 ? [...places, { square: CONTROLS, reward: destructGain }] : places;
}

function scientistPlans(state: State, seat: number, destructGain: number): Plan[] {
  const aboard = teamOf(seat).filter((scientist) => state.scientists[scientist] !== AWAY);
  const tasks = errands(state, seat, destructGain).map((errand) => ({
    ...errand,
    runner: maxBy(aboard, (one) => -stepsBetween(at(state.scientists, one), errand.square)),
  }));
  return aboard.flatMap((scientist) => {
    if (has(state.movedScientists, scientist)) return [];
    const from = at(state.scientists, scientist);
    const worthAfter = ({ to, doors }: Outing): number => {
      if (state.readyPods.includes(to)) return escapeWorth(state, scientist) * 1.3 + 0.7;
      const threat = isThreatened(state, to, state.closedDoors ^ doors) ? THREAT_LOSS : 0;
      let value = safeWorth(state, scientist, to) * (1 - threat) - (doors ? 0.001 : 0);
      for (const { square, reward, runner } of tasks) {
        if (runner !== scientist) continue;
        const nearer = stepsBetween(from, square) - stepsBetween(to, square);
        value += ERRAND_PULL * reward * nearer;
      }
      return value;
    };
    const best = maxBy(outings(state, scientist), worthAfter);
    if (!best) return [];
    const gain = worthAfter(best) - worth(state, scientist);
    return [{ move: scientistMove(scientist, best), gain }];
  });
}

/** The best action with each piece, if it gains anything, and then ending the turn. Best first. */
export function actionPlans(state: State, seat: number): Plan[] {
  const endTurn: Plan = { move: { type: 'endTurn' }, gain: 0 };
  if (state.actionsLeft === 0) return [endTurn];
  const destructGain = selfDestructGain(state, seat);
  const plans = scientistPlans(state, seat, destructGain);
  const bounty = bounties(state, seat);
  state.vorgons.forEach((square, vorgon) => {
    if (square === AWAY || has(state.movedVorgons, vorgon)) return;
    const best = bestProwl(state, vorgon, VORGON_MOVEMENT, bounty);
    if (best) plans.push({ move: vorgonMove(vorgon, best.to), gain: best.gain });
  });
  if (canSelfDestruct(state, seat)) {
    plans.push({ move: { type: 'selfDestruct', turns: 3 }, gain: destructGain });
  }
  const gainful = plans.filter(({ gain }) => gain > 0);
  return [...gainful.sort((left, right) => right.gain - left.gain), endTurn];
}
