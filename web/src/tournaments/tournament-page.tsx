import type { Schemas } from 'meeplehall/client';
import { tellApart, visibleText } from 'meeplehall/names';
import { Link, useParams } from 'wouter';
import { DataTable, Facts } from '../shared/data-table.js';
import { dateText, inWords } from '../shared/format.js';
import { GameLink, PlayerLink, StatusTag } from '../shared/names.js';
import { LoadedPage } from '../shared/page.js';
import { api, usePlayer } from '../shared/session.js';
import { Loaded, Problem, useLoad } from '../shared/use-load.js';
import { Bracket } from './bracket.js';
import { Entrants } from './entrants.js';
import { Pairings, POLL_SECONDS } from './pairings.js';
import { StandingsTable } from './standings.js';
import { useStandings } from './use-standings.js';

type Tournament = Schemas['Tournament'];
type Standings = Schemas['Standings'];

function Terms({ tournament }: { tournament: Tournament }) {
  const { id, round, plannedRounds, startsAt, hold } = tournament;
  return (
    <>
      <Facts
        of={{
          Status: <StatusTag status={tournament.status} />,
          Game: <GameLink id={tournament.gameId} />,
          Format: `${inWords(tournament.format)}, ${tournament.tableSize} a table`,
          Round: round === 0 ? null : [round, plannedRounds].filter(Boolean).join(' of '),
          Starts: round === 0 && startsAt ? dateText(startsAt) : null,
          Entrants: tournament.entrantCount,
          'Points by place': tournament.points.join(', '),
          Rated: tournament.rated ? 'Yes' : 'No',
          'Run by': tournament.organizers.map((player, index) => (
            <span key={player.id}>
              {index > 0 && ', '}
              <PlayerLink id={player.id} name={tellApart(tournament.organizers)(player)} />
            </span>
          )),
        }}
      />
      <nav className="row links" aria-label="More of this tournament">
        <Link href={`/history?tournament=${id}`}>All matches</Link>
        <a href={`/v1/tournaments/${id}/report.csv`}>Crosstable as CSV</a>
      </nav>
      {hold !== null && (
        <p className="problem" role="status">
          The next round is held: <bdi>{visibleText(hold)}</bdi>
        </p>
      )}
    </>
  );
}

function OwnTable({ standings: { rows } }: { standings: Standings }) {
  const me = usePlayer();
  const latest = rows.find(({ entrant }) => entrant.playerId === me?.id)?.results.at(-1);
  if (latest?.kind !== 'PENDING' || !latest.matchId) return null;
  return (
    <p className="success" role="status">
      You play at table {latest.table} in round {latest.round}.{' '}
      <Link href={`/matches/${latest.matchId}`}>Go to your match</Link>
    </p>
  );
}

function Rulings({ standings: { tournamentId: id, rows } }: { standings: Standings }) {
  const ruled = rows.flatMap(({ results }) => results.filter((result) => result.ruled));
  const { data, error, reload } = useLoad(
    (signal) => api.call('rulings', { id }, { signal }),
    [JSON.stringify(ruled)],
    { keepOld: true },
  );
  if (!data?.items.length) return <Problem error={error} retry={reload} />;
  return (
    <section className="panel">
      <h2>Rulings</h2>
      <DataTable
        label="Rulings"
        rows={data.items}
        keyOf={({ number }) => number}
        columns={[
          { title: 'On', cell: ({ round, table }) => `Round ${round}, table ${table}` },
          {
            title: 'Ruling',
            cell: ({ kind, ranks }) => inWords(kind) + (ranks ? `: ${ranks.join(', ')}` : ''),
          },
          {
            title: 'Reason',
            cell: ({ reason }) => <bdi className="name">{visibleText(reason)}</bdi>,
          },
          { title: 'Made', minor: true, cell: ({ at }) => dateText(at) },
        ]}
      />
    </section>
  );
}

function Progress({ tournament, standings }: { tournament: Tournament; standings: Standings }) {
  const hasStarted = standings.round > 0;
  return (
    <>
      <OwnTable standings={standings} />
      {hasStarted && tournament.format === 'KNOCKOUT' && (
        <section className="panel">
          <h2>Bracket</h2>
          <Bracket standings={standings} />
        </section>
      )}
      {hasStarted && (
        <section className="panel">
          <h2>Standings</h2>
          <StandingsTable standings={standings} />
        </section>
      )}
      <Pairings standings={standings} />
      <Rulings standings={standings} />
    </>
  );
}

export function TournamentPage() {
  const { id = '' } = useParams();
  const live = useStandings(id);
  const { status, round } = live.data ?? {};
  const isOver = status === 'FINISHED' || status === 'CANCELLED';
  const loading = useLoad(
    (signal) => api.call('tournament', { id }, { signal }),
    [id, status, round],
    {
      keepOld: true,
      everySeconds: isOver ? undefined : POLL_SECONDS,
    },
  );
  return (
    <LoadedPage from={loading} title={loading.data?.name ?? 'Tournament'}>
      {(tournament) => (
        <>
          <Terms tournament={tournament} />
          {!live.isConnected && (
            <p className="problem" role="status">
              The connection is lost, so results may be out of date. Reconnecting…
            </p>
          )}
          <Loaded from={live}>{(standings) => <Progress {...{ tournament, standings }} />}</Loaded>
          <Entrants tournament={tournament} reload={() => loading.reload()} />
        </>
      )}
    </LoadedPage>
  );
}
