import { at, sum } from '../common/lists.js';
import { candidates, type Candidates } from './candidates.js';
import { immediateValue } from './greedy.js';
import { Forest } from './tree.js';
import { imagine, Line, type Choice, type Turn, type World } from './world.js';

const DEFAULT_ITERATIONS = 100;
const DEFAULT_HORIZON = 30;
/** A seat that is not waited for thinks with this share of the budget. */
const OUT_OF_TURN_SHARE = 1 / 4;
/** The budget must allow about this many playouts for each choice that is searched. */
const PLAYOUTS_PER_CHOICE = 3;
/** How many standard errors better a choice must look for the default to be given up. */
const DOUBT = 0.6;
/** Differences below this are rounding. */
const EPSILON = 1e-9;

interface Contender {
  choice: Choice;
  /** Its worth in each world so far. */
  values: number[];
}

/** Cuts a long list down to the default and the choices that look best one move ahead. */
function shortlist(turn: Turn, world: World, { choices, favoured }: Candidates, size: number) {
  if (choices.length <= size) return choices;
  const worth = (choice: Choice, index: number): number =>
    favoured && index === 0 ? Number.MAX_VALUE : immediateValue(turn, world, choice);
  return choices
    .map((choice, index) => ({ choice, value: worth(choice, index) }))
    .sort((left, right) => right.value - left.value)
    .slice(0, size)
    .map(({ choice }) => choice);
}

/** The better half, in their old order. The favourite stays, as the measure of the rest. */
function betterHalf(field: Contender[], favourite: Contender | undefined): Contender[] {
  const total = (entry: Contender): number =>
    entry === favourite ? Number.MAX_VALUE : sum(entry.values);
  const kept = field
    .toSorted((left, right) => total(right) - total(left))
    .slice(0, Math.ceil(field.length / 2));
  return field.filter((entry) => kept.includes(entry));
}

/** Whether a challenger did better, world by world, by more than `doubt` standard errors. */
function outdoes(challenger: Contender, holder: Contender, doubt: number): boolean {
  const gains = challenger.values.map((value, world) => value - at(holder.values, world));
  const mean = sum(gains) / gains.length;
  const variance = sum(gains.map((gain) => (gain - mean) ** 2)) / Math.max(gains.length - 1, 1);
  return mean > doubt * Math.sqrt(variance / gains.length) + EPSILON;
}

/**
 * Information-set Monte Carlo tree search. The budget is shared among the seat's own choices by
 * sequential halving, and all are tried in the same imagined worlds, so that luck cancels.
 */
export function searchMove(turn: Turn, iterations?: number): Choice {
  const { game, seat, random } = turn;
  const first = imagine(turn);
  const options = candidates(game, first.position, seat, random);
  if (options.choices.length === 1) return at(options.choices, 0);

  const share = first.position.toMove.includes(seat) ? 1 : OUT_OF_TURN_SHARE;
  let budget = share * (iterations ?? game.advice?.iterations ?? DEFAULT_ITERATIONS);
  const size = Math.max(2, Math.floor(budget / PLAYOUTS_PER_CHOICE));
  let field = shortlist(turn, first, options, size).map((choice): Contender => ({
    choice,
    values: [],
  }));
  const favourite = options.favoured ? field[0] : undefined;
  const forest = new Forest(first.position.seats, game.advice?.horizon ?? DEFAULT_HORIZON);

  for (let rounds = Math.ceil(Math.log2(field.length)); rounds > 0; rounds--) {
    const worlds = Math.max(1, Math.floor(budget / rounds / field.length));
    for (let count = 0; count < worlds; count++) {
      const world = imagine(turn);
      for (const { choice, values } of field) {
        values.push(forest.explore(new Line(game, world), seat, choice));
      }
    }
    budget -= worlds * field.length;
    if (rounds > 1) field = betterHalf(field, favourite);
  }
  const [holder, challenger] = [at(field, 0), at(field, 1)];
  return (outdoes(challenger, holder, favourite ? DOUBT : 0) ? challenger : holder).choice;
}
