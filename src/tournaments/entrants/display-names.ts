import { tellApart, type Named } from '../../support/names.js';
import type { Entrant } from '../data.js';

export type ShownEntrant = Entrant & { displayName: string };

/** By its account if it has one, so that it has the same tag here as at its table. */
function asNamed({ playerId, number, name }: Entrant): Named {
  return { id: playerId ?? `#${number}`, name };
}

/** A report shows one field once for each round. */
const shown = new WeakMap<readonly Entrant[], ShownEntrant[]>();

/** All of a tournament's entrants, each with a name that tells it from the others. */
export function showEntrants(field: readonly Entrant[]): ShownEntrant[] {
  const known = shown.get(field);
  if (known) return known;
  const nameOf = tellApart(field.map(asNamed));
  const entrants = field.map((entrant) => ({ ...entrant, displayName: nameOf(asNamed(entrant)) }));
  shown.set(field, entrants);
  return entrants;
}
