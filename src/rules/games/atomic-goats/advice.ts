import { at, listOffers, maxBy, prospects, sum, type Advice } from '../../engine/index.js';
import { cardWithId, TOP_VALUE, valueOf } from './cards.js';
import { headCount, POINTS, SPACES, type Pasture } from './pasture.js';
import type { Goats, Move } from './schemas.js';
import { ROUNDS, scores, type State, type Types } from './state.js';

const KEEP_LAYOUT = { type: 'keepLayout' } as const;

/** The points that fallout takes from one space. */
function damage({ brown, yellow, green }: Goats): number {
  return (
    brown * (POINTS.brown - POINTS.yellow) +
    yellow * (POINTS.yellow - POINTS.green) +
    green * POINTS.green
  );
}

/** The chance of winning with this layout at the last roll, if no rival moves its goats. */
function chanceToWin(state: State, seat: number, layout: Pasture): number {
  const totals = scores(state);
  const chanceWith = (score: number): number =>
    state.pastures.reduce((chance, pasture, rival) => {
      if (rival === seat) return chance;
      const behind = pasture.filter((goats) => at(totals, rival) - damage(goats) <= score);
      return (chance * behind.length) / SPACES;
    }, 1);
  return sum(layout.map((goats) => chanceWith(at(totals, seat) - damage(goats)))) / SPACES;
}

/** A 10 nearly always wins, other high cards are best kept, and a green goat is one hit from death. */
function merit(state: State, seat: number, move: Move): number {
  const pasture = at(state.pastures, seat);
  switch (move.type) {
    case 'play': {
      const value = valueOf(cardWithId(move.card));
      return value === TOP_VALUE ? value : -value;
    }
    case 'scrub':
      return (move.colour === 'green' ? SPACES : 0) + headCount(at(pasture, move.space - 1));
    case 'dropOut':
      return 0;
    default:
      return chanceToWin(state, seat, move.type === 'arrange' ? move.pasture : pasture);
  }
}

/** Every layout loses the same on average, so only the last one is worth any thought. */
const playout: NonNullable<Advice<Types>['playout']> = (state, seat, offers, _random, frame) => {
  if (frame.kind === 'arrange' && state.round < ROUNDS) return KEEP_LAYOUT;
  return maxBy(listOffers(offers).moves, (move) => merit(state, seat, move));
};

export const advice: Advice<Types> = {
  evaluate: (state) => prospects(scores(state), 12),
  playout,
  candidates(state, seat, offers, random, frame) {
    const move = frame.kind === 'trick' ? undefined : playout(state, seat, offers, random, frame);
    return move && [move];
  },
  horizon: 8,
  iterations: 80,
};
