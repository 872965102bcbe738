import { eq } from 'drizzle-orm';
import type { BotName } from '../bots/index.js';
import { findPlayers } from '../players/accounts.js';
import { requirePlayer, type Caller } from '../players/caller.js';
import { runPrepared, type Db } from '../store/database.js';
import { createOnce } from '../store/idempotency.js';
import { signal } from '../store/signals.js';
import { matches, type Clock } from '../store/tables/matches.js';
import { ApiError } from '../support/errors.js';
import type { Limits } from '../support/limits.js';
import { checkMaySee, checkSeatExists } from './access.js';
import { CHANGED } from './committer.js';
import { hasEnded, loadMatch, lockMatch, type Match, type Seat, type SeatRow } from './match.js';
import type { Play } from './play.js';
import { checkMatchQuota } from './quotas.js';
import type { MatchPlan, Seating, SeatPlan } from './seating.js';

export interface SeatRequest {
  kind: 'ME' | 'OPEN' | 'INVITE' | 'BOT';
  player?: string | undefined;
  bot?: BotName | undefined;
}

export interface MatchRequest {
  game: string;
  seats: SeatRequest[];
  options?: unknown;
  clock?: Clock | undefined;
  visibility: Match['visibility'];
  rated: boolean;
  seed?: string | undefined;
}

export interface JoinRequest {
  matchId: string;
  seat?: number | undefined;
  entropy?: string | undefined;
}

function planSeat(me: string, { kind, player, bot }: SeatRequest, index: number): SeatPlan {
  const wrong = (problem: string) => new ApiError('BAD_INPUT', `seats.${index}: ${problem}.`);
  if (player !== undefined && kind !== 'INVITE') throw wrong('only an INVITE seat takes a player');
  if (bot !== undefined && kind !== 'BOT') throw wrong('only a BOT seat takes a bot');
  if (kind === 'ME') return { kind: 'PLAYER', playerId: me };
  if (kind === 'OPEN') return { kind };
  if (kind === 'BOT') return { kind, bot: bot ?? 'random' };
  if (player === undefined) throw wrong('an INVITE seat needs the id of a player');
  if (player === me) throw wrong('use the kind ME for your own seat');
  return { kind, playerId: player };
}

async function checkInvitations(db: Db, plans: readonly SeatPlan[]): Promise<void> {
  const ids = plans.flatMap((plan) => (plan.kind === 'INVITE' ? [plan.playerId] : []));
  const known = await findPlayers(db, ids);
  const unknown = ids.find((id) => !known.has(id));
  if (unknown)
    throw new ApiError('BAD_INPUT', `No player has the id ${unknown}. Check the invitation.`);
  if (known.size < ids.length) throw new ApiError('BAD_INPUT', 'Invite a player to one seat only.');
}

/** The seat that a player takes: the one that it has or was invited to, or else an open one. */
function chooseSeat(match: Match, me: string, wanted: number | undefined): Seat {
  const own = match.seats.filter(({ playerId }) => playerId === me);
  const kept = own.find(({ seat }) => seat === (wanted ?? seat));
  if (hasEnded(match.status)) throw new ApiError('MATCH_NOT_ACTIVE', 'The match has ended.');
  if (kept) return kept;
  if (own[0]) throw new ApiError('CONFLICT', `Your seat in this match is ${own[0].seat}.`);
  const open = match.seats.filter(({ kind }) => kind === 'OPEN');
  const free = open.find(({ seat }) => seat === (wanted ?? seat));
  if (free) return free;
  const reserved = match.seats.some(
    ({ kind, seat }) => kind === 'INVITE' && seat === (wanted ?? seat),
  );
  if (reserved) throw new ApiError('FORBIDDEN', 'That seat is kept for a player who was invited.');
  if (open[0])
    throw new ApiError('CONFLICT', `Seat ${wanted} is taken. Seat ${open[0].seat} is open.`);
  throw new ApiError('CONFLICT', 'Every seat is taken. Join another match, or watch this one.');
}

function checkInLobby(match: Match, instead: string): void {
  if (match.tournamentId ?? match.evaluationId) {
    throw new ApiError('FORBIDDEN', 'This match belongs to a tournament or an evaluation.');
  }
  if (hasEnded(match.status)) throw new ApiError('MATCH_NOT_ACTIVE', 'The match has ended.');
  if (match.status === 'ACTIVE')
    throw new ApiError('CONFLICT', `The match has started. ${instead}`);
}

function rematchSeat(me: string, { playerId, bot }: SeatRow): SeatPlan {
  if (playerId === null) return bot ? { kind: 'BOT', bot: bot as BotName } : { kind: 'OPEN' };
  return { kind: playerId === me ? 'PLAYER' : 'INVITE', playerId };
}

const RESEAT = `
  update seats set kind = $3::text, player_id = $4::uuid, entropy = $5::text
  where match_id = $1::uuid and seat = $2::int`;

async function reseat(tx: Db, seat: Seat, change: Pick<SeatRow, 'kind' | 'playerId' | 'entropy'>) {
  const { matchId, kind, playerId, entropy } = Object.assign(seat, change);
  await runPrepared(tx, RESEAT, [matchId, seat.seat, kind, playerId, entropy]);
}

/** What players do with a match before it starts, and after it ends. */
export class Lobby {
  readonly #db: Db;
  readonly #seating: Seating;
  readonly #play: Play;
  readonly #limits: Limits;

  constructor(db: Db, seating: Seating, play: Play, limits: Limits) {
    this.#db = db;
    this.#seating = seating;
    this.#play = play;
    this.#limits = limits;
  }

