import { pino, type DestinationStream, type Logger } from 'pino';
import { codeOf, isTransient, rootCause } from './errors.js';

export type { Logger };

/** A bug in a game's rules. Its message may name a hidden card, so only its trace is kept. */
export class RulesFault extends Error {
  override readonly name = 'RulesFault';

  constructor(cause: unknown) {
    super(`The rules threw ${cause instanceof Error ? cause.name : 'a value'}`);
    if (cause instanceof Error) this.stack = cause.stack;
  }
}

/** Only these fields: others hold query parameters and rows, and so seeds and hands. */
function describeError(error: unknown) {
  const cause = rootCause(error);
  if (!(cause instanceof Error)) return { type: typeof cause, message: '', stack: '' };
  const frames = (cause.stack ?? '').split('\n').filter((line) => /^\s+at /.test(line));
  return {
    type: cause.name,
    code: codeOf(cause),
    message: cause.message,
    stack: frames.join('\n'),
  };
}

export function createLogger(level: string, destination?: DestinationStream): Logger {
  return pino({ level, serializers: { err: describeError } }, destination);
}

/** For work that nobody awaits. An outage is logged once by the heartbeat, not by each victim. */
export function inBackground(work: Promise<unknown>, log: Logger, what: string): void {
  work.catch((error: unknown) => {
    log[isTransient(error) ? 'debug' : 'error']({ err: error }, `${what} failed`);
  });
}
