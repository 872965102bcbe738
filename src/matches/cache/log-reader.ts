import type { Sessions } from '../../players/sessions.js';
import type { Budget } from '../../players/work/budget.js';
import type { EntryBody, LogEntry } from '../../rules/log/entry.js';
import type { Database } from '../../store/database.js';
import { MatchState, type MatchContext } from './match-state.js';
import { latestSnapshot } from './snapshots.js';

const LAST_SEQ = 2 ** 31 - 1;
const ENTRIES_A_STEP = 10;

const ENTRIES = `
  select cluster.revocations, seq, round(extract(epoch from at) * 1000)::float8 as at,
    encode(hash, 'hex') as hash, body
  from cluster left join entries on match_id = $1::uuid and seq > $2::int and seq <= $3::int
  order by seq`;

const REQUEST = `
  select seq, request_digest as digest from entries
  where match_id = $1::uuid and request_key = $2::uuid`;

interface EntryRow {
  revocations: number;
  seq: number | null;
  at: number;
  hash: string;
  body: string;
}

function entriesIn({ seq, at, hash, body }: EntryRow): LogEntry[] {
  return seq === null ? [] : [{ ...(JSON.parse(body) as EntryBody), seq, at, hash }];
}

export class LogReader {
  readonly #database: Database;
  readonly #sessions: Sessions;

  constructor(database: Database, sessions: Sessions) {
    this.#database = database;
    this.#sessions = sessions;
  }

  /** The entries after one, up to and including another, secrets and all. */
  async entries(matchId: string, after: number, upTo = LAST_SEQ): Promise<LogEntry[]> {
    return (await this.#rows(matchId, after, upTo)).flatMap(entriesIn);
  }

  /** The same for a caller, who may ask for a long log. */
  async entriesInSteps(budget: Budget, matchId: string, after: number, upTo = LAST_SEQ) {
    const rows = await budget.step(() => this.#rows(matchId, after, upTo));
    const entries: LogEntry[] = [];
    for (let from = 0; from < rows.length; from += ENTRIES_A_STEP) {
      const some = rows.slice(from, from + ENTRIES_A_STEP);
      entries.push(...(await budget.step(() => some.flatMap(entriesIn))));
    }
    return entries;
  }

  /** The entry that was made under an idempotency key, if any. */
  async request(
    matchId: string,
    key: string,
  ): Promise<{ seq: number; digest: number } | undefined> {
    const [row] = await this.#database.run<{ seq: number; digest: number }>(REQUEST, [
      matchId,
      key,
    ]);
    return row;
  }

  /** A match as it stood after an entry, from the nearest snapshot. */
  async stateAt(context: MatchContext, seq: number): Promise<MatchState> {
    const saved = await latestSnapshot(this.#database.db, context, seq);
    const entries = await this.entries(context.match.id, saved?.progress.seq ?? 0, seq);
    return MatchState.replay(context, saved, entries);
  }

  async #rows(matchId: string, after: number, upTo: number): Promise<EntryRow[]> {
    const range = [after, Math.min(upTo, LAST_SEQ)];
    const rows = await this.#database.run<EntryRow>(ENTRIES, [matchId, ...range]);
    await this.#sessions.learn(rows[0]?.revocations ?? 0);
    return rows;
  }
}
