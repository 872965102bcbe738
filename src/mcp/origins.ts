import { ApiError } from '../support/errors.js';
import type { Settings } from '../support/settings.js';

const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[?::1\]?)$/i;

/** Only this machine reaches the server, and its operator has said nothing of other sites. */
function isPrivate({ host, corsOriginsGiven, trustProxy }: Settings): boolean {
  return LOOPBACK.test(host) && !corsOriginsGiven && trustProxy.length === 0;
}

/** Keeps other sites' pages, and names rebound to this address, from calling tools. */
export function checkOrigin(settings: Settings, origin: string | undefined): void {
  if (!origin || settings.corsOrigins.includes(origin)) return;
  if (!settings.corsOrigins.includes('*')) {
    throw new ApiError('FORBIDDEN', 'This origin is not among CORS_ORIGINS.');
  }
  if (isPrivate(settings) && !LOOPBACK.test(URL.parse(origin)?.hostname ?? '')) {
    const message = 'On a loopback HOST only local pages may use MCP. List others in CORS_ORIGINS.';
    throw new ApiError('FORBIDDEN', message);
  }
}
