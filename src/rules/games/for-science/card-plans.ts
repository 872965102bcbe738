import { at, listOffers, maxBy, must, sum } from '../../engine/index.js';
import { CARDS, DATA, type Card } from './cards.js';
import { playsOf } from './effects.js';
import { LURED_MOVEMENT, outings, SCIENTIST_MOVEMENT } from './movement.js';
import { escapeWorth, safeWorth, worth } from './outlook.js';
import { AWAY, SCIENTIST_IDS, teamOf, VORGON_IDS } from './pieces.js';
import { bestProwl, bounties, menace, type Plan } from './plans.js';
import type { Play } from './schemas.js';
import { scientistsWhere } from './scientists.js';
import { scores } from './scoring.js';
import { doorBit, GRID, partOf, squareNamed, stepsBetween } from './ship.js';
import { has, type State } from './state.js';

/** A card is kept until it gains this share of what the next escape scores. */
const PATIENCE = 0.12;

/** The most that a seat could score at once, in a position a little unlike the real one. */
function bestEscape(state: State, seat: number): number {
  if (state.active !== seat || state.actionsLeft === 0) return 0;
  const escapes = teamOf(seat).filter((scientist) => {
    const from = at(state.scientists, scientist);
    const near = state.readyPods.some((pod) => stepsBetween(from, pod) <= SCIENTIST_MOVEMENT);
    if (!near || has(state.movedScientists, scientist)) return false;
    return outings(state, scientist).some(({ to }) => state.readyPods.includes(to));
  });
  return Math.max(0, ...escapes.map((scientist) => escapeWorth(state, scientist)));
}

function gainOf(
  state: State,
  seat: number,
  card: Card,
  { target }: Play,
  bounty: number[],
): number {
  const opensEscape = (change: Partial<State>): number =>
    bestEscape({ ...state, ...change }, seat) - bestEscape(state, seat);
  const bountyWhere = (test: (square: number) => boolean): number =>
    sum(scientistsWhere(state, test).map((scientist) => at(bounty, scientist)));
  switch (card.effect) {
    case 'recharge':
      return opensEscape({ readyPods: [...state.readyPods, squareNamed(must(target))] });
    case 'override':
      return opensEscape({ closedDoors: state.closedDoors ^ doorBit(must(target)) });
    case 'board':
      return menace(state, card.location, bounty);
    case 'zap':
      return -2 * menace(state, at(state.vorgons, VORGON_IDS.indexOf(must(target))), bounty);
    case 'breach':
      return bountyWhere((square) => partOf(square) === partOf(card.location));
    case 'jettison':
      return 0.2 * bountyWhere((square) => stepsBetween(square, squareNamed(must(target))) <= 4);
    case 'teleport': {
      const scientist = SCIENTIST_IDS.indexOf(must(target));
      return safeWorth(state, scientist, card.location) - worth(state, scientist);
    }
    case 'delay':
    case 'cancel': {
      const points = scores(state);
      const isLosing = at(points, seat) < Math.max(...points);
      const isLastChance = must(state.countdown).turnsLeft < points.length;
      return isLosing && isLastChance ? -sum(bounty.filter((loss) => loss < 0)) : 0;
    }
    default:
      return (DATA[card.effect] ?? 0) * (state.scoreTrack.length + 2);
  }
}

function lurePlans(state: State, { id }: Card, bounty: number[]): Plan[] {
  return VORGON_IDS.flatMap((target, vorgon) => {
    const best = state.vorgons[vorgon] !== AWAY && bestProwl(state, vorgon, LURED_MOVEMENT, bounty);
    if (!best) return [];
    return [
      { move: { type: 'play', card: id, target, to: GRID.name(best.to) }, gain: best.gain / 2 },
    ];
  });
}

/** The best card to play now, if any is worth it. No knock-down may be waiting for its answer. */
export function cardPlan(state: State, seat: number): Plan | undefined {
  const bounty = bounties(state, seat);
  const plans = at(state.players, seat).hand.flatMap((index) => {
    const card = at(CARDS, index);
    if (card.effect === 'lure') return lurePlans(state, card, bounty);
    if (card.effect === 'override' && state.closedDoors === 0) return [];
    const { moves } = listOffers(playsOf(state, seat, card));
    return moves.map((move) => ({ move, gain: gainOf(state, seat, card, move, bounty) }));
  });
  const best = maxBy(plans, ({ gain }) => gain);
  return best && best.gain > PATIENCE * (state.scoreTrack.length + 2) ? best : undefined;
}
