import { canonicalJson } from '../../common/json.js';
import { Refusal } from '../../rules/engine/refusal.js';
import { Chain } from '../../rules/log/chain.js';
import type { EntryBody, LogEntry } from '../../rules/log/entry.js';
import { ReplayMismatch } from '../../rules/log/referee.js';
import { runPrepared, type Db } from '../../store/database.js';
import { RulesMissing } from '../../support/errors.js';
import { lockMatch } from '../match.js';

const LAST_HASH = `
  select encode(hash, 'hex') as hash from entries where match_id = $1::uuid and seq = $2::int`;

/** Whether an error says that this node's rules cannot run a match's log. */
export function isStranded(error: unknown): boolean {
  return error instanceof RulesMissing || error instanceof ReplayMismatch;
}

/**
 * Makes the entry that aborts a started match from its stored rows alone. It is the one that the
 * referee would make, so the record verifies wherever the rules are found.
 */
export async function abortingEntry(
  tx: Db,
  matchId: string,
  reason: string,
): Promise<{ entry: LogEntry; body: string }> {
  const match = await lockMatch(tx, matchId);
  if (match.status !== 'ACTIVE') throw new Refusal('MATCH_NOT_ACTIVE', 'The match has ended.');
  const [last] = await runPrepared<{ hash: string }>(tx, LAST_HASH, [matchId, match.seq]);
  const said: EntryBody = { kind: 'ABORT', reason };
  const body = canonicalJson(said);
  const seq = match.seq + 1;
  const at = Date.now();
  const hash = new Chain(match.seed, []).link(last?.hash ?? '', seq, at, body);
  return { entry: { ...said, seq, at, hash }, body };
}
