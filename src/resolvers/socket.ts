import type { Duplex } from 'node:stream';
import { OperationTypeNode } from 'graphql';
import type { WebSocket } from 'ws';
import { reportError } from '../api/report.js';
import type { Services } from '../api/services.js';
import { Outlet } from '../http/outlet.js';
import type { Caller } from '../players/caller.js';
import { holderOf } from '../players/gate.js';
import { ApiError, type ErrorCode } from '../support/errors.js';
import type { Logger } from '../support/logger.js';
import { parseJson } from '../support/parse-json.js';
import type { GraphqlRequest } from './documents.js';
import { formatFailure } from './errors.js';
import { Exchange } from './exchange.js';
import type { Executor } from './executor.js';
import { FrameWriter } from './frames.js';
import type { Context } from './root.js';

/** The protocol's own close codes, and the standard ones after which its clients connect again. */
export const CLOSE = {
  restarting: 1012,
  tryLater: 1013,
  badMessage: 4400,
  notInitialised: 4401,
  forbidden: 4403,
  initTimeout: 4408,
  duplicateId: 4409,
  initTwice: 4429,
} as const;

const LONGEST_ID = 200;
const LONGEST_REASON = 120;

export interface Peer {
  socket: WebSocket;
  transport: Duplex;
  address: string;
  authorization: string | undefined;
  log: Logger;
}

interface Message {
  type?: unknown;
  id?: unknown;
  payload?: unknown;
}

/** One client of graphql-transport-ws. */
export class Connection {
  readonly #services: Services;
  readonly #executor: Executor;
  readonly #peer: Peer;
  readonly #outlet: Outlet;
  readonly #frames: FrameWriter;
  readonly #running = new Map<string, Exchange>();
  #cleanUps: (() => void)[] = [];
  #caller: Omit<Caller, 'onGone'> | null = null;
  #initialising = false;
  #closed = false;
  #unanswered = 0;
  #draining = false;
  /** Has sent something since it was last pinged. */
  alive = true;

