import { at } from '../../common/lists.js';

interface Layout {
  tables: number;
  unevenness: number;
  /** The size of one table. The rest are the layout of so many fewer entrants. */
  size: number;
}

/**
 * The sizes of a round's tables, largest first: as few byes as can be, then as few tables, then as
 * even. Whoever they leave over has a bye.
 */
export function tableSizes(entrants: number, allowed: readonly number[]): number[] {
  const largest = Math.max(...allowed);
  const best: (Layout | undefined)[] = [{ tables: 0, unevenness: 0, size: 0 }];
  for (let count = 1; count <= entrants; count++) {
    const layouts = allowed.flatMap((size) => {
      const rest = best[count - size];
      if (!rest) return [];
      return { tables: rest.tables + 1, unevenness: rest.unevenness + (largest - size) ** 2, size };
    });
    layouts.sort((one, other) => one.tables - other.tables || one.unevenness - other.unevenness);
    best.push(layouts[0]);
  }
  const sizes: number[] = [];
  for (let left = best.findLastIndex(Boolean); left > 0; left -= at(sizes, sizes.length - 1)) {
    sizes.push(best[left]?.size ?? left);
  }
  return sizes.sort((one, other) => other - one);
}
