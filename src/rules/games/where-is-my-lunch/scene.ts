import { at, seatName } from '../../engine/index.js';
import type { Area, Cell, Colour, Piece, Region, Scene } from '../../engine/index.js';
import { AREA_NAMES, CORRIDOR, REACTOR } from './maps.js';
import { plantFor, type Plant } from './plant.js';
import type { Seen } from './schemas.js';
import { ROUND_LIMIT } from './state.js';

const AREA_COLOURS: Record<string, Colour> = { [REACTOR]: 'green', [CORRIDOR]: 'grey' };

export function unplacedId(seat: number, value: number): string {
  return `unplaced-${seat}-${value}`;
}

function piecesBySquare(seen: Seen): Map<string | null, Piece> {
  const pieces = new Map<string | null, Piece>();
  seen.mice.forEach((square, index) => {
    const id = `mouse-${index + 1}`;
    pieces.set(square, { id, label: `mouse ${index + 1}`, colour: 'grey', icon: '🐭' });
  });
  seen.seats.forEach(({ cat }, seat) => {
    pieces.set(cat, { id: `cat-${seat}`, label: `${seatName(seat)}'s cat`, seat, icon: '🐱' });
  });
  for (const { seat, square, value } of seen.lunches) {
    const label = `${seatName(seat)}'s lunch ${value}`;
    pieces.set(square, { id: `lunch-${square}`, label, seat, shape: 'cube', icon: String(value) });
  }
  return pieces;
}

function cells(seen: Seen, plant: Plant): Cell[] {
  const { grid } = plant;
  const pieces = piecesBySquare(seen);
  return grid.names.map((id, square) => {
    const cell: Cell = {
      id,
      x: grid.x(square),
      y: grid.y(square),
      region: at(plant.areas, square),
    };
    for (const way of ['east', 'south'] as const) {
      const next = grid.step(square, way);
      const barrier = next === null ? null : plant.barrier(square, next);
      if (barrier) cell.edges = { ...cell.edges, [way]: barrier };
    }
    const piece = pieces.get(id);
    if (piece) cell.pieces = [piece];
    return cell;
  });
}

function regions({ areas }: Plant): Region[] {
  return Object.entries(AREA_NAMES)
    .filter(([key]) => areas.includes(key))
    .map(([key, name]) => ({
      key,
      label: key === REACTOR ? `${name} (double speed and points)` : name,
      colour: AREA_COLOURS[key] ?? 'white',
    }));
}

function unplacedLunches({ unplaced }: Seen['seats'][number], seat: number): Area[] {
  if (unplaced.length === 0) return [];
  const cards = unplaced.map((value, index) => ({
    id: unplacedId(seat, value) + (unplaced.indexOf(value) === index ? '' : '-second'),
    label: `lunch ${value}`,
    icon: '🥪',
    seat,
  }));
  return [
    { kind: 'row', id: `unplaced-${seat}`, title: `${seatName(seat)} to place`, seat, cards },
  ];
}

function headline({ round, lastRound }: Seen): string {
  if (round === 0) return 'Setup';
  return lastRound ? `Round ${round}, the last` : `Round ${round} of at most ${ROUND_LIMIT}`;
}

export function scene(seen: Seen): Scene {
  const plant = plantFor(seen.seats.length);
  const { width, height } = plant.grid;
  const counters = seen.seats.map(({ points, score }, seat) => ({
    id: `score-${seat}`,
    label: seatName(seat),
    seat,
    value: score,
    note: `${points} scored, ${score - points} on the board`,
  }));
  return {
    headline: headline(seen),
    areas: [
      {
        kind: 'grid',
        id: 'plant',
        title: seen.map.name,
        width,
        height,
        cells: cells(seen, plant),
        regions: regions(plant),
      },
      { kind: 'counters', id: 'scores', title: 'Scores', counters },
      ...seen.seats.flatMap(unplacedLunches),
    ],
  };
}
