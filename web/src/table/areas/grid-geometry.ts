import type { Cell, Edge, GridArea, Piece, Region } from 'meeplehall/client';

export interface Segment {
  edge: Edge;
  id: string | undefined;
  x: number;
  y: number;
  upright: boolean;
}

/** Each wall, door and hole once, from its upper left end. A door wins over a wall. */
export function segmentsOf(cells: Cell[]): Segment[] {
  const segments = new Map<string, Segment>();
  for (const { x, y, edges = {}, edgeIds = {} } of cells) {
    const sides = [
      { edge: edges.north, id: edgeIds.north, x, y, upright: false },
      { edge: edges.south, id: edgeIds.south, x, y: y + 1, upright: false },
      { edge: edges.west, id: edgeIds.west, x, y, upright: true },
      { edge: edges.east, id: edgeIds.east, x: x + 1, y, upright: true },
    ];
    for (const { edge, id, ...place } of sides) {
      const key = Object.values(place).join();
      const known = segments.get(key);
      if (!edge || (edge === 'wall' && known)) continue;
      segments.set(key, { edge, id: id ?? known?.id, ...place });
    }
  }
  return [...segments.values()];
}

export interface Sign {
  region: Region;
  x: number;
  y: number;
  width: number;
}

const LETTERS_A_SQUARE = 6;

/** Where each region's name goes: on its longest run of bare squares in a row, if it fits there. */
export function signsOf({ cells, regions = [] }: GridArea): Sign[] {
  const bare = cells.filter(({ pieces, label, icon }) => !pieces?.length && !label && !icon);
  const regionAt = new Map(bare.map(({ x, y, region }) => [`${x},${y}`, region]));
  const runFrom = (x: number, y: number, key: string): number =>
    regionAt.get(`${x},${y}`) === key ? 1 + runFrom(x + 1, y, key) : 0;
  return regions.flatMap((region) => {
    const signs = bare.map(({ x, y }) => ({ region, x, y, width: runFrom(x, y, region.key) }));
    const [widest] = signs.toSorted((left, right) => right.width - left.width);
    const longestWord = Math.max(...region.label.split(' ').map(({ length }) => length));
    const needed = Math.max(longestWord, region.label.length / 2);
    return widest && widest.width * LETTERS_A_SQUARE >= needed ? [widest] : [];
  });
}

const SHORT_NOTE = 16;

/** What alike pieces have in common: "mouse" for mice 1 to 10, or "shy" for shy students. */
function kindOf(pieces: Piece[]): string | undefined {
  const labels = new Set(pieces.map(({ label }) => label.replace(/[ -]\d+$/, '')));
  const notes = new Set(pieces.map(({ note = '' }) => note.split(',')[0] ?? ''));
  const [label] = labels;
  const [note] = notes.size === 1 ? notes : [];
  if (labels.size === 1) return note && note.length <= SHORT_NOTE ? `${label} (${note})` : label;
  const lastWords = new Set([...labels].map((each) => each.split(' ').at(-1)));
  return lastWords.size === 1 ? [...lastWords][0] : note;
}

/** What each icon on a piece that belongs to no seat stands for. */
export function iconsOf(cells: Cell[]): { icon: string; meaning: string }[] {
  const neutral = cells
    .flatMap(({ pieces = [] }) => pieces)
    .filter(({ seat }) => seat === undefined);
  return [...new Set(neutral.flatMap(({ icon }) => icon ?? []))].toSorted().flatMap((icon) => {
    const meaning = kindOf(neutral.filter((piece) => piece.icon === icon));
    return meaning ? [{ icon, meaning }] : [];
  });
}