  constructor(services: Services, executor: Executor, peer: Peer) {
    const { socket, transport } = peer;
    const { limits } = services.settings;
    this.#services = services;
    this.#executor = executor;
    this.#peer = peer;
    this.#outlet = new Outlet(transport, limits);
    this.#frames = new FrameWriter(socket, transport);
    const timer = setTimeout(() => {
      if (!this.#caller) this.close(CLOSE.initTimeout, 'Connection initialisation timeout');
    }, limits.socketInitSeconds * 1000);
    this.#cleanUps.push(() => clearTimeout(timer));
    socket.on('message', (data) => this.#receive((data as Buffer).toString()));
    socket.on('pong', () => (this.alive = true));
    // After an error, such as a message past the size limit, ws sends the close itself.
    socket.on('error', () => this.#release());
    socket.on('close', () => this.#release());
  }

  close(code: number, reason: string): void {
    this.#release();
    this.#frames.flush();
    this.#peer.socket.close(code, reason.slice(0, LONGEST_REASON));
  }

  /** Answers the queries and mutations under way, then tells the client to resume elsewhere. */
  drain(): void {
    this.#draining = true;
    if (this.#unanswered > 0) return;
    this.close(
      CLOSE.restarting,
      'UNAVAILABLE: shutting down. Connect again, and resume with afterSeq.',
    );
  }

  #release(): void {
    this.#closed = true;
    for (const id of this.#running.keys()) this.#cancel(id);
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
  }

  #cancel(id: string): void {
    const exchange = this.#running.get(id);
    this.#running.delete(id);
    exchange?.cancel();
  }

  readonly #send = (text: string): void => {
    if (this.#closed) return;
    this.#frames.send(text);
    // A client that asks without reading is not listened to until it has caught up.
    const drained = this.#outlet.drained();
    if (!drained || this.#peer.socket.isPaused) return;
    this.#peer.socket.pause();
    void drained.then(() => this.#peer.socket.resume());
  };

  #refuse(error: unknown): void {
    const { code, message } = reportError(error, this.#services, this.#peer.log);
    const codes: Partial<Record<ErrorCode, number>> = {
      BAD_INPUT: CLOSE.badMessage,
      TOO_LARGE: CLOSE.badMessage,
      UNAUTHENTICATED: CLOSE.forbidden,
      FORBIDDEN: CLOSE.forbidden,
    };
    this.close(codes[code] ?? CLOSE.tryLater, `${code}: ${message}`);
  }

  #receive(text: string): void {
    if (this.#closed) return;
    this.alive = true;
    try {
      const message = (parseJson(text, this.#services.settings.limits.jsonDepth) ?? {}) as Message;
      const { type, id, payload } = message;
      const hasId = typeof id === 'string' && id !== '' && id.length <= LONGEST_ID;
      if (type === 'subscribe' && hasId) this.#start(id, payload);
      else if (type === 'complete' && hasId) this.#cancel(id);
      else if (type === 'connection_init')
        this.#initialise(payload).catch((error) => this.#refuse(error));
      else if (type === 'ping') this.#send('{"type":"pong"}');
      else if (type !== 'pong')
        throw new ApiError('BAD_INPUT', 'That is no graphql-transport-ws message.');
    } catch (error) {
      this.#refuse(error);
    }
  }

  async #initialise(payload: unknown): Promise<void> {
    if (this.#initialising) return this.close(CLOSE.initTwice, 'Too many initialisation requests');
    this.#initialising = true;
    const { gate, sessions, settings } = this.#services;
    const { address, log } = this.#peer;
    const given = (payload ?? {}) as Record<string, unknown>;
    const authorization = given.authorization ?? given.Authorization ?? this.#peer.authorization;
    const identity = await gate.identify(authorization, address);
    if (this.#closed) return;
    const holder = holderOf({ ...identity, address });
    if (!gate.sockets.enter(holder)) {
      throw new ApiError(
        'RATE_LIMITED',
        `One caller may have ${settings.limits.socketsPerCaller} sockets.`,
      );
    }
    this.#cleanUps.push(() => gate.sockets.leave(holder));
    if (identity.session) {
      const reason = 'UNAUTHENTICATED: this token has expired or been revoked.';
      this.#cleanUps.push(
        sessions.hold(identity.session, () => this.close(CLOSE.forbidden, reason)),
      );
    }
    this.#caller = { ...identity, address, log };
    this.#send('{"type":"connection_ack"}');
  }

  #start(id: string, payload: unknown): void {
    if (!this.#caller) return this.close(CLOSE.notInitialised, 'Unauthorized');
    if (this.#running.has(id)) return this.close(CLOSE.duplicateId, 'Subscriber already exists');
    const exchange = new Exchange(id, this.#send);
    this.#running.set(id, exchange);
    void this.#run(id, exchange, payload, this.#caller);
  }

  async #run(id: string, exchange: Exchange, payload: unknown, who: Omit<Caller, 'onGone'>) {
    const { session, operator, address, log } = who;
    const caller = { session, operator, address, log, onGone: exchange.onGone };
    const context = { services: this.#services, caller };
    let answering = false;
    let errors: string | undefined;
    try {
      const request = this.#executor.admit(payload, context);
      answering = request.prepared.operation.operation !== OperationTypeNode.SUBSCRIPTION;
      if (answering) {
        this.#unanswered++;
        exchange.next(await this.#executor.executeToText(request, context));
      } else await this.#follow(request, context, exchange);
    } catch (error) {
      errors = JSON.stringify(formatFailure(error, context));
    }
    if (exchange.open) {
      this.#running.delete(id);
      exchange.end(errors);
    }
    if (answering && --this.#unanswered === 0 && this.#draining) setImmediate(() => this.drain());
  }

  async #follow(request: GraphqlRequest, context: Context, exchange: Exchange) {
    const { feed, serialise } = await this.#executor.open(request, context);
    const deliver = (result: string): Promise<void> | undefined => {
      exchange.next(result);
      return this.#outlet.drained();
    };
    try {
      await feed.each((value) => {
        const result = serialise(value);
        return typeof result === 'string' ? deliver(result) : result.then(deliver);
      });
    } finally {
      feed.close();
    }
  }
}
