// What bots think that a position, and a scientist in it, are worth in points.
import { at, times } from '../../engine/index.js';
import { SCIENTIST_MOVEMENT, VORGON_MOVEMENT } from './movement.js';
import { AWAY, ownerOf, weightOf } from './pieces.js';
import { missionPoints, trackPoints } from './scoring.js';
import { exitsFrom, stepsBetween } from './ship.js';
import { has, type State } from './state.js';

/** The chance of escaping for a safe scientist beside a ready pod, and how it falls with each step. */
const BEST_CHANCE = 0.6;
const CHANCE_A_STEP = 0.07;
/** A spent pod is as good as a ready one this much further off. */
const RECHARGE_STEPS = 4;
/** The shares of her worth that a scientist loses. */
export const THREAT_LOSS = 0.25;
export const FALL_LOSS = 0.4;
const COUNTDOWN_LOSS = 0.3;

function stepsToPod({ readyPods, spentPods }: State, square: number): number {
  let steps = Infinity;
  for (const pod of readyPods) steps = Math.min(steps, stepsBetween(square, pod));
  for (const pod of spentPods) steps = Math.min(steps, stepsBetween(square, pod) + RECHARGE_STEPS);
  return steps;
}

export function isThreatened({ vorgons }: State, square: number, closedDoors: number): boolean {
  for (const vorgon of vorgons) {
    if (vorgon === square) return true;
    if (stepsBetween(square, vorgon) > VORGON_MOVEMENT) continue;
    for (const first of exitsFrom(square)) {
      if (first.door & closedDoors) continue;
      if (first.to === vorgon) return true;
      if (exitsFrom(first.to).some(({ to, door }) => to === vorgon && !(door & closedDoors))) {
        return true;
      }
    }
  }
  return false;
}

export function escapeWorth({ scoreTrack }: State, scientist: number): number {
  return weightOf(scientist) * (scoreTrack.length + 1);
}

/** What a scientist standing on a square, with no Vorgon near, may hope to score. */
export function safeWorth(state: State, scientist: number, square: number): number {
  const steps = stepsToPod(state, square);
  const hope = escapeWorth(state, scientist) + weightOf(scientist) * 0.9;
  const worth = (hope * BEST_CHANCE) / (1 + CHANCE_A_STEP * steps);
  if (!state.countdown) return worth;
  const turns = 1 + state.countdown.turnsLeft / state.players.length;
  return worth * (1 - COUNTDOWN_LOSS) * Math.min(1, (turns * SCIENTIST_MOVEMENT) / (steps + 3));
}

export function worth(state: State, scientist: number): number {
  const square = at(state.scientists, scientist);
  if (square === AWAY) return 0;
  const threat = isThreatened(state, square, state.closedDoors) ? THREAT_LOSS : 0;
  const fall = has(state.down, scientist) ? FALL_LOSS : 0;
  return safeWorth(state, scientist, square) * (1 - threat) * (1 - fall);
}

export function hopesAboard(state: State): number[] {
  const hopes = times(state.players.length, () => 0);
  for (let scientist = 0; scientist < state.scientists.length; scientist++) {
    hopes[ownerOf(scientist)] = at(hopes, ownerOf(scientist)) + worth(state, scientist);
  }
  return hopes;
}

export function standings(state: State): number[] {
  return hopesAboard(state).map((hope, seat) => {
    const track = trackPoints(state, seat);
    const dataCounts = track > 0 ? 1 : Math.min(hope / 4, 0.8);
    return track + hope + at(state.players, seat).data * dataCounts + missionPoints(state, seat);
  });
}
