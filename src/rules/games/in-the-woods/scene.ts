import { at, counted, listed, seatName } from '../../engine/index.js';
import type { Area, Cell, Die, Piece, Region, Scene } from '../../engine/index.js';
import { CAMPS, GRID, isSweet, TILE_OF, type Terrain } from './board.js';
import { ownerOf, pieceName, pieceWithId, roleOf } from './pieces.js';
import type { Seen } from './schemas.js';
import { FRIENDSHIP_TO_WIN, LOVE_TO_WIN, MOST_DICE } from './state.js';

const TERRAIN_ICONS: Record<Terrain, string> = {
  plain: '🌱',
  camp: '⛺',
  woods: '🌲',
  bridge: '🌉',
  river: '🛶',
  lake: '🦆',
  waterfall: '💦',
  chocolate: '🍫',
  donut: '🍩',
  soda: '🥤',
};
const ROLE_ICONS = { girl: '👧', boy: '👦', leader: '🔦' } as const;
const REGIONS: Region[] = [
  { key: '?', label: 'face down', colour: 'grey' },
  { key: '.', label: 'plain', colour: 'green' },
  { key: 'C', label: 'camp (safe from leaders)', colour: 'brown' },
  { key: 'M', label: 'meeting place', colour: 'pink' },
  { key: 'S', label: 'sweet', colour: 'yellow' },
];

function figure({ piece: id, sweets, heading }: Seen['pieces'][number]): Piece {
  const piece = pieceWithId(id);
  return {
    id,
    label: pieceName(id),
    seat: ownerOf(piece),
    shape: 'meeple',
    icon: ROLE_ICONS[roleOf(piece)],
    ...(sweets.length > 0 && { note: `carries ${listed(sweets)}` }),
    ...(heading && { facing: heading }),
  };
}

function cell(seen: Seen, id: string, space: number): Cell {
  const { terrain, space: special } = at(seen.tiles, at(TILE_OF, space));
  const pieces = seen.pieces.filter((piece) => piece.space === id).map(figure);
  const base = { id, x: GRID.x(space), y: GRID.y(space), pieces };
  if (terrain === null) return { ...base, region: '?' };
  if (special !== id) return { ...base, region: terrain === 'camp' ? 'C' : '.' };
  const icon = TERRAIN_ICONS[terrain];
  if (terrain !== 'camp')
    return { ...base, icon, label: terrain, region: isSweet(terrain) ? 'S' : 'M' };
  const seat = CAMPS.findIndex(({ home }) => home === space);
  return { ...base, icon, seat, label: `${seatName(seat)}'s home`, region: 'C' };
}

function dice({ turn }: Seen): Area {
  const faces = [...turn.used, ...turn.dice].map((face, index): Die => ({
    id: `die-${index + 1}`,
    label: 'die',
    face,
    spent: index < turn.used.length,
  }));
  const note = `${turn.used.length} of at most ${MOST_DICE} used`;
  return { kind: 'dice', id: 'dice', title: 'Dice', note, dice: faces };
}

function counters({ love, friendship }: Seen['seats'][number], seat: number): Area {
  return {
    kind: 'counters',
    id: `counters-${seat}`,
    title: seatName(seat),
    seat,
    counters: [
      { id: `love-${seat}`, label: 'Love', icon: '❤️', value: love, max: LOVE_TO_WIN },
      ...friendship.map(({ camper, count }) => ({
        id: `friendship-${seat}-${camper}`,
        label: `friendship with ${pieceName(camper)}`,
        seat: ownerOf(pieceWithId(camper)),
        icon: ROLE_ICONS[roleOf(pieceWithId(camper))],
        value: count,
        max: FRIENDSHIP_TO_WIN,
      })),
    ],
  };
}

export function scene(seen: Seen): Scene {
  const { width, height, names } = GRID;
  const cells = names.map((id, space) => cell(seen, id, space));
  const limit = `${counted(seen.turnsLeft, 'turn')} to the limit`;
  return {
    headline: `Round ${seen.round}: ${seatName(seen.turn.seat)}'s turn (${limit})`,
    areas: [
      {
        kind: 'grid',
        id: 'board',
        title: 'The camp grounds',
        width,
        height,
        cells,
        regions: REGIONS,
      },
      dice(seen),
      ...seen.seats.map(counters),
    ],
  };
}
