import type { Caller } from '../players/caller.js';
import type { Services } from '../services.js';
import { perform, type FieldNamer, type Request } from './operation.js';

/** One call of an operation, as an API has read it. */
export interface Call {
  operation: Request;
  input: Record<string, unknown>;
  nameOf?: FieldNamer;
}

/** Runs a call whose answer is short. What is done with its value counts as short work too. */
export async function answerShort(services: Services, caller: Caller, call: Call) {
  const { pacer } = services;
  const { operation, input, nameOf } = call;
  const before = pacer.whenFree(caller);
  if (before) await before;
  const value = await perform(operation, services, caller, input, nameOf);
  const after = pacer.whenFree(caller);
  if (after) await after;
  return value;
}

/** Runs a call that is part of a long answer: a read is a step of the caller's budget. */
export function answerLong(services: Services, caller: Caller, call: Call): Promise<unknown> {
  const { operation, input, nameOf } = call;
  const waits = Number(input.wait) > 0 && input.atSeq === undefined;
  if (operation.kind === 'mutation' || operation.takesSteps || waits) {
    return answerShort(services, caller, call);
  }
  return services.pacer
    .budgetOf(caller)
    .step(() => perform(operation, services, caller, input, nameOf));
}
