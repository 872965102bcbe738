import { at, clockwise, maxBy, type Random, type Viewer } from '../../engine/index.js';
import type { Rack } from './cards.js';
import { possibleRacks } from './deduction.js';
import type { State } from './state.js';

interface Unseen {
  seat: number;
  racks: Rack[];
}

function shareNoCard(one: Rack, other: Rack): boolean {
  return one.every((value, colour) => value !== other[colour]);
}

/** Gives each seat one of its racks with no card twice, the seat with fewest first. */
function deal(state: State, unseen: readonly Unseen[], random: Random): boolean {
  const next = maxBy(unseen, ({ racks }) => -racks.length);
  if (!next) return true;
  const others = unseen.filter((other) => other !== next);
  const offset = next.racks.length > 0 ? random.below(next.racks.length) : 0;
  return next.racks.some((_, tried) => {
    const rack = at(next.racks, (offset + tried) % next.racks.length);
    at(state.players, next.seat).rack = rack;
    const narrowed = others.map(({ seat, racks }) => ({
      seat,
      racks: racks.filter((other) => shareNoCard(rack, other)),
    }));
    return deal(state, narrowed, random);
  });
}

/** A seat's own rack, or every rack for a spectator, so that all answers and guesses still hold. */
export function resample(state: State, viewer: Viewer, random: Random): void {
  const seats = viewer === null ? clockwise(state.players.length) : [viewer];
  const unseen = seats.map((seat) => ({ seat, racks: possibleRacks(state, seat, viewer) }));
  if (!deal(state, unseen, random)) throw new RangeError('No deal fits what has been seen');
}
