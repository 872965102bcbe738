import { at, times } from '../../common/lists.js';

/** Clockwise from north. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
/** A side of a square. North is up. */
export type Direction = (typeof DIRECTIONS)[number];

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

/** South for north, and so on. */
export function opposite(direction: Direction): Direction {
  return at(DIRECTIONS, (DIRECTIONS.indexOf(direction) + 2) % 4);
}

/** `a` for column 0, `b` for column 1. */
export function columnName(x: number): string {
  return String.fromCodePoint(97 + x);
}

/**
 * A rectangle of squares, at most 26 wide. In a state a square is its index; in moves, views and
 * scenes it is its name: the column's letter and the row's number, with `a1` at the top left.
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly names: readonly string[];
  readonly #byName: Map<string, number>;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.names = times(this.size, (square) => `${columnName(this.x(square))}${this.y(square) + 1}`);
    this.#byName = new Map(this.names.map((name, square) => [name, square]));
  }

  x(square: number): number {
    return square % this.width;
  }

  y(square: number): number {
    return Math.floor(square / this.width);
  }

  /** The square at these coordinates, or null off the board. */
  square(x: number, y: number): number | null {
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? null : y * this.width + x;
  }

  name(square: number): string {
    return at(this.names, square);
  }

  /** The square with this name, or null if there is none. */
  find(name: string): number | null {
    return this.#byName.get(name) ?? null;
  }

  step(square: number, direction: Direction): number | null {
    const [across, down] = STEPS[direction];
    return this.square(this.x(square) + across, this.y(square) + down);
  }

  /** The orthogonal neighbours, clockwise from north. */
  neighbours(square: number): number[] {
    return DIRECTIONS.map((way) => this.step(square, way)).filter((next) => next !== null);
  }

  /** Orthogonal steps between two squares, ignoring walls. */
  distance(from: number, to: number): number {
    return Math.abs(this.x(from) - this.x(to)) + Math.abs(this.y(from) - this.y(to));
  }
}

/** The fewest steps from `start` to each place within `limit`, nearest first. */
export function walk<T>(
  start: T,
  next: (place: T) => readonly T[],
  limit = Infinity,
): Map<T, number> {
  const steps = new Map([[start, 0]]);
  for (const [place, taken] of steps) {
    if (taken >= limit) break;
    for (const reached of next(place)) if (!steps.has(reached)) steps.set(reached, taken + 1);
  }
  return steps;
}