  async create(caller: Caller, { game, seed, ...request }: MatchRequest): Promise<Match> {
    const me = requirePlayer(caller);
    const plans = request.seats.map((seat, index) => planSeat(me, seat, index));
    await checkInvitations(this.#db, plans);
    const chosen = seed === undefined ? undefined : ({ text: seed, from: 'caller' } as const);
    const plan = { ...request, gameId: game, seats: plans, seed: chosen };
    return createOnce(this.#db, caller, (tx) => this.#open(tx, me, plan));
  }

  /** Joining again is harmless: it returns the seat, and before the start may set its entropy. */
  join(caller: Caller, request: JoinRequest): Promise<{ seat: number; match: Match }> {
    requirePlayer(caller);
    return this.#db.transaction((tx) => this.#join(tx, caller, request));
  }

  /** Opens the caller's seats again. Turning down or giving up an invitation aborts the match. */
  leave(caller: Caller, matchId: string): Promise<Match> {
    const me = requirePlayer(caller);
    return this.#db.transaction(async (tx) => {
      const match = await lockMatch(tx, matchId);
      checkMaySee(caller, match);
      const own = match.seats.filter(({ playerId }) => playerId === me);
      if (own.length === 0) throw new ApiError('FORBIDDEN', 'You have no seat in this match.');
      checkInLobby(match, 'Resign instead.');
      if (own.some(({ invited }) => invited)) {
        await this.#seating.cancel(tx, matchId, 'declined');
      } else {
        for (const seat of own)
          await reseat(tx, seat, { kind: 'OPEN', playerId: null, entropy: null });
        await signal(tx, CHANGED, [`${matchId}:0`]);
      }
      return loadMatch(tx, matchId);
    });
  }

  /** Its creator may abort a match before the start, and the operator at any time. */
  async abort(caller: Caller, matchId: string): Promise<Match> {
    const me = caller.operator ? null : requirePlayer(caller);
    const cancelled = await this.#db.transaction(async (tx) => {
      const match = await lockMatch(tx, matchId);
      checkMaySee(caller, match);
      if (me === null && match.status !== 'OPEN') return false;
      if (me !== null && match.createdBy !== me) {
        throw new ApiError('FORBIDDEN', 'Only its creator may abort a match. Leave it instead.');
      }
      if (me !== null) checkInLobby(match, 'Resign instead.');
      await this.#seating.cancel(tx, matchId, me === null ? 'operator' : 'cancelled');
      return true;
    });
    if (!cancelled) await this.#play.abort(caller, matchId);
    return loadMatch(this.#db, matchId);
  }

  /** The first to ask makes the rematch, with each seat moved on by one; the others join it. */
  rematch(caller: Caller, matchId: string): Promise<Match> {
    const me = requirePlayer(caller);
    return createOnce(this.#db, caller, async (tx) => {
      const match = await lockMatch(tx, matchId);
      checkMaySee(caller, match);
      if (!match.seats.some(({ playerId }) => playerId === me)) {
        throw new ApiError('FORBIDDEN', 'Only a player of a match may ask for its rematch.');
      }
      if (!hasEnded(match.status)) throw new ApiError('CONFLICT', 'The match has not ended yet.');
      const [made] = await tx.select().from(matches).where(eq(matches.rematchOf, matchId));
      if (made) return (await this.#join(tx, caller, { matchId: made.id })).match;
      const { gameId, options, clock, visibility, rated } = match;
      const plans = match.seats.map((seat) => rematchSeat(me, seat));
      const moved = [...plans.slice(-1), ...plans.slice(0, -1)];
      const plan = { gameId, options, clock, visibility, rated, seats: moved, rematchOf: matchId };
      return this.#open(tx, me, plan);
    });
  }

  /** Aborts a match if it is still waiting for players. */
  expire(matchId: string): Promise<void> {
    return this.#db.transaction(async (tx) => {
      const { status } = await lockMatch(tx, matchId);
      if (status === 'OPEN') await this.#seating.cancel(tx, matchId, 'expired');
    });
  }

  async #open(tx: Db, me: string, plan: Omit<MatchPlan, 'createdBy'>): Promise<Match> {
    const withBots = plan.seats.some(({ kind }) => kind === 'BOT');
    await checkMatchQuota(tx, me, this.#limits, withBots);
    return loadMatch(tx, await this.#seating.create(tx, { ...plan, createdBy: me }));
  }

  async #join(tx: Db, caller: Caller, { matchId, seat: wanted, entropy }: JoinRequest) {
    const me = requirePlayer(caller);
    const match = await lockMatch(tx, matchId);
    // The id of a private match is the invitation to its open seats.
    const hasOpenSeat = match.status === 'OPEN' && match.seats.some(({ kind }) => kind === 'OPEN');
    if (!hasOpenSeat) checkMaySee(caller, match);
    if (wanted !== undefined) checkSeatExists(match, wanted);
    const seat = chooseSeat(match, me, wanted);
    if (match.status !== 'OPEN') return { seat: seat.seat, match };
    if (seat.kind !== 'PLAYER') await checkMatchQuota(tx, me, this.#limits);
    // A seed that was chosen or is shared must give the same deal whoever sits down.
    const added = match.callerSeeded || match.embargoed ? null : (entropy ?? seat.entropy);
    await reseat(tx, seat, { kind: 'PLAYER', playerId: me, entropy: added });
    if (!(await this.#seating.startIfFull(tx, match))) await signal(tx, CHANGED, [`${matchId}:0`]);
    return { seat: seat.seat, match: await loadMatch(tx, matchId) };
  }
}
