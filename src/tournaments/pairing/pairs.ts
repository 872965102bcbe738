import blossom from 'edmonds-blossom-fixed';
import { at, times } from '../../common/lists.js';
import { byeOrder, levelsOf, meetings, type Contender, type Grouping } from './job.js';

export type Edge = [from: number, to: number, weight: number];

/** Up to this many, everybody is weighed against everybody. */
const EXACT_FIELD = 128;
/** Where blocks of that size give a rematch, each is weighed against so many next in the standings. */
const FIRST_REACH = 24;
const LAST_REACH = 384;

/** The heaviest of the matchings with the most pairs. A vertex beyond the field is the bye. */
export function matchUp(field: readonly Contender[], edges: Edge[]): Grouping {
  const mates = blossom(edges, true);
  const grouping: Grouping = { tables: [], byes: [] };
  field.forEach((contender, index) => {
    const mate = mates[index] ?? -1;
    if (mate < 0 || mate >= field.length) grouping.byes.push(contender);
    else if (index < mate) grouping.tables.push([contender, at(field, mate)]);
  });
  return grouping;
}

/** 1 if it is owed the first seat, -1 if the second. */
function seatOwed({ seats }: Contender): number {
  return Math.sign(seats.reduce((lead, seat) => lead + (seat === 0 ? -1 : 1), 0));
}

/** Each aim's unit outweighs all that the lesser aims can add up to. */
function edgesWithin(field: readonly Contender[], reach: number): Edge[] {
  const levels = levelsOf(field);
  const owed = field.map(seatOwed);
  const top = Math.max(...levels) + 1;
  const gapUnit = Math.ceil(field.length / 2) + 1;
  const byeUnit = gapUnit * gapUnit * top * top;
  const rematchUnit = byeUnit * 2 * top;
  const fewestByes = Math.min(...field.map(({ byes }) => byes));
  const edges: Edge[] = [];
  field.forEach((one, from) => {
    for (let to = from + 1; to < Math.min(field.length, from + 1 + reach); to++) {
      const gap = at(levels, from) - at(levels, to);
      const clash = at(owed, from) * at(owed, to) > 0 ? 1 : 0;
      edges.push([
        from,
        to,
        meetings(one, at(field, to)) * rematchUnit + gap * gap * gapUnit + clash,
      ]);
    }
    if (field.length % 2 === 1 && one.byes === fewestByes) {
      edges.push([from, field.length, (at(levels, from) + (one.idled ? top : 0)) * byeUnit]);
    }
  });
  const dearest = edges.reduce((most, [, , cost]) => Math.max(most, cost), 0);
  return edges.map(([from, to, cost]) => [from, to, dearest + 1 - cost]);
}

/** Cuts a large field into blocks of neighbours in the standings, and pairs each exactly. */
function pairInBlocks(field: readonly Contender[]): Grouping {
  const byes = field.toSorted(byeOrder).slice(0, field.length % 2);
  const playing = field.filter((contender) => !byes.includes(contender));
  const count = Math.ceil(playing.length / EXACT_FIELD);
  const size = 2 * Math.ceil(playing.length / count / 2);
  const blocks = times(count, (index) => playing.slice(index * size, (index + 1) * size));
  const tables = blocks.flatMap((block) => matchUp(block, edgesWithin(block, size)).tables);
  return { tables, byes };
}

function hasRematch({ tables }: Grouping): boolean {
  return tables.some((pair) => meetings(at(pair, 0), at(pair, 1)) > 0);
}

/**
 * Swiss pairs, for a field in order of points. The bye goes to one of those who have had fewest.
 * Then, in order: fewest rematches; the bye to the lowest who has missed no match; least squared
 * gaps in points; fewest pairs who are owed the same seat.
 */
export function swissPairs(field: readonly Contender[]): Grouping {
  if (field.length <= EXACT_FIELD) return matchUp(field, edgesWithin(field, field.length));
  let grouping = pairInBlocks(field);
  for (let reach = FIRST_REACH; reach <= LAST_REACH && hasRematch(grouping); reach *= 4) {
    grouping = matchUp(field, edgesWithin(field, reach));
  }
  return grouping;
}
