import { at, maxBy } from '../common/lists.js';
import { candidates } from './candidates.js';
import { rewards } from './rewards.js';
import { imagine, Line, type Choice, type Turn, type World } from './world.js';

/** What a choice is worth as soon as it has taken effect. */
export function immediateValue({ game, seat }: Turn, world: World, choice: Choice): number {
  const line = new Line(game, world);
  line.play(seat, choice);
  line.finishSealedRound();
  return at(rewards(line), seat);
}

/** Looks one move ahead, in one imagined world. */
export function greedyMove(turn: Turn): Choice {
  const world = imagine(turn);
  const { choices } = candidates(turn.game, world.position, turn.seat, turn.random);
  if (choices.length === 1) return at(choices, 0);
  return maxBy(choices, (choice) => immediateValue(turn, world, choice)) ?? null;
}
