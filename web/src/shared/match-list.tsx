import type { Match } from 'meeplehall/client';
import { isolated, tellApart, type NameOf } from 'meeplehall/names';
import { Link } from 'wouter';
import { dateText, inWords } from './format.js';
import { PlayerLink, useGameTitles } from './names.js';

function playersOf(matches: readonly Match[]): NameOf {
  return tellApart(matches.flatMap(({ seats }) => seats.map(({ player }) => player)));
}

/** Who is in each seat, with like names told apart. */
export function occupantNames(match: Match, nameOf = playersOf([match])): string[] {
  return match.seats.map(({ kind, player, bot }) => {
    if (player) return kind === 'INVITE' ? `${nameOf(player)} (invited)` : nameOf(player);
    return bot ? `${inWords(bot)} bot` : 'Open seat';
  });
}

const STANDINGS = { OPEN: 'Waiting for players', ACTIVE: 'In play', ABORTED: 'Aborted' };

export function standingText(match: Match, names = occupantNames(match)): string {
  const { status, outcome } = match;
  if (status !== 'FINISHED') return STANDINGS[status];
  const winners = names.filter((_, seat) => outcome?.results[seat]?.won).map(isolated);
  return winners.length > 0 ? `Won by ${winners.join(', ')}` : 'Nobody won';
}

/** Matches as a table, each with a link to its page. */
export function MatchList({ matches, empty }: { matches: Match[]; empty: string }) {
  const titleOf = useGameTitles();
  if (matches.length === 0) return <p className="muted">{empty}</p>;
  const nameOf = playersOf(matches);
  const rows = matches.map((match) => ({ match, names: occupantNames(match, nameOf) }));
  return (
    <div className="scroll">
      <table className="matches">
        <thead>
          <tr>
            <th>Match</th>
            <th>Players</th>
            <th>Standing</th>
            <th>Made</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ match, names }) => (
            <tr key={match.id}>
              <td>
                <Link href={`/matches/${match.id}`}>{titleOf(match.gameId)}</Link>
              </td>
              <td>
                {names.map((name, seat) => (
                  <span key={seat}>
                    {seat > 0 && ', '}
                    <PlayerLink id={match.seats[seat]?.player?.id} name={name} />
                  </span>
                ))}
              </td>
              <td>{standingText(match, names)}</td>
              <td>{dateText(match.createdAt)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
