import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const bump = 'planetary-bump';
const pair = ['player', 'player'];
const hurried = { clock: { moveSeconds: 3, onTimeout: 'AUTOPLAY' }, hurried: true };

/** `turns` is about how often the clients are asked. A `hurried` clock runs out, and races them. */
export const KINDS = [
  { game: 'nuclear-family', seats: [...pair, ...pair], turns: 12 },
  { game: bump, seats: pair, turns: 40, ...hurried },
  { game: bump, seats: ['player', 'bot', 'bot', 'player'], turns: 20 },
  { game: bump, seats: [...pair, ...pair], turns: 40 },
  { game: 'love-me-blender', seats: pair, clock: { moveSeconds: 3600 }, turns: 60 },
  { game: 'nuclear-family', seats: [...pair, 'bot', 'player'], turns: 12 },
];

/** Its players always move at once, so none of them should ever run out of time. */
export const STRICT = {
  game: bump,
  seats: pair,
  turns: 40,
  clock: { moveSeconds: 6 },
  strict: true,
};

/** Makes a match of a kind, with the player of each seat's number in that seat. */
export async function openMatch({ game, options, clock, seats }, players) {
  const planned = seats.map((who, seat) => ({
    kind: seat === 0 ? 'ME' : who === 'bot' ? 'BOT' : 'OPEN',
  }));
  const { id } = await players[0].post('/v1/matches', { game, options, clock, seats: planned });
  for (const [seat, { kind }] of planned.entries()) {
    if (kind === 'OPEN') await players[seat].post(`/v1/matches/${id}/join`, { seat });
  }
  return id;
}

/** Plays the players' seats of one match, and keeps all that the server told them. */
export class Table {
  #clients;
  #random;
  #highestReceipt = 0;
  #allowed = 0;
  #wake = () => {};
  turns = 0;
  ended = false;

  constructor(id, kind, clients, random) {
    this.id = id;
    this.kind = kind;
    this.#clients = clients;
    this.#random = random;
    const stream = (door, seat) => ({ matchId: id, door, seat, entries: [] });
    const [first, second] = random.pick([
      ['socket', 'events'],
      ['events', 'socket'],
    ]);
    this.told = {
      id,
      playerSeats: kind.seats.flatMap((who, seat) => (who === 'player' ? [seat] : [])),
      hurried: kind.hurried ?? false,
      strict: kind.strict ?? false,
      /** `{ seat, move, seq }` */
      receipts: [],
      streams: [stream(first, 0), stream(second, null)],
      /** For each set of moves sent at once by several seats, or by one to both nodes: the answers. */
      rounds: [],
      races: [],
      refusals: [],
      staleReads: 0,
    };
  }

  /** Lets play go on for a share of the match, so that it lasts through every fault. */
  allow(share) {
    this.#allowed = Math.max(this.#allowed, this.kind.turns * share);
    this.#wake();
  }

  get resting() {
    return this.ended || this.turns >= this.#allowed;
  }

  async play() {
    const following = this.told.streams.map((stream) => this.#clients[0].follow(stream));
    await Promise.all([this.#playTurns().finally(() => (this.ended = true)), ...following]);
  }

  async #view(seat) {
    const known = this.#highestReceipt;
    const path = `/v1/matches/${this.id}/view${seat === null ? '' : `?seat=${seat}`}`;
    const view = await this.#clients[seat ?? 0].get(path);
    if (view.seq < known) this.told.staleReads++;
    return view;
  }

  async #playTurns() {
    for (;;) {
      while (this.resting) await new Promise((resolve) => (this.#wake = resolve));
      const { status, toMove } = await this.#view(null);
      if (status !== 'ACTIVE') return;
      const seats = toMove.filter((seat) => this.told.playerSeats.includes(seat));
      const views = await Promise.all(seats.map((seat) => this.#view(seat)));
      const asked = views.filter((view) => view.toMove.includes(view.seat));
      if (asked.length === 0) await sleep(100);
      else await this.#takeTurn(asked);
    }
  }

  async #takeTurn(views) {
    const [view] = views;
    if (views.length > 1) {
      const sent = views.map((each, index) => this.#move(each, index % 2));
      this.told.rounds.push(await Promise.all(sent));
    } else if (this.#random.below(4) === 0) {
      this.told.races.push(await Promise.all([this.#move(view, 0), this.#move(view, 1)]));
    } else {
      const answer = await this.#move(view);
      if (answer.code) this.told.refusals.push(answer.code);
    }
    this.turns++;
  }

  async #move({ seat, seq: seenSeq, legalMoves }, node) {
    const { move } = this.#random.pick(legalMoves.filter(({ optional }) => !optional));
    const input = { matchId: this.id, seat, move, seenSeq, idempotencyKey: randomUUID() };
    const { value, code } = await this.#clients[seat].move(input, node);
    if (code) return { code };
    this.told.receipts.push({ seat, move, seq: value.seq });
    this.#highestReceipt = Math.max(this.#highestReceipt, value.seq);
    return { seq: value.seq };
  }
}
