import { randomBytes } from 'node:crypto';
import { eq, inArray } from 'drizzle-orm';
import type { BotName } from '../bots/index.js';
import { catalogue, findGame } from '../rules/catalogue.js';
import type { Game } from '../rules/engine/contract.js';
import { checkTable } from '../rules/engine/start.js';
import { quoted } from '../rules/engine/words.js';
import type { Db } from '../store/database.js';
import type { Outage } from '../store/heartbeat.js';
import { signal } from '../store/signals.js';
import { matches, seats, wakeups, type Clock } from '../store/tables/matches.js';
import { ApiError, type ErrorCode } from '../support/errors.js';
import { newId } from '../support/ids.js';
import type { Settings } from '../support/settings.js';
import { CHANGED } from './committer.js';
import { nextDue } from './due.js';
import type { Endings } from './endings.js';
import type { MatchRow } from './match.js';
import { Moment, stageOf, type Stage } from './moment.js';
import { insertEntry } from './scribe.js';

/** The signal that a match has started. Its words are the ids of its players. */
export const STARTED = 'started';
export const BOTS_DUE = 'bots-due';

export type SeatPlan =
  | { kind: 'OPEN' }
  | { kind: 'INVITE' | 'PLAYER'; playerId: string }
  | { kind: 'BOT'; bot: BotName };

export interface MatchPlan {
  gameId: string;
  seats: SeatPlan[];
  options?: unknown;
  clock?: Clock | null | undefined;
  visibility?: MatchRow['visibility'];
  /** Asks for a rated match. One that cannot be rated fairly is not. */
  rated: boolean;
  /** Default: a fresh secret one. A `shared` seed stays secret until `liftEmbargo`. */
  seed?: { text: string; from: 'caller' | 'shared' } | undefined;
  createdBy: string | null;
  tournamentId?: string;
  evaluationId?: string;
  rematchOf?: string;
  /** When it is aborted if it has not started. Default: after `OPEN_EXPIRY_SECONDS`. */
  expiresAt?: Date;
}

export function newSeed(): string {
  return randomBytes(32).toString('hex');
}

/** `code` is what a miss is: bad input in a body, but not found in a path. */
export function requireGame(id: string, code: ErrorCode = 'BAD_INPUT'): Game {
  const game = findGame(id);
  if (game) return game;
  const ids = catalogue.map((known) => known.id).join(', ');
  throw new ApiError(code, `There is no game ${quoted(id.slice(0, 60))}. The games are: ${ids}.`);
}

function canBeRated(game: Game, plan: MatchPlan): boolean {
  const players = plan.seats.flatMap((seat) => ('playerId' in seat ? [seat.playerId] : []));
  if (game.cooperative || plan.seats.length < 2 || plan.visibility === 'PRIVATE') return false;
  if (plan.seed?.from === 'caller' || new Set(players).size < players.length) return false;
  return plan.seats.every(({ kind }) => kind !== 'BOT');
}

/** Discloses the seed and hands of matches that shared a seed. All of them must have ended. */
export async function liftEmbargo(tx: Db, matchIds: readonly string[]): Promise<void> {
  await tx
    .update(matches)
    .set({ embargoed: false })
    .where(inArray(matches.id, [...matchIds]));
}

/** Makes and starts matches inside the caller's transaction. It checks no rights and no quotas. */
export class Seating {
  readonly #endings: Endings;
  readonly #outages: readonly Outage[];
  readonly #settings: Settings;

  constructor(endings: Endings, outages: readonly Outage[], settings: Settings) {
    this.#endings = endings;
    this.#outages = outages;
    this.#settings = settings;
  }

  /** Returns the new match's id. It starts at once if no seat is open or invited. */
  async create(tx: Db, plan: MatchPlan): Promise<string> {
    const game = requireGame(plan.gameId);
    const now = Date.now();
    const row: MatchRow = {
      id: newId(now),
      gameId: game.id,
      rulesVersion: game.rulesVersion,
      options: checkTable(game, plan.seats.length, plan.options),
      clock: plan.clock ?? null,
      status: 'OPEN',
      visibility: plan.visibility ?? 'PUBLIC',
      rated: plan.rated && canBeRated(game, plan),
      seed: plan.seed?.text ?? newSeed(),
      callerSeeded: plan.seed?.from === 'caller',
      embargoed: plan.seed?.from === 'shared',
      createdBy: plan.createdBy,
      tournamentId: plan.tournamentId ?? null,
      evaluationId: plan.evaluationId ?? null,
      rematchOf: plan.rematchOf ?? null,
      createdAt: new Date(now),
      startedAt: null,
      endedAt: null,
      endReason: null,
      outcomeDetails: null,
      finalSeq: null,
    };
    await tx.insert(matches).values(row);
    const planned = plan.seats.map((seat, index) => {
      return { ...seat, matchId: row.id, seat: index, invited: seat.kind === 'INVITE' };
    });
    const seated = await tx.insert(seats).values(planned).returning();
    if (!(await this.startIfFull(tx, { ...row, seats: seated }))) {
      const dueAt = plan.expiresAt ?? new Date(now + this.#settings.openExpirySeconds * 1000);
      await tx.insert(wakeups).values({ matchId: row.id, seq: 0, dueAt });
    }
    return row.id;
  }

  /** Deals an open match that the transaction has locked, and says whether it did. */
  async startIfFull(tx: Db, match: Stage['match']): Promise<boolean> {
    if (match.seats.some(({ kind }) => kind === 'OPEN' || kind === 'INVITE')) return false;
    const now = Date.now();
    const proposal = Moment.start(stageOf(match, this.#outages), now);
    const { moment } = proposal;
    const botsDue = moment.botsToAsk().length > 0;
    const dueAt = new Date(botsDue ? now : nextDue(moment, this.#settings.idleExpirySeconds).at);
    await tx
      .update(matches)
      .set({ status: 'ACTIVE', startedAt: new Date(now) })
      .where(eq(matches.id, match.id));
    await tx
      .insert(wakeups)
      .values({ matchId: match.id, seq: 1, dueAt })
      .onConflictDoUpdate({ target: wakeups.matchId, set: { seq: 1, dueAt } });
    await insertEntry(tx, this.#endings, proposal);
    await signal(tx, CHANGED, [`${match.id}:1`]);
    await signal(
      tx,
      STARTED,
      match.seats.flatMap(({ playerId }) => playerId ?? []),
    );
    if (botsDue) await signal(tx, BOTS_DUE);
    return true;
  }

  /** Aborts an open match that the transaction has locked. */
  cancel(tx: Db, matchId: string, reason: string): Promise<void> {
    return this.#endings.record(tx, { matchId, seq: 0, at: Date.now(), reason, outcome: null });
  }
}
