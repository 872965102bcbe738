import { hash } from 'node:crypto';
import type { RequestId } from '@modelcontextprotocol/sdk/types.js';
import { signal } from '../cluster/signals.js';
import type { Caller } from '../players/caller.js';
import type { Services } from '../services.js';
import { Listeners } from '../support/async/listeners.js';

const CANCELLED = 'mcp-cancelled';

/** Runs work whose waits end, as at a hang-up, when it calls them off or is itself over. */
export async function withCallOff<T>(
  caller: Caller,
  work: (caller: Caller, callOff: () => void) => Promise<T>,
): Promise<T> {
  const callbacks = new Set<() => void>();
  let over = false;
  const callOff = (): void => {
    over = true;
    for (const callback of callbacks) callback();
  };
  const onGone = (callback: () => void) => {
    if (over) callback();
    else callbacks.add(callback);
    return () => void callbacks.delete(callback);
  };
  const forget = caller.onGone(callOff);
  try {
    return await work({ ...caller, onGone }, callOff);
  } finally {
    forget();
    callOff();
  }
}

/**
 * Names a call on every node. Each client numbers its own requests, so two that share a token or an
 * address are told apart by the session id that they were given.
 */
export function callName(caller: Caller, sessionId: unknown, requestId: RequestId): string {
  const client = [caller.session?.tokenId, sessionId];
  const known = client.some(Boolean) ? client : caller.address;
  return hash('sha256', JSON.stringify([known, requestId]), 'base64url');
}

/** Carries a cancellation, which is a request of its own, to the node that has the call. */
export class Cancellations {
  readonly #services: Services;
  readonly #running = new Listeners<string>();

  constructor(services: Services) {
    this.#services = services;
    services.signals.on(CANCELLED, (names) => names.forEach((name) => this.#running.call(name)));
  }

  /** Runs a call, whose waits end if it is cancelled. It then gives null. */
  run<T>(name: string, caller: Caller, work: (caller: Caller) => Promise<T>): Promise<T | null> {
    return withCallOff(caller, async (waiter, callOff) => {
      let cancelled = false;
      const forget = this.#running.add(name, () => {
        cancelled = true;
        callOff();
      });
      const result = await work(waiter).finally(forget);
      return cancelled ? null : result;
    });
  }

  cancel(name: string): Promise<void> {
    const { db, heartbeat } = this.#services;
    return heartbeat.guard(() => signal(db, CANCELLED, [name]));
  }
}
