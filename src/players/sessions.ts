import { createHash, timingSafeEqual } from 'node:crypto';
import { eq, gt, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { signal } from '../cluster/signals.js';
import type { Db } from '../store/database.js';
import { cluster } from '../store/tables/cluster.js';
import { players, revocations, tokens } from '../store/tables/players.js';
import { Listeners } from '../support/async/listeners.js';
import { coalesce } from '../support/async/routines.js';
import { ApiError } from '../support/errors.js';
import { hasEnded, sessionEnded, type Session } from './caller.js';

export const REVOKED = 'revoked';
const CACHED_SESSIONS = 50_000;

/** Tokens are 256 random bits, so a plain SHA-256 is as hard to reverse as any slow hash. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** When a token stops working, in milliseconds. Infinity: never. */
export function endOf({ expiresAt }: { expiresAt: Date | null }): number {
  return expiresAt?.getTime() ?? Infinity;
}

/** Ends, on every node, the sessions of a token or of a player. */
export async function recordRevocation(tx: Db, subject: string): Promise<void> {
  const [row] = await tx
    .update(cluster)
    .set({ revocations: sql`${cluster.revocations} + 1` })
    .returning({ number: cluster.revocations });
  await tx.insert(revocations).values({ number: row?.number ?? 0, subject });
  await signal(tx, REVOKED);
}

/**
 * Recognises tokens, from a cache. Every read and write of a log also reports the cluster's count
 * of revocations, so a node learns of one before it shows anything that was committed after it.
 */
export class Sessions {
  readonly #db: Db;
  readonly #adminHash: Buffer | null;
  readonly #cache = new LRUCache<string, Session>({ max: CACHED_SESSIONS });
  readonly #holders = new Listeners<Session>();
  #revocations: number | null = null;

  constructor(db: Db, adminToken: string | undefined) {
    this.#db = db;
    this.#adminHash = adminToken === undefined ? null : Buffer.from(hashToken(adminToken));
  }

  /** The session of a token that this node knows already. */
  cached(token: string): Session | undefined {
    const session = this.#cache.get(token);
    return session && !hasEnded(session) ? session : undefined;
  }

  isAdmin(token: string): boolean {
    return (
      this.#adminHash !== null && timingSafeEqual(this.#adminHash, Buffer.from(hashToken(token)))
    );
  }

  async lookUp(token: string): Promise<Session> {
    const known = this.#revocations;
    const [row] = await this.#db
      .select({ token: tokens, suspendedAt: players.suspendedAt })
      .from(tokens)
      .innerJoin(players, eq(players.id, tokens.playerId))
      .where(eq(tokens.hash, hashToken(token)));
    if (known !== this.#revocations) return this.lookUp(token);
    if (!row) throw new ApiError('UNAUTHENTICATED', 'This token is unknown, or has been revoked.');
    if (row.suspendedAt) throw new ApiError('FORBIDDEN', 'The operator has suspended this player.');
    const { id, playerId, matchId, seat } = row.token;
    const session = this.cached(token) ?? {
      tokenId: id,
      secret: hashToken(`secret of ${token}`),
      playerId,
      scope: matchId === null || seat === null ? null : { matchId, seat },
      expiresAt: endOf(row.token),
      revoked: false,
    };
    if (hasEnded(session)) throw sessionEnded();
    this.#cache.set(token, session);
    return session;
  }

  /** Calls back when a session ends. Returns the function that cancels this. */
  hold(session: Session, onEnd: () => void): () => void {
    return this.#holders.add(session, onEnd);
  }

  /** Takes in `cluster.revocations`. Await what it returns before showing anything. */
  learn(count: number): Promise<void> | undefined {
    this.#revocations ??= count;
    return count > this.#revocations ? this.catchUp() : undefined;
  }

  readonly catchUp = coalesce(async () => {
    const rows = await this.#db
      .select()
      .from(revocations)
      .where(gt(revocations.number, this.#revocations ?? 0))
      .orderBy(revocations.number);
    if (rows.length === 0) return;
    const subjects = new Set(rows.map(({ subject }) => subject));
    for (const session of [...this.#cache.values(), ...this.#holders.keys()]) {
      if (subjects.has(session.tokenId) || subjects.has(session.playerId)) session.revoked = true;
    }
    this.#revocations = rows.at(-1)?.number ?? 0;
    this.dropEnded();
  });

  /** Tells those who hold a session that has been revoked or has expired. */
  dropEnded(): void {
    for (const session of this.#holders.keys()) if (hasEnded(session)) this.#holders.call(session);
  }
}
