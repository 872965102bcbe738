import type { Idempotency } from '../store/idempotency.js';
import type { players } from '../store/tables/players.js';
import { ApiError } from '../support/errors.js';
import type { Logger } from '../support/logger.js';

export type Player = typeof players.$inferSelect;

/** A token that has been recognised. */
export interface Session {
  readonly tokenId: string;
  readonly playerId: string;
  /** Follows from the token, and from nothing that is stored. */
  readonly secret: string;
  /** The one seat that a seat token is good for. */
  readonly scope: { matchId: string; seat: number } | null;
  readonly expiresAt: number;
  /** Set when the token is revoked or its player suspended. */
  revoked: boolean;
}

/** Who is asking, by any API. */
export interface Caller {
  readonly session: Session | null;
  /** It sent `ADMIN_TOKEN`. The operator is no player, and sees no hand. */
  readonly operator: boolean;
  readonly address: string;
  readonly log: Logger;
  /** Set for a creation that came with an idempotency key. */
  readonly idempotency?: Idempotency;
  /** Calls back if the caller hangs up. Returns the function that cancels this. */
  onGone(callback: () => void): () => void;
}

export function hasEnded(session: Session): boolean {
  return session.revoked || (session.expiresAt !== Infinity && session.expiresAt <= Date.now());
}

export function sessionEnded(): ApiError {
  return new ApiError('UNAUTHENTICATED', 'This token has expired or been revoked. Use another.');
}

/** The caller's session, whether of a whole account or of one seat. */
export function requireSession({ session, operator }: Caller): Session {
  if (session && hasEnded(session)) throw sessionEnded();
  if (session) return session;
  if (operator) throw new ApiError('FORBIDDEN', "ADMIN_TOKEN is no player. Use a player's token.");
  throw new ApiError(
    'UNAUTHENTICATED',
    'This needs a token. Register, then send "Authorization: Bearer <token>".',
  );
}

/** The caller's session, which must be of a whole account. */
export function requireAccount(caller: Caller): Session {
  const session = requireSession(caller);
  if (session.scope === null) return session;
  throw new ApiError('FORBIDDEN', "A seat token only plays its seat. Use the account's token.");
}

/** The id of the player whose account token the caller sent. */
export function requirePlayer(caller: Caller): string {
  return requireAccount(caller).playerId;
}

/** The same, or null for anybody else. */
export function playerIdOf({ session }: Caller): string | null {
  return session && session.scope === null && !hasEnded(session) ? session.playerId : null;
}

export function requireOperator({ operator, session }: Caller): void {
  if (operator) return;
  throw new ApiError(session ? 'FORBIDDEN' : 'UNAUTHENTICATED', 'This needs ADMIN_TOKEN.');
}
