import { ApiError } from '../support/errors.js';

function nestsDeeperThan(value: unknown, limit: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (limit === 0) return true;
  if (Array.isArray(value)) return value.some((item) => nestsDeeperThan(item, limit - 1));
  const fields = value as Record<string, unknown>;
  for (const key in fields) if (nestsDeeperThan(fields[key], limit - 1)) return true;
  return false;
}

/** Parses JSON from a caller, for any API. V8's parser keeps no call stack, so depth is safe. */
export function parseJson(text: string, depthLimit: number): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text);
  } catch (error) {
    const place = /position \d+/.exec((error as Error).message)?.[0];
    throw new ApiError('BAD_INPUT', `That is not valid JSON${place ? ` (see ${place})` : ''}.`);
  }
  if (!nestsDeeperThan(value, depthLimit)) return value;
  throw new ApiError('TOO_LARGE', `JSON may be nested ${depthLimit} deep at most.`);
}
