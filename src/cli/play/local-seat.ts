import { rulesPage } from '../../rules/built-in.js';
import type { Game } from '../../rules/engine/contract.js';
import { Refusal } from '../../rules/engine/refusal.js';
import { optionalOffers } from '../../rules/engine/runtime/legality.js';
import { Perspective } from '../../rules/engine/runtime/perspective.js';
import { openSlot } from '../../rules/engine/runtime/position.js';
import { checkTable } from '../../rules/engine/runtime/start.js';
import { seeEntry, type Action } from '../../rules/log/entry.js';
import { Referee, type Transition, type Progress } from '../../rules/log/referee.js';
import { lineUp, nextBotMove, type Bot } from '../../simulator/lineup.js';
import type { Situation, Seat } from './seat.js';

export interface LocalSettings {
  /** Default: the smallest table that has a bot at it, and room for `seat` and `bots`. */
  seats?: number;
  seat?: number;
  bots?: readonly string[];
  options?: unknown;
  seed: string;
}

/** A match against bots in this process, under the same referee as on a server. */
export class LocalSeat implements Seat {
  readonly #referee: Referee;
  readonly #seat: number;
  readonly #bots: (Bot | null)[];
  readonly #now: () => number;
  /** When each timed decision runs out, by its id. */
  readonly #deadlines = new Map<number, number>();
  readonly #happened: string[] = [];
  #progress: Progress;
  /** The person has had a say since the last bot's move. */
  #asked = false;

  constructor(game: Game, settings: LocalSettings, now: () => number = Date.now) {
    const { seat = 0, bots = ['search'] } = settings;
    const roomy = game.seatCounts.filter((count) => count > Math.max(seat, bots.length));
    const seats = settings.seats ?? Math.min(...roomy, Math.max(...game.seatCounts));
    const options = checkTable(game, seats, settings.options);
    if (seat >= seats) throw new Refusal('BAD_INPUT', `seat must be from 0 to ${seats - 1}.`);
    this.#seat = seat;
    this.#now = now;
    this.#bots = lineUp(bots, seats - 1);
    this.#bots.splice(seat, 0, null);
    const header = {
      id: 'local',
      game: game.id,
      rulesVersion: game.rulesVersion,
      options,
      seats: this.#bots.map((bot) => ({ player: null, bot: bot?.bot ?? null, entropy: null })),
    };
    this.#referee = new Referee(game, header, settings.seed);
    this.#progress = this.#note(this.#referee.start(now()));
  }

  async rules(): Promise<string> {
    return rulesPage(this.#referee.game);
  }

  async next(untilWaitedFor: boolean): Promise<Situation> {
    while (!this.#over()) {
      if (this.#secondsLeft() === 0) this.#act({ kind: 'TIMER' });
      else if (this.#personGoesFirst(untilWaitedFor) || !this.#moveBot()) break;
    }
    this.#asked = true;
    const view = new Perspective(this.#referee.game, this.#progress.position, this.#seat);
    return {
      happened: this.#happened.splice(0),
      text: view.text,
      legalMoves: view.legalMoves,
      moveForms: view.moveForms,
      mayWait: view.toMove.some((seat) => seat !== this.#seat),
      secondsLeft: this.#secondsLeft(),
      over: this.#over(),
    };
  }

  async move(move: unknown): Promise<void> {
    if (this.#secondsLeft() === 0) this.#happened.push('Your move came too late.');
    else this.#act({ kind: 'MOVE', seat: this.#seat, move });
  }

  async resign(): Promise<void> {
    this.#act({ kind: 'RESIGN', seat: this.#seat });
  }

  #over(): boolean {
    return this.#progress.status !== 'ACTIVE' || this.#progress.forfeits.length > 0;
  }

  /** Where both could move, the person and the bots take turns, so that neither is crowded out. */
  #personGoesFirst(untilWaitedFor: boolean): boolean {
    const { position } = this.#progress;
    if (this.#asked) return false;
    if (position.toMove.includes(this.#seat)) return position.toMove.length > 1;
    return !untilWaitedFor && optionalOffers(this.#referee.game, position, this.#seat).length > 0;
  }

  #moveBot(): boolean {
    const { game, chain } = this.#referee;
    const { position, seq } = this.#progress;
    const next = nextBotMove(game, position, this.#bots, chain.botSeed(seq, this.#seat));
    if (next) this.#act({ kind: 'MOVE', ...next });
    this.#asked = false;
    return next !== null;
  }

  #secondsLeft(): number | null {
    const seconds = this.#referee.timerSeconds(this.#progress);
    if (seconds === null) return null;
    const { id } = openSlot(this.#progress.position);
    const deadline = this.#deadlines.get(id) ?? this.#now() + seconds * 1000;
    this.#deadlines.set(id, deadline);
    return Math.max(0, Math.ceil((deadline - this.#now()) / 1000));
  }

  #act(action: Action): void {
    this.#progress = this.#note(this.#referee.act(this.#progress, action, this.#now()));
  }

  #note({ entry, progress }: Transition): Progress {
    this.#happened.push(seeEntry(this.#referee.game, entry, this.#seat).text);
    return progress;
  }
}
