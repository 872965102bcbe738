import type { Match } from 'meeplehall/client';
import { Link } from 'wouter';
import { dateText, inWords } from './format.js';
import { PlayerLink, useGameTitles } from './names.js';

export function occupantName({ kind, player, bot }: Match['seats'][number]): string {
  if (player) return kind === 'INVITE' ? `${player.name} (invited)` : player.name;
  return bot ? `${inWords(bot)} bot` : 'Open seat';
}

const STANDINGS = { OPEN: 'Waiting for players', ACTIVE: 'In play', ABORTED: 'Aborted' };

export function standingText({ status, outcome, seats }: Match): string {
  if (status !== 'FINISHED') return STANDINGS[status];
  const winners = seats.filter(({ seat }) => outcome?.results[seat]?.won).map(occupantName);
  return winners.length > 0 ? `Won by ${winners.join(', ')}` : 'Nobody won';
}

/** Matches as a table, each with a link to its page. */
export function MatchList({ matches, empty }: { matches: Match[]; empty: string }) {
  const titleOf = useGameTitles();
  if (matches.length === 0) return <p className="muted">{empty}</p>;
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
          {matches.map((match) => (
            <tr key={match.id}>
              <td>
                <Link href={`/matches/${match.id}`}>{titleOf(match.gameId)}</Link>
              </td>
              <td>
                {match.seats.map((seat) => (
                  <span key={seat.seat}>
                    {seat.seat > 0 && ', '}
                    <PlayerLink id={seat.player?.id} name={occupantName(seat)} />
                  </span>
                ))}
              </td>
              <td>{standingText(match)}</td>
              <td>{dateText(match.createdAt)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
