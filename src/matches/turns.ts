import { requireSession, type Caller, type Session } from '../players/caller.js';
import type { Gate } from '../players/gate.js';
import { at } from '../rules/engine/lists.js';
import type { Database } from '../store/database.js';
import type { Signals } from '../store/signals.js';
import { isPassing } from '../support/errors.js';
import { Feed } from '../support/feed.js';
import { Listeners } from '../support/listeners.js';
import type { Hall } from './hall.js';
import type { LiveMatch } from './live-match.js';
import { STARTED } from './seating.js';
import type { View } from './view.js';

const LIVE_SEATS = `
  select match_id as id, seat, (select max(seq) from entries where entries.match_id = seats.match_id)
    as seq
  from seats where player_id = $1::uuid and live and kind = 'PLAYER' order by match_id, seat`;

interface Followed {
  live: LiveMatch;
  /** For each of the player's seats, the entry that opened the last decision that it was told of. */
  told: Map<number, number>;
  stop: () => void;
}

/** Follows all the active matches of one player. */
class TurnWatch {
  readonly #database: Database;
  readonly #hall: Hall;
  readonly #session: Session;
  readonly #followed = new Map<string, Followed>();
  readonly #changed = new Set<Followed>();
  #closed = false;
  /** The player may have matches that are not followed yet. */
  outdated = true;
  onChange: () => void = () => {};

  constructor(database: Database, hall: Hall, session: Session) {
    this.#database = database;
    this.#hall = hall;
    this.#session = session;
  }

  /** A view for each decision not given before, up to `limit` of them. */
  async take(limit: number): Promise<View[]> {
    if (this.outdated) await this.#findMatches();
    const views: View[] = [];
    for (const followed of this.#changed) {
      const { live, told } = followed;
      const { moment } = live;
      for (const [seat, toldSeq] of moment ? told : []) {
        if (!moment?.awaits(seat)) continue;
        const { askedSeq } = at(moment.timing.seats, seat);
        if (askedSeq <= toldSeq) continue;
        if (views.length === limit) return views;
        told.set(seat, askedSeq);
        views.push(moment.view(seat));
      }
      this.#changed.delete(followed);
      if (moment?.active === false) this.#drop(followed);
    }
    return views;
  }

  close(): void {
    this.#closed = true;
    for (const followed of this.#followed.values()) this.#drop(followed);
  }

  #drop({ live, stop }: Followed): void {
    this.#followed.delete(live.id);
    stop();
  }

  async #findMatches(): Promise<void> {
    this.outdated = false;
    const { playerId, scope } = this.#session;
    type Row = { id: string; seat: number; seq: number | null };
    for (const { id, seat, seq } of await this.#database.run<Row>(LIVE_SEATS, [playerId])) {
      if (seq === null || (scope && (scope.matchId !== id || scope.seat !== seat))) continue;
      try {
        await this.#hall.use(id, async (live) => {
          if (!this.#closed) this.#follow(live, seat);
          if (live.seq < seq) await live.refresh();
        });
      } catch (error) {
        // A match that cannot be loaded must not keep a player from all its others.
        if (isPassing(error)) throw error;
      }
    }
  }

  #follow(live: LiveMatch, seat: number): void {
    const known = this.#followed.get(live.id);
    const followed: Followed = known ?? {
      live,
      told: new Map(),
      stop: this.#hall.watch(live, () => {
        this.#changed.add(followed);
        this.onChange();
      }),
    };
    if (!followed.told.has(seat)) followed.told.set(seat, 0);
    this.#followed.set(live.id, followed);
    this.#changed.add(followed);
  }
}

/** The decisions that wait for a player, across all its matches. */
export class Turns {
  readonly #database: Database;
  readonly #hall: Hall;
  readonly #gate: Gate;
  readonly #onStart = new Listeners<string>();

  constructor(database: Database, hall: Hall, gate: Gate, signals: Signals) {
    this.#database = database;
    this.#hall = hall;
    this.#gate = gate;
    signals.on(STARTED, (playerIds) => playerIds.forEach((id) => this.#onStart.call(id)));
    signals.onGap(() => this.#onStart.callAll());
  }

  /** All of them, waiting so many seconds for one if there is none. */
  async list(caller: Caller, seconds: number): Promise<View[]> {
    let found: View[] = [];
    const feed = this.#open(caller, async (watch) => {
      found = await watch.take(Infinity);
      return found.length > 0 || seconds === 0 ? true : undefined;
    });
    await feed.first(seconds === 0 ? 60 : seconds);
    return found;
  }

  /** Those that are open now, then each new one once. */
  feed(caller: Caller): Feed<View> {
    return this.#open(caller, async (watch) => (await watch.take(1))[0]);
  }

  #open<T>(caller: Caller, poll: (watch: TurnWatch) => Promise<T | undefined>): Feed<T> {
    const session = requireSession(caller);
    const watch = new TurnWatch(this.#database, this.#hall, session);
    const feed = new Feed(() => poll(watch));
    watch.onChange = feed.wake;
    feed.onClose(() => watch.close());
    feed.onClose(
      this.#onStart.add(session.playerId, () => {
        watch.outdated = true;
        feed.wake();
      }),
    );
    return this.#gate.attach(caller, feed);
  }
}
