import type { Moment } from '../cache/match-state.js';
import { afterUptime } from './timing.js';

/** How long a node has to see to a match before any other may. */
export const LEASE_MS = 2000;

export type Due = { at: number } & (
  | { what: 'timer' }
  | { what: 'timeout'; seat: number }
  | { what: 'abandonment' }
);

/** The next thing that time alone will do to an active match. */
export function nextDue(moment: Moment, idleSeconds: number): Due {
  const timer = moment.timerDeadline;
  if (timer !== null) return { what: 'timer', at: timer };
  const deadline = moment.firstDeadline();
  if (deadline) return { what: 'timeout', ...deadline };
  const at = afterUptime(moment.timing.lastAt, idleSeconds * 1000, moment.stage.outages);
  return { what: 'abandonment', at };
}
