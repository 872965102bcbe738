import { sql, type SQL } from 'drizzle-orm';
import { lockByName, rowsOf, type Db } from '../store/database.js';
import { CAUTION } from './model.js';

export const CONSUMER = 'ratings';

/** Whoever writes ratings holds this, as the consumer of endings does. */
export function lockRatings(tx: Db): Promise<void> {
  return lockByName(tx, `endings ${CONSUMER}`);
}

/** A player, in a game whose steps have changed. */
export interface Touched {
  gameId: string;
  playerId: string;
}

const PLACE = sql`game_id, ended_at, match_id, player_id`;

/** Moves each game's backlog back to the earliest of the steps whose `PLACE` a statement gives. */
function withBacklog(statement: SQL): SQL {
  return sql`
    with touched as (${statement}),
    reopened as (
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
      and not exists (select from seats join rating_voids using (player_id)
        where match_id = matches.id and voided_at >= matches.started_at)
    on conflict do nothing returning ${PLACE}`;
  const games = sql`${withBacklog(insert)} select distinct game_id as id from touched`;
  return (await rowsOf<{ id: string }>(tx, games)).map(({ id }) => id);
}

/** Takes some `matches` out of the ratings, and returns whom they had counted for. */
export function removeSteps(tx: Db, which: SQL): Promise<Touched[]> {
  const remove = sql`
    delete from rating_steps where match_id in (select id from matches where ${which})
    returning ${PLACE}`;
  return rowsOf<Touched>(
    tx,
    sql`${withBacklog(remove)}
      select distinct game_id as "gameId", player_id as "playerId" from touched`,
  );
}

/**
 * Has one game rated again from the first step that an earlier release worked out, and says whether
 * there was one. Nodes of that release may still be writing them after a migration.
 */
export async function reopenOutdated(db: Db): Promise<boolean> {
  const first = sql`
    select ${PLACE} from rating_steps where moved is null and mu is not null
    order by game_id, ended_at, match_id limit 1`;
  if ((await rowsOf(db, first)).length === 0) return false;
  await db.transaction(async (tx) => {
    await lockRatings(tx);
    await tx.execute(sql`${withBacklog(first)} select from touched`);
  });
  return true;
}

/**
 * Whether the player of a row of `rating_steps` made a move. A move made for it on a timeout is not
 * its own, nor are those of the bot that takes over after a forfeit. A body is canonical JSON, whose
 * last key is `seat`. It is matched as text, since Postgres cannot parse all JSON.
 */
export const MOVED = sql<boolean>`coalesce(rating_steps.moved, (
  select body like '%"kind":"MOVE","move":%' from entries
  where entries.match_id = rating_steps.match_id
    and body like '%,"seat":' || rating_steps.seat || '}'
    and body not like '%"kind":"TIMEOUT","move":%'
  order by seq limit 1), false)`;

/** The latest worked-out step of `player.id` in a game, among those that meet a condition. */
export function latestStep(gameId: string, condition: SQL = sql`true`): SQL {
  return sql`lateral (
    select * from rating_steps
    where player_id = player.id and game_id = ${gameId} and mu is not null and ${condition}
    order by ended_at desc, match_id desc limit 1) latest`;
}

/** Sets the ratings of some players to their latest steps. */
export async function refreshRatings(tx: Db, gameId: string, playerIds: string[]): Promise<void> {
  if (playerIds.length === 0) return;
  // One parameter, since a void can touch more players than a statement takes.
  const ids = sql`any(string_to_array(${playerIds.join()}::text, ',')::uuid[])`;
  await tx.execute(sql`delete from ratings where game_id = ${gameId} and player_id = ${ids}`);
  await tx.execute(sql`
    insert into ratings
      (player_id, game_id, kind, mu, sigma, ordinal, matches, last_played_at, established_opponents)
    select player.id, ${gameId}, player.kind, mu, sigma, mu - ${CAUTION} * sigma, matches, ended_at,
      coalesce(cardinality(opponents), 0)
    from players player, ${latestStep(gameId)}
    where player.id = ${ids}`);
}
