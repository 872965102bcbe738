import type { Viewer } from '../../rules/engine/contract.js';
import { cloneJson } from '../../common/json.js';
import { optionalOffers } from '../../rules/engine/runtime/legality.js';
import { at } from '../../common/lists.js';
import { Refusal } from '../../rules/engine/refusal.js';
import type { Action, LogEntry } from '../../rules/log/entry.js';
import { Referee, ReplayMismatch, type Ruling, type Standing } from '../../rules/log/referee.js';
import type { Outage } from '../../cluster/heartbeat.js';
import { hmacWith } from '../../support/hmac.js';
import { RulesFault } from '../../support/logger.js';
import { gameOf, headerOf, type MatchRow, type SeatRow } from '../match.js';
import { afterUptime, firstTiming, nextTiming, type Timing } from '../clocks/timing.js';
import { LiveView, type View } from './view.js';

/** What stays the same through a match that has started. */
export interface Stage {
  match: MatchRow & { seats: SeatRow[] };
  referee: Referee;
  outages: readonly Outage[];
}

export function stageOf(match: Stage['match'], outages: readonly Outage[]): Stage {
  const referee = new Referee(gameOf(match), headerOf(match), match.seed, hmacWith);
  return { match, outages, referee };
}

/** All that a snapshot holds. */
export interface Saved {
  standing: Standing;
  timing: Timing;
}

/** An entry that is yet to be committed, and the moment that it would lead to. */
export interface Proposal {
  entry: LogEntry;
  body: string;
  moment: Moment;
}

/** Runs rules. Whatever they throw, other than a refusal, is their bug. */
function judging<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error : new RulesFault(error);
  }
}

function follow(stage: Stage, before: Timing | undefined, { entry, standing }: Ruling): Saved {
  const { match, referee, outages } = stage;
  const timerSeconds = referee.timerSeconds(standing);
  const tick = { entry, standing, timerSeconds, clock: match.clock, outages };
  return {
    standing,
    timing: nextTiming(before ?? firstTiming(match.seats.length, match.clock), tick),
  };
}

/** A match after one entry. It never changes. */
export class Moment implements Saved {
  readonly stage: Stage;
  readonly standing: Standing;
  readonly timing: Timing;
  #spectated: View | undefined;

  private constructor(stage: Stage, { standing, timing }: Saved) {
    this.stage = stage;
    this.standing = standing;
    this.timing = timing;
  }

  static start(stage: Stage, now: number): Proposal {
    return judging(() => Moment.#propose(stage, undefined, stage.referee.start(now)));
  }

  /** Runs stored entries on from a snapshot or a moment, or from nothing. */
  static replay(stage: Stage, from: Saved | null, entries: readonly LogEntry[]): Moment {
    let saved = from && { standing: cloneJson(from.standing), timing: from.timing };
    for (const entry of entries) {
      try {
        saved = follow(stage, saved?.timing, stage.referee.replay(saved?.standing ?? null, entry));
      } catch {
        throw new ReplayMismatch(`Entry ${entry.seq} of match ${stage.match.id} does not replay`);
      }
    }
    if (!saved) throw new ReplayMismatch(`Match ${stage.match.id} has no log`);
    return new Moment(stage, saved);
  }

  static #propose(stage: Stage, timing: Timing | undefined, ruling: Ruling): Proposal {
    const moment = new Moment(stage, follow(stage, timing, ruling));
    return { entry: ruling.entry, body: ruling.body, moment };
  }

  get seq(): number {
    return this.standing.seq;
  }

  get active(): boolean {
    return this.standing.status === 'ACTIVE';
  }

  /** Throws a `Refusal` or a `RulesFault`. */
  propose(action: Action, now: number): Proposal {
    const { stage, standing, timing } = this;
    const time = Math.max(now, timing.lastAt);
    return judging(() => Moment.#propose(stage, timing, stage.referee.act(standing, action, time)));
  }

  /** Spectators share one view. A seat's has one reader, and keeping it would only slow collection. */
  view(viewer: Viewer): View {
    if (viewer !== null) return new LiveView(this, viewer);
    return (this.#spectated ??= new LiveView(this, null));
  }

  hasForfeited(seat: number): boolean {
    return this.standing.forfeits.some((forfeit) => forfeit.seat === seat);
  }

  playedByBot(seat: number): boolean {
    return at(this.stage.match.seats, seat).bot !== null || this.hasForfeited(seat);
  }

  /** Whether the seat's own player is being waited for. */
  awaits(seat: number): boolean {
    return this.standing.position.toMove.includes(seat) && !this.hasForfeited(seat);
  }

  /** The bots to ask, in order: those with only optional moves, then the first that is waited for. */
  botsToAsk(): number[] {
    const { position, forfeits } = this.standing;
    const { referee, match } = this.stage;
    if (forfeits.length === 0 && match.seats.every(({ bot }) => bot === null)) return [];
    const bots = match.seats.map(({ seat }) => seat).filter((seat) => this.playedByBot(seat));
    const mayInterject = (seat: number): boolean =>
      !position.toMove.includes(seat) && optionalOffers(referee.game, position, seat).length > 0;
    const waited = bots.filter((seat) => position.toMove.includes(seat));
    return [...judging(() => bots.filter(mayInterject)), ...waited.slice(0, 1)];
  }

  /** When the game's own timer runs out, if one is running. */
  get timerDeadline(): number | null {
    const { slotAt, timerMs } = this.timing;
    return timerMs === null ? null : afterUptime(slotAt, timerMs, this.stage.outages);
  }

  /** When a seat's clock runs out, if it is running. */
  seatDeadline(seat: number): number | null {
    const { match, outages } = this.stage;
    const { askedAt, bankMs } = at(this.timing.seats, seat);
    if (!match.clock || askedAt === null || this.timing.timerMs !== null) return null;
    if (this.playedByBot(seat)) return null;
    return afterUptime(askedAt, match.clock.moveSeconds * 1000 + bankMs, outages);
  }

  /** The seat whose clock runs out first. */
  firstDeadline(): { seat: number; at: number } | null {
    let first: { seat: number; at: number } | null = null;
    for (const seat of this.standing.position.toMove) {
      const deadline = this.seatDeadline(seat);
      if (deadline !== null && deadline < (first?.at ?? Infinity)) first = { seat, at: deadline };
    }
    return first;
  }
}
