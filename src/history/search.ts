import { desc, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { hasEnded, matchColumns, withSeats, type Match, type Status } from '../matches/match.js';
import type { Db } from '../store/database.js';
import { matches } from '../store/tables/matches.js';
import { ID_PATTERN } from '../support/ids.js';
import { readCursor, toPage, type Page, type PageRequest } from '../support/paging.js';
import { allOf, endingConditions, given, idBounds, playersOf } from './filter.js';
import { rowConditions, statusesOf, tagsOf, type MatchFilter } from './filter.js';
import { CONSUMER } from './projection.js';
import { hashed } from './tags.js';

/** How many indexed matches are tried in order before turning to the inverted index. */
const RECENT_MATCHES = 3000;
const RECENT_OF_PLAYER = 1000;

interface Search {
  filter: MatchFilter;
  /** The player whose private matches may show. */
  viewer: string | null;
  beforeId: string | undefined;
  count: number;
}

function fromMatches(search: Search, source: SQL, live: boolean): SQL {
  const { filter, viewer, beforeId, count } = search;
  return sql`(
    select id from ${source} and ${idBounds(sql`id`, filter, beforeId)}
      and ${allOf(rowConditions(filter, viewer, live))}
    order by id desc limit ${count})`;
}

function liveIds(search: Search, status: Status): SQL {
  return fromMatches(search, sql`matches where status = ${status}`, true);
}

/** Matches that ended a moment ago, and wait to be indexed. */
function pendingIds(search: Search, statuses: Status[]): SQL {
  const source = sql`endings, lateral (select * from matches where id = endings.match_id limit 1) matches
    where consumer = ${CONSUMER} and status in ${statuses}`;
  return fromMatches(search, source, false);
}

/** A match that ended after some time was made no further before it than the longest has lasted. */
function madeInTimeFor(endedFrom: Date): SQL {
  const time = sql`greatest(0, ${endedFrom.getTime()}::bigint - 1000::bigint * max(seconds))`;
  return sql`match_id >= (select rpad(lpad(to_hex(${time}), 12, '0'), 32, '0')::uuid from match_index)`;
}

/** The newest stretch of the index, or of one player's matches, and whether more lies beyond it. */
function recentStretch({ filter, beforeId }: Search): { rows: SQL; hasMore: SQL } {
  const [player] = playersOf(filter);
  const bounds = allOf([
    idBounds(sql`match_id`, filter, beforeId),
    ...given(filter.endedFrom, madeInTimeFor),
  ]);
  const size = player ? RECENT_OF_PLAYER : RECENT_MATCHES;
  const source = player ? sql`seats where player_id = ${player} and` : sql`match_index where`;
  const inOrder = sql`from ${source} ${bounds} order by match_id desc`;
  const rows = player
    ? sql`select own.match_id, ended_at, end_reason, tags
        from (select distinct match_id ${inOrder} limit ${size}) own,
          lateral (select * from match_index where match_id = own.match_id limit 1) found`
    : sql`select * ${inOrder} limit ${size}`;
  return { rows, hasMore: sql`(select match_id ${inOrder} offset ${size} limit 1) is not null` };
}

/**
 * What is common is found among the most recent matches. What is not found there is rare, and so
 * cheap to gather from the inverted index. The planner cannot choose between the two, since it
 * cannot know that two common tags never meet; the subquery hides the tags from it.
 */
function indexedIds(search: Search): SQL {
  const { filter, viewer, beforeId, count } = search;
  const tags = tagsOf(filter);
  const undisclosed = sql`match_id in (select id from matches where embargoed)`;
  const passes = allOf([
    sql`(tags && ${hashed(viewer ? ['public', `seen by ${viewer}`] : ['public'])}) is true`,
    ...(tags.length > 0 ? [sql`tags @> (select ${hashed(tags)})`] : []),
    ...(filter.events?.length ? [sql`not ${undisclosed}`] : []),
    ...endingConditions(filter),
  ]);
  const recent = recentStretch(search);
  return sql`(
    with common as materialized (
      select match_id from (${recent.rows}) recent where ${passes}
      order by match_id desc limit ${count}),
    rare as materialized (
      select match_id from match_index
      where case when (select count(*) from common) < ${count} then ${recent.hasMore} end
        and ${idBounds(sql`match_id`, filter, beforeId)} and ${passes})
    select match_id as id from common
    union all (select match_id from rare order by match_id desc limit ${count}))`;
}

/** Each match is live, waiting or indexed, and one statement sees all three as of one moment. */
function sourcesOf(search: Search): SQL[] {
  const statuses = statusesOf(search.filter);
  const ended = statuses.filter(hasEnded);
  const live = statuses
    .filter((status) => !hasEnded(status))
    .map((status) => liveIds(search, status));
  if (ended.length === 0) return live;
  const pending = search.filter.events?.length ? [] : [pendingIds(search, ended)];
  return [...live, ...pending, indexedIds(search)];
}

/** Public matches and the viewer's private ones, newest first, in two queries. */
export async function searchMatches(
  db: Db,
  viewer: string | null,
  filter: MatchFilter,
  { first, after }: PageRequest,
): Promise<Page<Match>> {
  const beforeId =
    after === undefined ? undefined : readCursor(after, z.string().regex(ID_PATTERN));
  const count = first + 1;
  const sources = sourcesOf({ filter, viewer, beforeId, count });
  if (sources.length === 0) return { items: [], cursors: [], hasMore: false };
  const newest = sql`${sql.join(sources, sql` union `)} ${sources.length > 1 ? sql`order by id desc limit ${count}` : sql``}`;
  const rows = await db
    .select(matchColumns)
    .from(matches)
    .where(sql`matches.id = any (array(${newest}))`)
    .orderBy(desc(matches.id));
  const page = toPage(rows, first, ({ id }) => id);
  return { ...page, items: await withSeats(db, page.items) };
}
