import { at, Grid, must, times, walk } from '../../engine/index.js';
import { MAPS, REACTOR, type PlantMap } from './maps.js';

/** The eight ways that a mouse can go, clockwise from north. */
const COMPASS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

export type Barrier = 'wall' | 'door' | 'hole';

/** Fewest steps between any two squares of an empty map. */
function distances(exits: readonly number[][]): Uint8Array {
  const table = new Uint8Array(exits.length * exits.length);
  exits.forEach((_, from) => {
    for (const [to, steps] of walk(from, (square) => at(exits, square))) {
      table[from * exits.length + to] = steps;
    }
  });
  return table;
}

/** A map, with all that the rules ask of it worked out once. Lists are indexed by square. */
export class Plant {
  readonly map: PlantMap;
  readonly grid: Grid;
  readonly areas: string[];
  readonly areaCount: number;
  /** The squares next to each, clockwise from north: where a mouse can go, and a cat is noticed. */
  readonly beside: number[][];
  readonly catExits: number[][];
  /** The square behind the hole, where there is one. No square has two. */
  readonly behindHole: (number | null)[];
  readonly doorway: boolean[];
  readonly #openings = new Map<string, Barrier>();
  readonly #mouseSteps: Uint8Array;
  readonly #catSteps: Uint8Array;

  constructor(map: PlantMap) {
    const grid = new Grid(at(map.rows, 0).length, map.rows.length);
    this.map = map;
    this.grid = grid;
    this.areas = map.rows.join('').split('');
    this.areaCount = new Set(this.areas).size;
    for (const door of map.doors) this.#openings.set(door, 'door');
    for (const hole of map.holes) this.#openings.set(hole, 'hole');
    const behind = (square: number, barrier: Barrier | null): number[] =>
      grid.neighbours(square).filter((next) => this.barrier(square, next) === barrier);
    this.behindHole = times(grid.size, (square) => behind(square, 'hole')[0] ?? null);
    this.doorway = times(grid.size, (square) => behind(square, 'door').length > 0);
    this.beside = times(grid.size, (square) =>
      COMPASS.map(([across, down]) => grid.square(grid.x(square) + across, grid.y(square) + down))
        .filter((next) => next !== null)
        .filter((next) => this.barrier(square, next) !== 'wall'),
    );
    this.catExits = this.beside.map((squares, square) =>
      squares.filter(
        (next) => grid.distance(square, next) === 1 && next !== this.behindHole[square],
      ),
    );
    this.#mouseSteps = distances(this.beside);
    this.#catSteps = distances(this.catExits);
  }

  /** What parts two squares that touch. Doors and holes are never crossed diagonally. */
  barrier(from: number, to: number): Barrier | null {
    if (this.areas[from] === this.areas[to]) return null;
    const { grid } = this;
    const edge = `${grid.name(Math.min(from, to))}-${grid.name(Math.max(from, to))}`;
    return this.#openings.get(edge) ?? 'wall';
  }

  square(name: string): number {
    return must(this.grid.find(name), `The square ${name}`);
  }

  /** 2 in the reactor, which doubles speeds and scores; 1 elsewhere. */
  energy(square: number): number {
    return this.areas[square] === REACTOR ? 2 : 1;
  }

  mouseSteps(from: number, to: number): number {
    return this.#mouseSteps[from * this.grid.size + to] ?? Infinity;
  }

  catSteps(from: number, to: number): number {
    return this.#catSteps[from * this.grid.size + to] ?? Infinity;
  }
}

const plants: Plant[] = [];

export function plantFor(seats: number): Plant {
  return (plants[seats] ??= new Plant(at(MAPS, seats - 2)));
}
