import { at, span, times } from '../../engine/index.js';

export const COLOURS = ['red', 'yellow', 'orange', 'green', 'purple'] as const;
export type Colour = (typeof COLOURS)[number];

export const HIGHEST = 8;
export const VALUES = span(1, HIGHEST);

/** One card of each colour, in the order of `COLOURS`. */
export type Rack = number[];

export function colourIndex(colour: Colour): number {
  return COLOURS.indexOf(colour);
}

/** A set of colours is a number, with one bit for each. */
export function colourBit(colour: Colour): number {
  return 1 << colourIndex(colour);
}

const COLOUR_SETS = times(1 << COLOURS.length, (set) =>
  COLOURS.filter((colour) => set & colourBit(colour)),
);

export function coloursIn(set: number): Colour[] {
  return at(COLOUR_SETS, set);
}

export function totalOf(rack: Rack, set: number): number {
  let total = 0;
  for (let colour = 0; set >> colour; colour++) {
    if ((set >> colour) & 1) total += rack[colour] ?? 0;
  }
  return total;
}
