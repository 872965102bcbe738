import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '../../tests/support/api.js';

const MOVE = 'mutation ($input: MoveInput!) { makeMove(input: $input) { seq } }';
const UPDATES = `subscription ($matchId: ID!, $seat: Int, $afterSeq: Int) {
  matchUpdates(matchId: $matchId, seat: $seat, afterSeq: $afterSeq) {
    entries { seq at kind seat move events text hash }
    view { status }
  }
}`;

function fromGraphql({ data, errors }) {
  return errors ? { code: errors[0].extensions.code } : { value: Object.values(data)[0] };
}

function fromRest({ status, body }) {
  return status < 300 ? { value: body } : { code: body.code };
}

/** A socket's `error` message comes as a list. Anything else is a lost connection. */
function fromSocketError(error) {
  if (Array.isArray(error)) return fromGraphql({ errors: error });
  throw error;
}

/** Each sends a move once, and gives `{ value }` or `{ code }`, or throws if no answer came. */
const MOVE_DOORS = {
  rest: async ({ api }, { matchId, ...body }) =>
    fromRest(await api.request('POST', `/v1/matches/${matchId}/moves`, body)),
  graphql: async ({ api }, input) => fromGraphql(await api.graphql(MOVE, { input })),
  async socket({ socket }, input) {
    const results = socket.iterate({ query: MOVE, variables: { input } });
    const answer = await results.next().then(({ value }) => fromGraphql(value), fromSocketError);
    await results.return();
    return answer;
  },
};

/** Each adds to `entries` until its connection ends, and says whether the match has. */
const STREAM_DOORS = {
  async socket({ socket }, { matchId, seat, entries }) {
    const variables = { matchId, seat, afterSeq: entries.at(-1)?.seq ?? 0 };
    let status = 'ACTIVE';
    try {
      for await (const { data } of socket.iterate({ query: UPDATES, variables })) {
        entries.push(...data.matchUpdates.entries);
        ({ status } = data.matchUpdates.view);
      }
    } catch (error) {
      return fromSocketError(error);
    }
    return status === 'ACTIVE' ? { code: 'COMPLETED_EARLY' } : { value: status };
  },
  async events({ api }, { matchId, seat, entries }, signal) {
    const path = `/v1/matches/${matchId}/stream${seat === null ? '' : `?seat=${seat}`}`;
    const stream = await api.events(path, { 'last-event-id': String(entries.at(-1)?.seq ?? 0) });
    let status = 'ACTIVE';
    for (let done = false; !done && !signal.aborted; await sleep(100)) {
      ({ done } = stream);
      for (const update of stream.values.splice(0)) {
        entries.push(...update.entries);
        ({ status } = update.view);
      }
    }
    stream.stop();
    if (status !== 'ACTIVE') return { value: status };
    if (![200, 503].includes(stream.response.status))
      return { code: `HTTP_${stream.response.status}` };
    return { code: stream.error?.status ? stream.error.code : 'UNAVAILABLE' };
  },
};

/** A player's program: it sends each request again, to either node, until one answers it. */
export class Client {
  #lines;
  #random;
  #signal;
  retries = 0;

  constructor(urls, token, { random, signal }) {
    this.#lines = urls.map((url) => {
      const api = new Api(url, token);
      return { api, socket: api.socket({ lazyCloseTimeout: 2000 }) };
    });
    this.#random = random;
    this.#signal = signal;
  }

  /** Throws at a refusal. */
  async get(path) {
    const { value, code } = await this.#retry(async ({ api }) =>
      fromRest(await api.request('GET', path)),
    );
    if (code) throw new Error(`GET ${path} was answered with ${code}`);
    return value;
  }

  /** `{ value: { seq } }` or `{ code }`. The first try goes to `node`, if that is given. */
  move(input, node) {
    const doors = Object.values(MOVE_DOORS);
    return this.#retry((line) => this.#random.pick(doors)(line, input), node);
  }

  /** Follows a match to its end, resuming after the last entry received. */
  async follow(stream) {
    const { code } = await this.#retry((line) =>
      STREAM_DOORS[stream.door](line, stream, this.#signal),
    );
    if (code) throw new Error(`A stream of ${stream.matchId} ended with ${code}`);
  }

  close() {
    return Promise.allSettled(this.#lines.map(({ socket }) => socket.dispose()));
  }

  async #retry(send, node) {
    for (let attempt = 0; ; attempt++) {
      this.#signal.throwIfAborted();
      const line = (attempt === 0 && this.#lines[node]) || this.#random.pick(this.#lines);
      const answer = await send(line).catch(() => ({ code: 'UNAVAILABLE' }));
      if (answer.code !== 'UNAVAILABLE') return answer;
      this.retries++;
      await sleep(Math.min(1500, 25 * 2 ** attempt) + this.#random.below(50));
    }
  }
}
