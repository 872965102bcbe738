import { createHash } from 'node:crypto';
import { and, eq, lt, ne, sql } from 'drizzle-orm';
import type { BotName } from '../bots/index.js';
import { signal, type Signals } from '../cluster/signals.js';
import { canonicalJson } from '../common/json.js';
import { checkMatchQuota } from '../matches/lobby/quotas.js';
import { type Seating } from '../matches/lobby/seating.js';
import type { Admission } from '../players/admission.js';
import { requirePlayer, type Caller } from '../players/caller.js';
import type { Catalogue } from '../rules/catalogue.js';
import type { Game } from '../rules/engine/contract.js';
import { checkTable } from '../rules/engine/runtime/start.js';
import type { Db } from '../store/database.js';
import { createOnce } from '../store/idempotency.js';
import type { Clock } from '../store/tables/matches.js';
import { tickets } from '../store/tables/tickets.js';
import { Feed } from '../support/async/feed.js';
import { Listeners } from '../support/async/listeners.js';
import type { Routines } from '../support/async/routines.js';
import { ApiError, isTransient } from '../support/errors.js';
import { newId } from '../support/ids.js';
import type { Limits } from '../support/limits.js';
import type { Logger } from '../support/logger.js';
import { changeTicket, isWaiting, lockPool, settlePool, TICKET_CHANGED } from './pool.js';
import type { Ticket } from './pool.js';

const SWEEP_MS = 5000;
const KEPT_MS = 86_400_000;
const PATIENCE_SECONDS = 600;

export interface QueueRequest {
  game: string;
  seats: number;
  options?: unknown;
  clock?: Clock | undefined;
  bot: BotName;
  botsAfterSeconds?: number | undefined;
  expiresInSeconds?: number | undefined;
}

export interface QueueParts {
  db: Db;
  catalogue: Catalogue;
  log: Logger;
  admission: Admission;
  seating: Seating;
  signals: Signals;
  routines: Routines;
  settings: { limits: Limits };
}

function newTicket(game: Game, playerId: string, request: QueueRequest): Ticket {
  const { seats, clock = null, bot, botsAfterSeconds } = request;
  const { expiresInSeconds = (botsAfterSeconds ?? 0) + PATIENCE_SECONDS } = request;
  if ((botsAfterSeconds ?? 0) >= expiresInSeconds) {
    throw new ApiError('BAD_INPUT', 'botsAfterSeconds must be less than expiresInSeconds.');
  }
  const table = {
    gameId: game.id,
    seats,
    options: checkTable(game, seats, request.options),
    clock,
  };
  const now = Date.now();
  return {
    ...table,
    id: newId(),
    playerId,
    pool: createHash('sha256').update(canonicalJson(table)).digest('base64url'),
    bot,
    status: 'WAITING',
    matchId: null,
    seat: null,
    createdAt: new Date(now),
    botsAt: botsAfterSeconds === undefined ? null : new Date(now + botsAfterSeconds * 1000),
    expiresAt: new Date(now + expiresInSeconds * 1000),
  };
}

async function loadTicket(db: Db, playerId: string, id: string): Promise<Ticket> {
  const own = and(eq(tickets.id, id), eq(tickets.playerId, playerId));
  const [ticket] = await db.select().from(tickets).where(own);
  if (!ticket) throw new ApiError('NOT_FOUND', `You have no ticket with the id ${id}.`);
  return ticket;
}

function waitingTickets(db: Db, playerId: string): Promise<Ticket[]> {
  const own = and(isWaiting, eq(tickets.playerId, playerId));
  return db.select().from(tickets).where(own).orderBy(tickets.id);
}

/** Seats players who ask for the same table together, or with bots when they tire of waiting. */
export class Queue {
  readonly #parts: QueueParts;
  readonly #onChange = new Listeners<string>();
  readonly #nudge: () => void;
  #alarm: NodeJS.Timeout | undefined;

