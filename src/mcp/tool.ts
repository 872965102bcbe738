import { z } from 'zod';
import { describeIssues } from '../common/validation.js';
import type { Caller } from '../players/caller.js';
import { costOf, requestsFor } from '../schema/cost.js';
import { perform, type Request } from '../schema/operation.js';
import type { Services } from '../services.js';
import { ApiError } from '../support/errors.js';
import { ID_PATTERN } from '../support/ids.js';
import { MAX_WAIT_SECONDS } from '../support/limits.js';

/** Under the minute after which most clients give up on a call. */
const WAIT_SECONDS = 45;

export interface Context {
  services: Services;
  caller: Caller;
}

interface ToolSpec<Fields extends z.ZodRawShape> {
  name: string;
  description: string;
  input: Fields;
  /** `reads` changes nothing, `writes` only adds, and `destroys` gives something up for good. */
  effect: 'reads' | 'writes' | 'destroys';
  /** Calling it again with the same input changes nothing more. */
  idempotent?: boolean;
  /** It neither deals with other players nor shows what they wrote. */
  closedWorld?: boolean;
  /** It works without an account, whoever asks. */
  open?: boolean;
  run(context: Context, input: z.output<z.ZodObject<Fields>>): Promise<string> | string;
}

export interface Tool extends Omit<ToolSpec<z.ZodRawShape>, 'run'> {
  run(context: Context, input: unknown): Promise<string> | string;
}

/** A tool that checks its input, and answers in words. */
export function tool<Fields extends z.ZodRawShape>(spec: ToolSpec<Fields>): Tool {
  const schema = z.strictObject(spec.input);
  return {
    ...spec,
    run(context, input) {
      const parsed = schema.safeParse(input);
      if (!parsed.success) throw new ApiError('BAD_INPUT', `${describeIssues(parsed.error)}.`);
      return spec.run(context, parsed.data);
    },
  };
}

/** Runs an operation of the API at its usual cost, of which one request has been charged. */
export async function call<Answer>(
  { services, caller }: Context,
  operation: Request,
  input: object,
): Promise<Answer> {
  const further = requestsFor(costOf(operation, false)) - 1;
  if (further > 0) services.admission.admit(caller, further);
  return (await perform(operation, services, caller, input)) as Answer;
}

/** Checked by a refinement, which keeps a long pattern out of every prompt. */
export const anId = z
  .string()
  .toLowerCase()
  .refine((text) => ID_PATTERN.test(text), 'must be an id, exactly as you were given it');

export const ownSeat = z.int().min(0).max(99).optional().describe('Default: your seat.');

export const waitSeconds = z
  .number()
  .min(0)
  .max(MAX_WAIT_SECONDS)
  .default(WAIT_SECONDS)
  .describe('How long to wait for your turn.');
