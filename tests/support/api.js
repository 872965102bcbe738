import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const PATIENCE_MS = 60_000;

/** Polls until `check` gives something truthy, and returns that. */
export async function until(check, what = String(check), patienceMs = PATIENCE_MS) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(25);
  }
}

/** One caller of a running server, over real sockets. */
export class Api {
  #sockets;

  /** `sockets` gathers the WebSocket clients, for whoever must close them. */
  constructor(url, token, sockets = []) {
    this.url = url;
    this.token = token;
    this.#sockets = sockets;
  }

  /** The same server, with another token. */
  as(token) {
    return new Api(this.url, token, this.#sockets);
  }

  /** The same caller, on another node. */
  on(server) {
    return Object.assign(server.as(this.token), { id: this.id, name: this.name });
  }

  get headers() {
    return this.token ? { authorization: `Bearer ${this.token}` } : {};
  }

  /** `{ status, headers, body }`, whatever the status. A string body is sent as it stands. */
  async request(method, path, body, headers = {}) {
    const raw = typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(this.url + path, {
      method,
      headers: { 'content-type': 'application/json', ...this.headers, ...headers },
      body: raw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = /[/+]json/.test(response.headers.get('content-type') ?? '');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  /** The body of an answer that must be a success. */
  async ok(method, path, body, headers) {
    const answer = await this.request(method, path, body, headers);
    assert.ok(answer.status < 300, `${method} ${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  get(path) {
    return this.ok('GET', path);
  }

  post(path, body, headers) {
    return this.ok('POST', path, body, headers);
  }

  /** `{ data, errors }`. */
  async graphql(query, variables, operationName) {
    return (await this.request('POST', '/graphql', { query, variables, operationName })).body;
  }

  /** The data of a GraphQL request that must have no errors. */
  async data(query, variables) {
    const { data, errors } = await this.graphql(query, variables);
    assert.equal(errors, undefined, JSON.stringify(errors));
    return data;
  }

  /** A new player: an `Api` with its token, `id` and `name`. */
  async register(name = 'Player', kind = 'HUMAN') {
    const { player, token } = await this.post('/v1/players', { name, kind });
    return Object.assign(this.as(token), { id: player.id, name });
  }

  /** A stock graphql-ws client. */
  socket(options = {}) {
    const client = createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: this.headers,
      retryAttempts: 0,
      ...options,
    });
    this.#sockets.push(client);
    return client;
  }

  /** Gathers a subscription's `values` until it is `done`, with any `error`. */
  subscribe(query, variables, client = this.socket()) {
    const stream = { values: [], done: false, error: undefined };
    stream.stop = client.subscribe(
      { query, variables },
      {
        next: ({ data, errors }) =>
          stream.values.push(errors ? { errors } : Object.values(data)[0]),
        error: (error) => Object.assign(stream, { done: true, error }),
        complete: () => (stream.done = true),
      },
    );
    return stream;
  }

  /** The same for server-sent events, with their `ids`. */
  async events(path, headers = {}) {
    const abort = new AbortController();
    const response = await fetch(this.url + path, {
      headers: { ...this.headers, ...headers },
      signal: abort.signal,
    });
    const stream = { response, values: [], ids: [], done: false, stop: () => abort.abort() };
    readEvents(response, stream)
      .catch((error) => (stream.error ??= error))
      .finally(() => (stream.done = true));
    return stream;
  }

  view(matchId, seat, more = '') {
    return this.get(`/v1/matches/${matchId}/view?${seat === null ? '' : `seat=${seat}`}${more}`);
  }

  /** Makes the first listed move that answers the seat's decision. */
  async moveOnce(matchId, seat, extra = {}) {
    const { legalMoves } = await this.view(matchId, seat);
    return this.post(`/v1/matches/${matchId}/moves`, { seat, move: legalMoves[0].move, ...extra });
  }
}

async function readEvents(response, stream) {
  let rest = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const blocks = (rest + text).split('\n\n');
    rest = blocks.pop();
    for (const block of blocks) {
      const data = block.match(/^data: (.*)$/m)?.[1];
      if (block.startsWith('event: error')) stream.error = JSON.parse(data);
      else if (data) {
        stream.values.push(JSON.parse(data));
        stream.ids.push(block.match(/^id: (.*)$/m)?.[1]);
      }
    }
  }
}

/** Makes a match in which each of `players` has one seat, in order, and returns it once started. */
export async function seatedMatch(players, input = {}) {
  const seats = players.map((_, seat) => ({ kind: seat === 0 ? 'ME' : 'OPEN' }));
  let match = await players[0].post('/v1/matches', { game: 'atomic-goats', seats, ...input });
  for (const player of players.slice(1))
    ({ match } = await player.post(`/v1/matches/${match.id}/join`));
  return match;
}

/** Plays first listed moves for whoever is waited for, `count` times or to the end. */
export async function playOn(matchId, players, count = Infinity) {
  let view = await players[0].view(matchId, 0);
  for (let made = 0; made < count && view.status === 'ACTIVE'; made++) {
    const [seat] = view.toMove;
    ({ view } = await players[seat].moveOnce(matchId, seat));
  }
  return view;
}
