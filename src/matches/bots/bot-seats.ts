import type { BotName } from '../../bots/index.js';
import { at } from '../../common/lists.js';
import type { Tagged } from '../../rules/engine/offers.js';
import { Refusal } from '../../rules/engine/refusal.js';
import type { Action } from '../../rules/log/entry.js';
import { RulesFault } from '../../support/logger.js';
import type { Routines } from '../../support/async/routines.js';
import type { BotPool } from './bot-pool.js';
import type { Hall } from '../cache/match-cache.js';
import type { LiveMatch } from '../cache/live-match.js';
import type { Moment } from '../cache/match-state.js';
import type { Scribe } from '../moves/entry-writer.js';

/** Plays out a seat that has left, and moves for one whose clock has run out. */
const STAND_IN: BotName = 'greedy';

/** Makes the entries that no caller asks for: bots' moves, and whatever else `enact` is given. */
export class BotSeats {
  readonly #hall: Hall;
  readonly #scribe: Scribe;
  readonly #pool: BotPool;
  readonly #routines: Routines;
  readonly #running = new Set<LiveMatch>();
  /** Moments at which every bot has been asked, and none wanted to move. */
  readonly #declined = new WeakSet<Moment>();

  constructor(hall: Hall, scribe: Scribe, pool: BotPool, routines: Routines) {
    this.#hall = hall;
    this.#scribe = scribe;
    this.#pool = pool;
    this.#routines = routines;
    scribe.onBotsDue = (live) => this.run(live);
  }

  areDue(moment: Moment): boolean {
    return moment.active && !this.#declined.has(moment) && moment.botsToAsk().length > 0;
  }

  /** Lets a match's bots play, in the background, until none has anything to do. */
  run(live: LiveMatch): void {
    if (this.#running.has(live)) return;
    this.#running.add(live);
    this.#routines.run('a bot turn', () =>
      this.#hall.use(live.id, async () => {
        try {
          while (live.moment && this.areDue(live.moment) && !this.#routines.stopped) {
            const { moment } = live;
            await this.enact(live, moment, () => this.#nextAction(live, moment));
          }
        } finally {
          this.#running.delete(live);
        }
      }),
    );
  }

  /** Appends the action chosen for a moment, unless the match has moved on meanwhile. */
  async enact(live: LiveMatch, moment: Moment, choose: () => Promise<Action | null>) {
    const ifCurrent = (work: () => Promise<unknown>) =>
      live.enqueue(async () => live.moment === moment && work());
    try {
      const action = await choose();
      if (action) await ifCurrent(() => this.#write(live, moment, action));
    } catch (error) {
      if (!(error instanceof RulesFault || error instanceof Refusal)) throw error;
      const fault = error instanceof RulesFault ? error : new RulesFault(error);
      await ifCurrent(() => this.#scribe.halt(live, moment, fault).then(live.refresh));
    }
  }

  /** The stand-in's answer to the open decision. */
  autoplay(moment: Moment, seat: number): Promise<Tagged | null> {
    return this.#think(moment, seat, true);
  }

  async #write(live: LiveMatch, moment: Moment, action: Action): Promise<void> {
    if (!(await this.#scribe.write(live, moment, action))) await live.refresh();
  }

  async #nextAction(live: LiveMatch, moment: Moment): Promise<Action | null> {
    for (const seat of moment.botsToAsk()) {
      const move = await this.#think(moment, seat, false);
      if (live.moment !== moment) return null;
      if (move) return { kind: 'MOVE', seat, move };
    }
    this.#declined.add(moment);
    return null;
  }

  #think({ stage, standing, timing }: Moment, seat: number, answerOnly: boolean) {
    const { match, referee } = stage;
    const { position } = standing;
    // Not the entry's number, which depends on the order in which a sealed round was answered.
    const seed = `${referee.chain.botSeed(position.opened, seat)} ${at(timing.seats, seat).moves}`;
    const bot = (at(match.seats, seat).bot as BotName | null) ?? STAND_IN;
    const owner = match.evaluationId ?? match.tournamentId ?? match.createdBy ?? match.id;
    return this.#pool.think(owner, { gameId: match.gameId, position, seat, bot, seed, answerOnly });
  }
}
