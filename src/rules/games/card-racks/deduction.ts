import { at, type Viewer } from '../../engine/index.js';
import { colourBit, COLOURS, totalOf, VALUES, type Rack } from './cards.js';
import type { State } from './state.js';

/** For each colour, the numbers that the cards in a viewer's sight and wrong guesses leave open. */
export function openValues({ players }: State, seat: number, viewer: Viewer): number[][] {
  const { rack, unknown, wrongGuesses } = at(players, seat);
  return COLOURS.map((colour, index) => {
    if (!(unknown & colourBit(colour))) return [at(rack, index)];
    const inSight = players.filter((other, owner) => {
      const identified = !(other.unknown & colourBit(colour));
      return identified || (viewer !== null && owner !== viewer);
    });
    return VALUES.filter(
      (value) =>
        !inSight.some((other) => other.rack[index] === value) &&
        !wrongGuesses.some((card) => card.colour === colour && card.value === value),
    );
  });
}

/** Every rack that a seat could hold, judged by all that the seat itself or a spectator knows. */
export function possibleRacks(state: State, seat: number, viewer: Viewer): Rack[] {
  const { answers } = at(state.players, seat);
  const open = openValues(state, seat, viewer);
  const endingAt = COLOURS.map((_, index) =>
    answers.filter(({ colours }) => colours >> index === 1),
  );
  const racks: Rack[] = [];
  const rack = COLOURS.map(() => 0);
  const extend = (index: number): void => {
    if (index === COLOURS.length) {
      racks.push(rack.slice());
      return;
    }
    const due = at(endingAt, index);
    for (const value of at(open, index)) {
      rack[index] = value;
      if (due.every(({ colours, total }) => totalOf(rack, colours) === total)) extend(index + 1);
    }
  };
  extend(0);
  return racks;
}
