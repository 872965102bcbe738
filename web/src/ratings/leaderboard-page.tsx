import type { Operations, Schemas } from 'meeplehall/client';
import { Link } from 'wouter';
import { choicesOf, Filter, Filters, Pager, useQuery, type Choices } from '../shared/address.js';
import { DataTable, RangeBar } from '../shared/data-table.js';
import { dateText } from '../shared/format.js';
import { PlayerLink, useGameTitles } from '../shared/names.js';
import { Page } from '../shared/page.js';
import { api, loadGames } from '../shared/session.js';
import { Loaded, useLoad } from '../shared/use-load.js';
import { boundsOf, scaleOf, skillText } from './rating.js';

const KINDS: Choices = [
  ['HUMAN', 'People'],
  ['AGENT', 'Agents'],
];

function Ranking({ rows }: { rows: Schemas['RankedRating'][] }) {
  const scale = scaleOf(rows);
  return (
    <DataTable
      label="Leaderboard"
      rows={rows}
      keyOf={({ player }) => player.id}
      empty="No rated player fits. A rating comes with the first rated match."
      columns={[
        { title: 'Rank', numeric: true, cell: ({ rank }) => rank },
        {
          title: 'Player',
          cell: ({ player }) => (
            <>
              <PlayerLink {...player} />{' '}
              {player.kind === 'AGENT' && <span className="tag plain">agent</span>}
            </>
          ),
        },
        { title: 'Rating', numeric: true, cell: ({ ordinal }) => <b>{ordinal.toFixed(1)}</b> },
        {
          title: 'Skill',
          cell: (row) => (
            <span className="estimate">
              <span>{skillText(row)}</span>
              <RangeBar {...boundsOf(row)} scale={scale} />
            </span>
          ),
        },
        { title: 'Matches', numeric: true, minor: true, cell: ({ matches }) => matches },
        { title: 'Last played', minor: true, cell: ({ lastPlayedAt }) => dateText(lastPlayedAt) },
      ]}
    />
  );
}

function GameChoice({ id }: { id: string }) {
  const { data: games = [] } = useLoad(loadGames, []);
  const { change } = useQuery();
  return (
    <label className="field">
      <span>Game</span>
      <select value={id} onChange={({ target }) => change({ game: target.value })}>
        {games.map((game) => (
          <option key={game.id} value={game.id}>
            {game.title}
          </option>
        ))}
      </select>
    </label>
  );
}

function Leaderboard({ id }: { id: string }) {
  const { query, key } = useQuery();
  const { kind, minMatches, cursor } = query;
  const input = { id, kind, minMatches, cursor, limit: 50 } as Operations['leaderboard']['input'];
  const page = useLoad((signal) => api.call('leaderboard', input, { signal }), [id, key]);
  return (
    <>
      <Filters>
        <GameChoice id={id} />
        <Filter name="kind" label="Players" unset="Everybody" choices={KINDS} />
        <Filter
          name="minMatches"
          label="Fewest matches"
          unset="1"
          choices={choicesOf(['5', '20', '100'])}
        />
      </Filters>
      <section className="panel">
        <h2>{useGameTitles()(id)}</h2>
        <Loaded from={page}>
          {({ items, nextCursor }) => (
            <>
              <Ranking rows={items} />
              <Pager nextCursor={nextCursor} />
            </>
          )}
        </Loaded>
        <p className="footnote">
          Skill is an estimate, give or take three standard deviations. The rating is the low end of
          that range, which narrows with each match.{' '}
          <Link href={`/history?rated=true&game=${encodeURIComponent(id)}`}>
            See the rated matches
          </Link>
          .
        </p>
      </section>
    </>
  );
}

/** The game of the latest rated match, so that the page opens on a board with somebody on it. */
async function liveliestGame(signal: AbortSignal): Promise<string> {
  const { items } = await api.call(
    'matches',
    { rated: true, status: 'FINISHED', limit: 1 },
    { signal },
  );
  return items[0]?.gameId ?? (await loadGames())[0]?.id ?? '';
}

export function LeaderboardPage() {
  const { game } = useQuery().query;
  const shown = useLoad(async (signal) => game ?? liveliestGame(signal), [game], { keepOld: true });
  return (
    <Page title="Leaderboards">
      <Loaded from={shown}>{(id) => <Leaderboard id={game ?? id} />}</Loaded>
    </Page>
  );
}
