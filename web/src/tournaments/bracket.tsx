import type { Schemas } from 'meeplehall/client';
import { classes } from '../shared/format.js';
import { resultText, TableCard, type Sitter } from './table-card.js';

type Standings = Schemas['Standings'];

/** A table, or one entrant's bye. */
interface Box {
  title: string;
  matchId: string | null;
  sitters: Sitter[];
  /** Among boxes that nothing else orders. */
  table: number;
}

function isPaired(result: Schemas['RoundResult'] | undefined): result is Schemas['RoundResult'] {
  return result !== undefined && (result.table !== null || result.kind === 'BYE');
}

function boxesOf({ rows, status, round: lastRound }: Standings, round: number): Box[] {
  const boxes = new Map<number | string, Box>();
  for (const { entrant, rank, results } of rows) {
    const result = results.find((each) => each.round === round);
    if (!isPaired(result)) continue;
    const { table, matchId, kind, seat } = result;
    const key = table ?? `bye ${entrant.number}`;
    const box = boxes.get(key) ?? {
      title: table ? `Table ${table}` : 'Bye',
      matchId,
      table: table ?? 0,
      sitters: [],
    };
    const goesOn = isPaired(results.find((each) => each.round === round + 1));
    const hasWon = status === 'FINISHED' && round === lastRound && rank === 1;
    const words = [
      kind !== 'PENDING' && kind !== 'BYE' && resultText(kind, result.rank),
      goesOn && 'goes on',
      hasWon && 'winner',
    ];
    box.sitters[seat ?? 0] = {
      entrant,
      note: words.filter(Boolean).join(', '),
      isAhead: goesOn || hasWon,
    };
    boxes.set(key, box);
  }
  return [...boxes.values()].sort((one, other) => one.table - other.table);
}

function shareEntrant(one: Box, other: Box): boolean {
  return one.sitters.some(({ entrant }) =>
    other.sitters.some((sitter) => sitter.entrant.number === entrant.number),
  );
}

/** Groups a round's boxes by the first box of the next round to which they lead. The rest come last. */
function groupsOf(boxes: Box[], next: Box[]): Box[][] {
  const leads = boxes.map((box) => next.find((later) => shareEntrant(box, later)));
  const groups = [...next, undefined].map((later) =>
    boxes.filter((_, index) => leads[index] === later),
  );
  return groups.filter((group) => group.length > 0);
}

function roundsOf(standings: Standings): Box[][][] {
  const rounds: Box[][][] = [];
  for (let round = standings.round; round > 0; round--) {
    rounds.unshift(groupsOf(boxesOf(standings, round), rounds[0]?.flat() ?? []));
  }
  return rounds;
}

/** Lines are drawn only where they tell the truth: when just one goes on from every table. */
function isTree(rounds: Box[][][]): boolean {
  const boxes = rounds.slice(0, -1).flat(2);
  return boxes.every(({ sitters }) => sitters.filter(({ isAhead }) => isAhead).length === 1);
}

export function Bracket({ standings }: { standings: Standings }) {
  const rounds = roundsOf(standings);
  return (
    <div
      className={classes('bracket', isTree(rounds) && 'tree')}
      role="group"
      aria-label="Bracket"
      tabIndex={0}
    >
      {rounds.map((groups, index) => (
        <div key={index}>
          <h3>Round {index + 1}</h3>
          <div className="feeders">
            {groups.map((boxes, group) => (
              <ol key={group} style={{ '--boxes': boxes.length }}>
                {boxes.map((box, place) => (
                  <TableCard key={place} {...box} />
                ))}
              </ol>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
