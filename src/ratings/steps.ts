import { sql, type SQL } from 'drizzle-orm';
import { lockByName, rowsOf, type Db } from '../store/database.js';
import { CAUTION } from './model.js';

export const CONSUMER = 'ratings';

/** Whoever writes ratings holds this, as the consumer of endings does. */
export function lockRatings(tx: Db): Promise<void> {
  return lockByName(tx, `endings ${CONSUMER}`);
}

/** Moves each game's backlog back to the earliest of the steps that a statement returns. */
function withBacklog(statement: SQL): SQL {
  return sql`
    with touched as (${statement} returning game_id, ended_at, match_id, player_id),
    moved as (
      insert into rating_backlogs as backlog (game_id, ended_at, match_id)
      select distinct on (game_id) game_id, ended_at, match_id from touched
      order by game_id, ended_at, match_id
      on conflict (game_id) do update set ended_at = excluded.ended_at, match_id = excluded.match_id
      where (excluded.ended_at, excluded.match_id) < (backlog.ended_at, backlog.match_id))`;
}

/** Adds the missing steps of those `matches` that count, and returns their games. */
export async function addSteps(tx: Db, which: SQL): Promise<string[]> {
  const insert = sql`
    insert into rating_steps (match_id, seat, player_id, game_id, ended_at, rank, forfeited)
    select matches.id, seats.seat, seats.player_id, matches.game_id, matches.ended_at,
      coalesce(ruled.ranks[seats.seat + 1], seats.rank),
      ruled.ranks is null and seats.forfeit is not null
    from matches
    join seats on seats.match_id = matches.id
    left join rating_overrides ruled on ruled.match_id = matches.id
    where ${which} and matches.rated and matches.ended_at is not null
      and case when ruled.match_id is null then matches.status = 'FINISHED'
        else ruled.ranks is not null and matches.started_at is not null end
      and (select count(distinct player_id) = count(*) from seats where match_id = matches.id)
    on conflict do nothing`;
  const games = sql`${withBacklog(insert)} select distinct game_id as id from touched`;
  return (await rowsOf<{ id: string }>(tx, games)).map(({ id }) => id);
}

/** Takes a match out of the ratings, and returns the players whom it had counted for. */
export async function removeSteps(tx: Db, matchId: string): Promise<string[]> {
  const remove = sql`delete from rating_steps where match_id = ${matchId}`;
  const players = sql`${withBacklog(remove)} select player_id as id from touched`;
  return (await rowsOf<{ id: string }>(tx, players)).map(({ id }) => id);
}

/** The latest worked-out step of `player.id` in a game, among those that meet a condition. */
export function latestStep(gameId: string, condition: SQL = sql`true`): SQL {
  return sql`lateral (
    select mu, sigma, matches, ended_at from rating_steps
    where player_id = player.id and game_id = ${gameId} and mu is not null and ${condition}
    order by ended_at desc, match_id desc limit 1) latest`;
}

/** Sets the ratings of some players to their latest steps. */
export async function refreshRatings(tx: Db, gameId: string, playerIds: string[]): Promise<void> {
  if (playerIds.length === 0) return;
  await tx.execute(
    sql`delete from ratings where game_id = ${gameId} and player_id in ${playerIds}`,
  );
  await tx.execute(sql`
    insert into ratings (player_id, game_id, kind, mu, sigma, ordinal, matches, last_played_at)
    select player.id, ${gameId}, player.kind, mu, sigma, mu - ${CAUTION} * sigma, matches, ended_at
    from players player, ${latestStep(gameId)}
    where player.id in ${playerIds}`);
}
