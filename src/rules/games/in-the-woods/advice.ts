import {
  at,
  listOffers,
  maxBy,
  must,
  sum,
  topBy,
  type Advice,
  type Random,
} from '../../engine/index.js';
import { GRID, isPlace, isReversal, isSweet, wayBetween } from './board.js';
import { isLeader, mayMove, ownerOf, pieceWithId } from './pieces.js';
import type { Move } from './schemas.js';
import { FRIENDSHIP_TO_WIN, MOST_DICE, terrainAt, type State, type Types } from './state.js';
import { isInSupply, refuseLanding } from './walking.js';

/** All in one unit, of which a first friendship counter is worth 1. */
const FRIENDSHIP_WORTH = [0, 1, 2.6];
const LOVE_WORTH = 7;
const SWEETS_WORTH = [0, 0.8, 1.2, 1.4];
const WAITING_WORTH = 0.4;
/** How much a rival's gain is grudged: a meeting always helps somebody else too. */
const GRUDGE = 0.6;
const CANDIDATES = 4;

function friendshipWorth(count: number): number {
  return count >= FRIENDSHIP_TO_WIN ? LOVE_WORTH : at(FRIENDSHIP_WORTH, count);
}

function camperWorth(state: State, camper: number): number {
  const waiting = isPlace(terrainAt(state, at(state.spaces, camper)));
  return at(SWEETS_WORTH, at(state.sweets, camper).length) + (waiting ? WAITING_WORTH : 0);
}

function meetingGain(state: State, camper: number, friend: number): number {
  const count = at(at(state.friendship, ownerOf(camper)), friend);
  const gained = at(state.sweets, camper).length > 0 ? 2 : 1;
  return friendshipWorth(count + gained) - friendshipWorth(count);
}

/** What a legal landing is worth to the seat that moves. */
function landingWorth(state: State, piece: number, space: number): number {
  const other = state.spaces.indexOf(space);
  const terrain = terrainAt(state, space);
  if (isLeader(piece)) {
    if (other < 0) return 0;
    return camperWorth(state, other) * (ownerOf(other) === state.turn.seat ? -1 : GRUDGE / 2);
  }
  if (isSweet(terrain)) return isInSupply(state, terrain, piece) ? at(SWEETS_WORTH, 1) : 0;
  if (!isPlace(terrain)) return 0;
  if (other < 0) return WAITING_WORTH;
  return meetingGain(state, piece, other) - GRUDGE * meetingGain(state, other, piece);
}

interface Goal {
  space: number;
  worth: number;
}

function goalsOf(state: State, piece: number): Goal[] {
  const goals: Goal[] = [];
  if (!mayMove(state.turn.seat, piece) || state.turn.used.length === MOST_DICE - 1) return goals;
  for (const space of isLeader(piece) ? state.spaces : state.tiles.map((tile) => tile.space)) {
    if (space === null || space === state.spaces[piece] || refuseLanding(state, piece, space))
      continue;
    const worth = landingWorth(state, piece, space);
    if (worth > 0) goals.push({ space, worth });
  }
  return goals;
}

/** The best goal that one more die would reach, after a move from `from` to `to`. */
function onwardWorth({ turn }: State, goals: Goal[], from: number, to: number): number {
  const spent = turn.dice.indexOf(GRID.distance(from, to));
  let best = 0;
  for (const { space, worth } of goals) {
    const way = wayBetween(to, space);
    if (way === null || worth <= best || isReversal(wayBetween(from, to), way)) continue;
    const die = GRID.distance(to, space);
    if (turn.dice.some((face, index) => face === die && index !== spent)) best = worth;
  }
  return best;
}

function judgeOf(state: State, random: Random): (move: Move) => number {
  const goals = state.spaces.map((_, piece) => goalsOf(state, piece));
  return (move) => {
    const jitter = random.fraction() / 20;
    if (move.type !== 'move') return move.type === 'keepSweets' ? 0 : 0.05 + jitter;
    const piece = pieceWithId(move.piece);
    const from = at(state.spaces, piece);
    const to = must(GRID.find(move.to));
    const waitEnded = !isLeader(piece) && isPlace(terrainAt(state, from)) ? WAITING_WORTH : 0;
    const onward = 0.8 * onwardWorth(state, at(goals, piece), from, to);
    return landingWorth(state, piece, to) + onward - waitEnded + jitter;
  };
}

function evaluate(state: State): number[] {
  const standings = state.friendship.map((counters, seat) => {
    const worths = counters.map(friendshipWorth);
    const friends = 0.6 * Math.max(...worths) + 0.4 * sum(worths);
    const campers = camperWorth(state, seat * 3) + camperWorth(state, seat * 3 + 1);
    return at(state.love, seat) * LOVE_WORTH + friends + campers;
  });
  return standings.map((own, seat) => {
    const rivals = standings.filter((_, other) => other !== seat);
    const lead = own - (GRUDGE * (Math.max(...rivals) + sum(rivals) / rivals.length)) / 2;
    return 0.5 + (0.5 * lead) / (Math.abs(lead) + 2 * LOVE_WORTH);
  });
}

export const advice: Advice<Types> = {
  evaluate,
  playout: (state, _seat, offers, random) =>
    maxBy(listOffers(offers).moves, judgeOf(state, random)),
  candidates: (state, _seat, offers, random) =>
    topBy(listOffers(offers).moves, CANDIDATES, judgeOf(state, random)),
  horizon: 5,
  iterations: 16,
};
