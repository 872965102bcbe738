import { at, Grid, must, times } from '../../../engine/index.js';

export const ARRASES = ['arras-1', 'arras-2', 'arras-3', 'arras-4'] as const;
export const LOCATIONS = [
  'throne-room',
  'chapel',
  'churchyard',
  'tavern',
  'lab',
  'town-square',
  'green-wood',
  'heath',
  'beach',
  ...ARRASES,
] as const;
export const PLACES = [...LOCATIONS, 'open-ground'] as const;
export type Place = (typeof PLACES)[number];

interface PlaceData {
  name: string;
  /** Its letter in the map. */
  key: string;
  walled?: true;
  /** Characters here are together only when adjacent. */
  scattered?: true;
}

export const PLACE_DATA: Record<Place, PlaceData> = {
  'throne-room': { name: 'the Throne Room', key: 'T', walled: true },
  chapel: { name: 'the Chapel', key: 'C', walled: true },
  churchyard: { name: 'the Churchyard', key: 'Y' },
  tavern: { name: 'the Tavern', key: 'V', walled: true },
  lab: { name: "the Apothecary's Lab", key: 'L', walled: true },
  'town-square': { name: 'the Town Square', key: 'S' },
  'green-wood': { name: 'the Green Wood', key: 'W', scattered: true },
  heath: { name: 'the Blasted Heath', key: 'H' },
  beach: { name: 'the Beach', key: 'B' },
  'arras-1': { name: 'the first arras', key: '1', walled: true },
  'arras-2': { name: 'the second arras', key: '2', walled: true },
  'arras-3': { name: 'the third arras', key: '3', walled: true },
  'arras-4': { name: 'the fourth arras', key: '4', walled: true },
  'open-ground': { name: 'open ground', key: '.', scattered: true },
};

const MAP = [
  'HHHH.1TTTTT3.CCCC',
  'HHHH.1TTTTT3.CCCC',
  'HHHH.2TTTTT4.CCCC',
  '.....2TTTTT4.YYYY',
  'WWWW.........YYYY',
  'WWWW..SSSSS..YYYY',
  'WWWW..SSSSS......',
  'WWWW..SSSSS..VVVV',
  'WWWW.........VVVV',
  '.....LLL.....VVVV',
  '.....LLL.........',
  '.........BBBBBBBB',
  '.........BBBBBBBB',
];
const DOORS = ['i4 i5', 'f1 g1', 'f4 g4', 'k1 l1', 'k4 l4', 'm2 n2', 'o3 o4', 'm8 n8', 'g9 g10'];

export const GRID = new Grid(at(MAP, 0).length, MAP.length);

export function squareNamed(name: string): number {
  return must(GRID.find(name), `The square ${name}`);
}

export const THRONE = squareNamed('i1');

const SQUARES = times(GRID.size, (square) => square);
const PLACE_OF = SQUARES.map((square) => {
  const key = at(MAP, GRID.y(square)).charAt(GRID.x(square));
  return must(PLACES.find((place) => PLACE_DATA[place].key === key));
});
const SQUARES_OF = new Map(
  PLACES.map((place) => [place, SQUARES.filter((square) => PLACE_OF[square] === place)]),
);

export function placeOf(square: number): Place {
  return at(PLACE_OF, square);
}

export function squaresOf(place: Place): readonly number[] {
  return must(SQUARES_OF.get(place));
}

export function placeName(place: Place): string {
  return PLACE_DATA[place].name;
}

/** Which arras a square is behind, from 0, or -1. */
export function arrasAt(square: number): number {
  return (ARRASES as readonly Place[]).indexOf(placeOf(square));
}

/** What lies between two touching squares. A door is passed straight, never diagonally. */
export function barrier(from: number, to: number): 'wall' | 'door' | null {
  const [here, there] = [placeOf(from), placeOf(to)];
  if (here === there || !(PLACE_DATA[here].walled ?? PLACE_DATA[there].walled)) return null;
  const pair = `${GRID.name(Math.min(from, to))} ${GRID.name(Math.max(from, to))}`;
  return DOORS.includes(pair) ? 'door' : 'wall';
}

/** For each square, those one step away. */
export type Links = readonly (readonly number[])[];

export const GHOST_LINKS: Links = SQUARES.map((square) => {
  const [x, y] = [GRID.x(square), GRID.y(square)];
  const corners = [-1, 1].flatMap((down) => [
    GRID.square(x - 1, y + down),
    GRID.square(x + 1, y + down),
  ]);
  return [...GRID.neighbours(square), ...corners.filter((corner) => corner !== null)];
});
export const LINKS: Links = GHOST_LINKS.map((touching, square) =>
  touching.filter((next) => barrier(square, next) !== 'wall'),
);

export const OUT_OF_REACH = 255;

/** The fewest steps from `start` to every square, up to `limit`, never entering a `closed` one. */
export function flood(
  start: number,
  links: Links,
  limit = OUT_OF_REACH,
  closed: readonly number[] = [],
): number[] {
  const steps = SQUARES.map(() => OUT_OF_REACH);
  for (const square of closed) steps[square] = -1;
  steps[start] = 0;
  const queue = [start];
  for (const square of queue) {
    const taken = at(steps, square);
    if (taken >= limit) break;
    for (const next of at(links, square)) {
      if (steps[next] !== OUT_OF_REACH) continue;
      steps[next] = taken + 1;
      queue.push(next);
    }
  }
  for (const square of closed) if (square !== start) steps[square] = OUT_OF_REACH;
  return steps;
}

const DISTANCES = SQUARES.map((square) => flood(square, LINKS));

/** The steps that the living need between two squares, going round walls. */
export function distance(from: number, to: number): number {
  return at(at(DISTANCES, from), to);
}

const PLACE_DISTANCES = new Map(
  PLACES.map((place) => [
    place,
    DISTANCES.map((steps) => Math.min(...squaresOf(place).map((square) => at(steps, square)))),
  ]),
);

export function distanceTo(from: number, place: Place): number {
  return at(must(PLACE_DISTANCES.get(place)), from);
}

/** Whether those who stand on two squares count as being in the same location. */
export function sameLocation(one: number, other: number): boolean {
  const place = placeOf(one);
  if (place !== placeOf(other)) return false;
  return !PLACE_DATA[place].scattered || distance(one, other) <= 1;
}

/** Whether what happens on `scene` is seen and heard from a square, as it is from an arras. */
export function overlooks(square: number, scene: number): boolean {
  return sameLocation(square, scene) || (placeOf(scene) === 'throne-room' && arrasAt(square) >= 0);
}
