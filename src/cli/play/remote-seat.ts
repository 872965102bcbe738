import { Client, hasCode, hasEnded, type NewMatch, type View } from '../../client/index.js';
import type { Move, Table } from '../../client/index.js';
import { at, times } from '../../common/lists.js';
import { Refusal } from '../../rules/engine/refusal.js';
import { signIn, type AccountFlags } from '../account.js';
import type { LocalSettings } from './local-seat.js';
import type { Situation, Seat } from './seat.js';

export interface RemoteSettings extends AccountFlags, Partial<LocalSettings> {
  game?: string | undefined;
  join?: string;
}

/** One seat at a match on a server. */
class RemoteSeat implements Seat {
  readonly #client: Client;
  readonly #seat: Table;
  #seq = 0;
  /** The person has acted since the last situation, or has yet to see one. */
  #acted = true;
  #tooLate = false;

  constructor(client: Client, seat: Table) {
    this.#client = client;
    this.#seat = seat;
  }

  async rules(): Promise<string> {
    const { gameId, rulesVersion } = await this.#seat.match();
    return (await this.#client.call('game', { id: gameId, rulesVersion })).rules;
  }

  async next(untilWaitedFor: boolean): Promise<Situation> {
    const happened = this.#tooLate ? ['Your move came too late.'] : [];
    const updates = this.#seat.updates({ afterSeq: this.#seq, include: ['text'] });
    for await (const { entries, view } of updates) {
      happened.push(...entries.map(({ text }) => text));
      const isAsked = view.seat !== null && view.toMove.includes(view.seat);
      const over = hasEnded(view) || (isAsked && view.legalMoves.length === 0);
      const hasChoice = isAsked || (!untilWaitedFor && view.legalMoves.length > 0);
      if (!over && !(hasChoice && (this.#acted || view.seq > this.#seq))) continue;
      this.#seq = view.seq;
      this.#acted = false;
      this.#tooLate = false;
      return situationOf(view, happened, over);
    }
    throw new Error('The server ended the stream before the match.');
  }

  async move(move: unknown): Promise<void> {
    try {
      await this.#seat.move(move as Move, { seenSeq: this.#seq });
    } catch (error) {
      if (hasCode(error, 'STALE_MOVE', 'NOT_YOUR_TURN', 'MATCH_NOT_ACTIVE')) this.#tooLate = true;
      else if (hasCode(error, 'ILLEGAL_MOVE', 'BAD_INPUT'))
        throw new Refusal('ILLEGAL_MOVE', error.message);
      else throw error;
    }
    this.#acted = true;
  }

  async resign(): Promise<void> {
    await this.#seat.resign();
    this.#acted = true;
  }
}

function situationOf(view: View, happened: string[], over: boolean): Situation {
  const { text = '', legalMoves, moveForms, toMove, seat, deadline } = view;
  const left = deadline === null ? null : Math.ceil((Date.parse(deadline) - Date.now()) / 1000);
  return {
    happened,
    text,
    legalMoves,
    moveForms: moveForms as Situation['moveForms'],
    mayWait: toMove.some((other) => other !== seat),
    secondsLeft: left && Math.max(0, left),
    over,
  };
}

/** The server checks the options and the names of bots. */
async function newMatch(client: Client, settings: RemoteSettings): Promise<NewMatch> {
  const { game = '', seat = 0, bots = ['search'], options, seed } = settings;
  const { seatCounts } = await client.call('game', { id: game });
  const roomy = seatCounts.find((count) => count > Math.max(seat, bots.length));
  const size = settings.seats ?? roomy ?? Math.max(...seatCounts);
  if (seat >= size) throw new Error(`seat must be from 0 to ${size - 1}.`);
  if (bots.length >= size && settings.bots) throw new Error(`The table has only ${size} seats.`);
  const rivals = times(size - 1, (index): object => {
    const bot = at(bots, Math.min(index, bots.length - 1));
    return bot === 'open' ? { kind: 'OPEN' } : { kind: 'BOT', bot };
  });
  return { game, options, seed, seats: rivals.toSpliced(seat, 0, { kind: 'ME' }) } as NewMatch;
}

/** Joins a match on a server, or makes one there. */
export async function remoteSeat(settings: RemoteSettings): Promise<Seat> {
  const { join, game, seat } = settings;
  const { url, token } = await signIn(settings, { name: 'Terminal player', kind: 'HUMAN' });
  const client = new Client({ url, token });
  const table = join
    ? await client.joinMatch(join, { game, seat })
    : await client.createMatch(await newMatch(client, settings));
  console.log(`You have seat ${table.seat} in match ${table.matchId}.`);
  if ((await table.match()).status === 'OPEN') {
    console.log(`Waiting for others: meeplehall play --url ${url} --join ${table.matchId}`);
  }
  return new RemoteSeat(client, table);
}
