import type { Caller } from '../../players/caller.js';
import type { Budget } from '../../players/work/budget.js';
import type { Services } from '../../services.js';

/** What every resolver is given. */
export interface Context {
  services: Services;
  caller: Caller;
  /** Only where the answer may be long. */
  budget?: Budget | undefined;
  /** In a subscription: the value to show. */
  value?: object;
}
