import { at, maxBy, must, times } from '../common/lists.js';
import { moveAudience } from '../rules/engine/runtime/legality.js';
import { candidates } from './candidates.js';
import { rewards } from './rewards.js';
import { isOptional, type Choice, type Line } from './world.js';

/** A node follows the playout policy until it has been visited this often. */
const RIPE_VISITS = 16;
const EXPLORATION = 0.6;
/** The share of exploration that goes to the playout policy's own move. */
const POLICY_PRIOR = 0.6;

interface Tally {
  visits: number;
  total: number;
}

interface Arm extends Tally {
  /** How often the move was legal when its node was reached. */
  offered: number;
}

/** All the lines that look alike to one seat, by the moves that it could read. */
class Node implements Tally {
  visits = 0;
  total = 0;
  readonly #children = new Map<string, Node>();
  readonly #arms = new Map<string, Arm>();

  child(sight: string): Node {
    let child = this.#children.get(sight);
    if (!child) this.#children.set(sight, (child = new Node()));
    return child;
  }

  /** The move with the best upper bound on its worth (PUCT, counting availability). */
  select(line: Line, seat: number): { move: Choice; arm: Arm } {
    const { choices, favoured } = candidates(line.game, line.position, seat, line.random);
    const usual = this.total / this.visits;
    const evenPrior = (favoured ? 1 - POLICY_PRIOR : 1) / choices.length;
    const options = choices.map((move, index) => {
      const arm = this.#arm(JSON.stringify(move));
      arm.offered++;
      const prior = evenPrior + (favoured && index === 0 ? POLICY_PRIOR : 0);
      const optimism = EXPLORATION * prior * Math.sqrt(arm.offered);
      return { move, arm, bound: (arm.total + usual + optimism) / (arm.visits + 1) };
    });
    return must(maxBy(options, ({ bound }) => bound));
  }

  #arm(key: string): Arm {
    let arm = this.#arms.get(key);
    if (!arm) this.#arms.set(key, (arm = { visits: 0, total: 0, offered: 0 }));
    return arm;
  }
}

function isRipe(node: Node | null): node is Node {
  return node !== null && node.visits >= RIPE_VISITS;
}

/** What each seat sees of a move that is about to be made: all of it, or null. */
function sights({ game, position }: Line, seat: number, move: Choice): (string | null)[] {
  if (move === null) return times(position.seats, () => '');
  const optional = isOptional(game, position, seat, move);
  const audience = moveAudience(game, position, seat, { move, optional });
  const open = seat + JSON.stringify(move);
  return times(position.seats, (viewer) => ((audience?.includes(viewer) ?? true) ? open : null));
}

/**
 * One search tree for each seat (multiple-observer information-set MCTS). A seat's tree branches
 * only on moves that it may read, so it cannot answer a sealed pick as if it had seen it. A seat
 * that cannot read the first choice keeps to the playout policy, or it would learn from the search
 * itself which choice is being tried most.
 */
export class Forest {
  readonly #roots: Node[];
  readonly #horizon: number;

  constructor(seats: number, horizon: number) {
    this.#roots = times(seats, () => new Node());
    this.#horizon = horizon;
  }

  /** Plays a line on from a first choice, learns from it, and returns its worth to the chooser. */
  explore(line: Line, chooser: number, first: Choice): number {
    const passed: { seat: number; tally: Tally }[] = [];
    const advance = (from: (Node | null)[], mover: number, move: Choice): (Node | null)[] => {
      const seen = sights(line, mover, move);
      line.play(mover, move);
      return from.map((node, seat) => {
        const sight = at(seen, seat);
        if (node === null || (sight === null && from === this.#roots)) return null;
        const child = node.child(sight ?? `${mover}`);
        passed.push({ seat, tally: child });
        return isRipe(child) ? child : null;
      });
    };

    let nodes = advance(this.#roots, chooser, first);
    const { position } = line;
    while (position.outcome === null) {
      const seat = line.nextSeat();
      const node = at(nodes, seat);
      if (node !== null) {
        const { move, arm } = node.select(line, seat);
        passed.push({ seat, tally: arm });
        nodes = advance(nodes, seat, move);
      } else if (line.length > this.#horizon) {
        break;
      } else if (nodes.some(isRipe)) {
        nodes = advance(nodes, seat, line.policyMove(seat));
      } else {
        line.play(seat, line.policyMove(seat));
      }
    }
    line.finishSealedRound();

    const worth = rewards(line);
    for (const { seat, tally } of passed) {
      tally.visits++;
      tally.total += at(worth, seat);
    }
    return at(worth, chooser);
  }
}
