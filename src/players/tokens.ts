import { randomBytes } from 'node:crypto';
import { and, eq, lte } from 'drizzle-orm';
import { lockByName, type Db } from '../store/database.js';
import { tokens } from '../store/tables/players.js';
import { ApiError } from '../support/errors.js';
import { newId } from '../support/ids.js';
import { hashToken, recordRevocation, type Sessions } from './sessions.js';

export type TokenDetails = Omit<typeof tokens.$inferSelect, 'hash'>;

export interface TokenSpec {
  label?: string | undefined;
  expiresInSeconds?: number | undefined;
  matchId?: string | undefined;
  seat?: number | undefined;
}

export interface IssuedToken {
  token: string;
  details: TokenDetails;
}

/** Makes a token. This is the only time that it is known: the table gets its hash. */
export async function issueToken(tx: Db, playerId: string, spec: TokenSpec): Promise<IssuedToken> {
  const token = `mh_${randomBytes(32).toString('base64url')}`;
  const { label = null, matchId = null, seat = null, expiresInSeconds } = spec;
  const createdAt = new Date();
  const expiresAt = expiresInSeconds ? new Date(+createdAt + expiresInSeconds * 1000) : null;
  const details = { id: newId(), playerId, label, matchId, seat, createdAt, expiresAt };
  await tx.insert(tokens).values({ ...details, hash: hashToken(token) });
  return { token, details };
}

function noSuchToken(): ApiError {
  return new ApiError('NOT_FOUND', 'You have no token with this id. List yours to find it.');
}

/** A player's own tokens. */
export class Tokens {
  readonly #db: Db;
  readonly #sessions: Sessions;
  readonly #limit: number;

  constructor(db: Db, sessions: Sessions, limit: number) {
    this.#db = db;
    this.#sessions = sessions;
    this.#limit = limit;
  }

  list(playerId: string): Promise<TokenDetails[]> {
    return this.#db.select().from(tokens).where(eq(tokens.playerId, playerId)).orderBy(tokens.id);
  }

  create(playerId: string, spec: TokenSpec): Promise<IssuedToken> {
    const owned = eq(tokens.playerId, playerId);
    return this.#db.transaction(async (tx) => {
      await lockByName(tx, `tokens ${playerId}`);
      await tx.delete(tokens).where(and(owned, lte(tokens.expiresAt, new Date())));
      if ((await tx.$count(tokens, owned)) >= this.#limit) {
        throw new ApiError(
          'RATE_LIMITED',
          `A player may hold ${this.#limit} tokens. Revoke one.`,
          60,
        );
      }
      return issueToken(tx, playerId, spec);
    });
  }

  async relabel(playerId: string, tokenId: string, label: string): Promise<TokenDetails> {
    const own = and(eq(tokens.id, tokenId), eq(tokens.playerId, playerId));
    const [row] = await this.#db.update(tokens).set({ label }).where(own).returning();
    if (!row) throw noSuchToken();
    return row;
  }

  async revoke(playerId: string, tokenId: string): Promise<TokenDetails> {
    const own = and(eq(tokens.id, tokenId), eq(tokens.playerId, playerId));
    const revoked = await this.#db.transaction(async (tx) => {
      const [row] = await tx.delete(tokens).where(own).returning();
      if (!row) throw noSuchToken();
      await recordRevocation(tx, tokenId);
      return row;
    });
    await this.#sessions.catchUp();
    return revoked;
  }
}