  constructor(parts: QueueParts) {
    this.#parts = parts;
    this.#nudge = parts.routines.every(SWEEP_MS, 'matchmaking', () => this.#sweep());
    parts.signals.on(TICKET_CHANGED, (ids) => {
      for (const id of ids) this.#onChange.call(id);
      this.#nudge();
    });
    parts.signals.onGap(() => this.#onChange.callAll());
  }

  /** A player who already waits for such a table gets that ticket back, as it was. */
  join(caller: Caller, request: QueueRequest): Promise<Ticket> {
    const { db, seating, settings } = this.#parts;
    const me = requirePlayer(caller);
    const ticket = newTicket(this.#parts.catalogue.get(request.game), me, request);
    return createOnce(db, caller, async (tx) => {
      await checkMatchQuota(tx, me, settings.limits, ticket.botsAt !== null);
      await lockPool(tx, ticket.pool);
      const own = await waitingTickets(tx, me);
      const { id } = own.find(({ pool }) => pool === ticket.pool) ?? ticket;
      if (id === ticket.id) await this.#add(tx, ticket, own.length);
      await settlePool(tx, seating, ticket.pool);
      return loadTicket(tx, me, id);
    });
  }

  leave(caller: Caller, id: string): Promise<Ticket> {
    const me = requirePlayer(caller);
    return this.#parts.db.transaction(async (tx) => {
      await lockPool(tx, (await loadTicket(tx, me, id)).pool);
      const { status, matchId } = await loadTicket(tx, me, id);
      if (status === 'SEATED') {
        throw new ApiError(
          'CONFLICT',
          `You are seated already, in match ${matchId}. Play or resign.`,
        );
      }
      if (status === 'WAITING') await changeTicket(tx, id, { status: 'CANCELLED' });
      return loadTicket(tx, me, id);
    });
  }

  waiting(caller: Caller): Promise<Ticket[]> {
    return waitingTickets(this.#parts.db, requirePlayer(caller));
  }

  /** The ticket once it no longer waits, or when the time is up. */
  async get(caller: Caller, id: string, seconds: number): Promise<Ticket> {
    const { db, admission } = this.#parts;
    const me = requirePlayer(caller);
    let ticket = await loadTicket(db, me, id);
    if (seconds === 0 || ticket.status !== 'WAITING') return ticket;
    const feed = new Feed(async () => {
      ticket = await loadTicket(db, me, id);
      return ticket.status === 'WAITING' ? undefined : true;
    });
    feed.onClose(this.#onChange.add(id, feed.wake));
    await admission.attach(caller, feed).first(seconds);
    return ticket;
  }

  async #add(tx: Db, ticket: Ticket, waiting: number): Promise<void> {
    const limit = this.#parts.settings.limits.ticketsPerPlayer;
    if (waiting >= limit) {
      throw new ApiError('RATE_LIMITED', `A player may wait in ${limit} queues. Leave one.`);
    }
    const old = and(
      ne(tickets.status, 'WAITING'),
      lt(tickets.expiresAt, new Date(Date.now() - KEPT_MS)),
    );
    await tx.delete(tickets).where(and(eq(tickets.playerId, ticket.playerId), old));
    await tx.insert(tickets).values(ticket);
    await signal(tx, TICKET_CHANGED, [ticket.id]);
  }

  async #sweep(): Promise<void> {
    const { db } = this.#parts;
    const dueAt = sql`min(least(${tickets.botsAt}, ${tickets.expiresAt}))`;
    const pools = await db
      .select({
        pool: tickets.pool,
        due: sql<number>`(extract(epoch from ${dueAt}) * 1000)::float8`,
      })
      .from(tickets)
      .where(isWaiting)
      .groupBy(tickets.pool)
      .orderBy(dueAt)
      .limit(100);
    clearTimeout(this.#alarm);
    for (const { pool, due } of pools) {
      if (due > Date.now()) {
        this.#alarm = setTimeout(this.#nudge, due - Date.now()).unref();
        return;
      }
      await this.#settle(pool);
    }
  }

  /** A pool that cannot be seated, as when its game is gone, must not hold up the others. */
  async #settle(pool: string): Promise<void> {
    const { db, seating, log } = this.#parts;
    try {
      await db.transaction(async (tx) => {
        await lockPool(tx, pool);
        await settlePool(tx, seating, pool);
      });
    } catch (error) {
      if (isTransient(error)) throw error;
      log.error({ err: error, pool }, 'a queue could not be seated');
    }
  }
}
