import { ApiError } from './errors.js';

const QUOTE = 34;
const BACKSLASH = 92;

function nestsDeeperThan(text: string, limit: number): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) inString = !inString;
    else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === 123 || code === 91) depth++;
    else if (code === 125 || code === 93) depth--;
    if (depth > limit) return true;
  }
  return false;
}

/** Parses JSON from a caller, on any door. */
export function parseJson(text: string, depthLimit: number): unknown {
  if (nestsDeeperThan(text, depthLimit)) {
    throw new ApiError('TOO_LARGE', `JSON may be nested ${depthLimit} deep at most.`);
  }
  try {
    return JSON.parse(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text);
  } catch (error) {
    const place = /position \d+/.exec((error as Error).message)?.[0];
    throw new ApiError('BAD_INPUT', `That is not valid JSON${place ? ` (see ${place})` : ''}.`);
  }
}
