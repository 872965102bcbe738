import type { Area, Piece, Scene } from 'meeplehall/client';

function thingsIn(area: Area): { id: string; label?: string; pieces?: Piece[] }[] {
  switch (area.kind) {
    case 'grid':
      return area.cells.map(({ id, pieces }) => ({ id, pieces }));
    case 'track':
      return area.spaces;
    case 'dice':
      return area.dice;
    case 'counters':
      return area.counters;
    case 'field':
      return area.bodies;
    case 'notes':
      return [];
    default:
      return area.cards;
  }
}

/** The name of everything that can be clicked in a scene, by its id. */
export function labelsOf({ areas }: Scene): Map<string, string> {
  const things = areas.flatMap(thingsIn).flatMap((thing) => [thing, ...(thing.pieces ?? [])]);
  return new Map([
    ...areas.map(({ id, title }) => [id, title] as const),
    ...things.map(({ id, label }) => [id, label ?? id] as const),
  ]);
}
