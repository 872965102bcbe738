import type { Cell, Edge, GridArea, Region } from 'meeplehall/client';

export interface Segment {
  edge: Edge;
  x: number;
  y: number;
  upright: boolean;
}

/** Each wall, door and hole once, from its upper left end. A door wins over a wall. */
export function segmentsOf(cells: Cell[]): Segment[] {
  const segments = new Map<string, Segment>();
  for (const { x, y, edges = {} } of cells) {
    const sides = [
      { edge: edges.north, x, y, upright: false },
      { edge: edges.south, x, y: y + 1, upright: false },
      { edge: edges.west, x, y, upright: true },
      { edge: edges.east, x: x + 1, y, upright: true },
    ];
    for (const { edge, ...place } of sides) {
      const key = Object.values(place).join();
      if (edge && (edge !== 'wall' || !segments.has(key))) segments.set(key, { edge, ...place });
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
