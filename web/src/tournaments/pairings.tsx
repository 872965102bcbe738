import { hasCode, type Schemas } from 'meeplehall/client';
import { Link } from 'wouter';
import { useQuery } from '../shared/address.js';
import { StatusTag } from '../shared/names.js';
import { api } from '../shared/session.js';
import { Loaded, useLoad } from '../shared/use-load.js';
import { resultText, TableCard, type Sitter } from './table-card.js';

type Table = Schemas['TournamentTable'];

export const POLL_SECONDS = 5;

function sitterAt(table: Table, { entrant, present, result, rank }: Schemas['TableSeat']): Sitter {
  if (result !== 'PENDING') return { entrant, note: resultText(result, rank), isAhead: rank === 1 };
  return { entrant, note: table.status === 'WAITING' && !present ? 'not here yet' : undefined };
}

function Tables({ round: { tables, byes, edited } }: { round: Schemas['TournamentRound'] }) {
  return (
    <>
      <ol className="pairings">
        {tables.map((table) => (
          <TableCard
            key={table.number}
            title={`Table ${table.number}`}
            matchId={table.matchId}
            tag={<StatusTag status={table.ruling ? 'RULED' : table.status} />}
            sitters={table.seats.map((seat) => sitterAt(table, seat))}
          />
        ))}
        {byes.length > 0 && (
          <TableCard title="Bye" sitters={byes.map((entrant) => ({ entrant }))} />
        )}
      </ol>
      {edited && <p className="footnote">An organizer changed this pairing.</p>}
    </>
  );
}

/** One round's tables. They are polled, since seats are taken without any change to the standings. */
export function Pairings({ standings }: { standings: Schemas['Standings'] }) {
  const { tournamentId: id, round: started, complete, status } = standings;
  const { query, linkTo } = useQuery();
  const isOver = status === 'FINISHED' || status === 'CANCELLED';
  const count = complete && !isOver ? started + 1 : started;
  const rounds = Array.from({ length: count }, (_, index) => index + 1);
  const round = rounds.find((number) => String(number) === query.round) ?? Math.max(1, started);
  const pairing = useLoad(
    (signal) =>
      api.call('pairing', { id, round }, { signal }).catch((error: unknown) => {
        if (hasCode(error, 'NOT_FOUND')) return null;
        throw error;
      }),
    [round, started, complete],
    { keepOld: true, everySeconds: isOver ? undefined : POLL_SECONDS },
  );
  return (
    <section className="panel" aria-label="Pairings">
      <h2>Pairings</h2>
      <nav className="tabs" aria-label="Rounds">
        {rounds.map((number) => (
          <Link
            key={number}
            replace
            href={linkTo({ round: String(number) })}
            aria-current={number === round}
          >
            Round {number}
          </Link>
        ))}
      </nav>
      <Loaded from={pairing}>
        {(loaded) =>
          loaded ? (
            <Tables round={loaded} />
          ) : (
            <p className="muted">Round {round} has not been paired.</p>
          )
        }
      </Loaded>
    </section>
  );
}
