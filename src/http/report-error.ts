import type { Services } from '../services.js';
import { toApiError, type ApiError } from '../support/errors.js';
import type { Logger } from '../support/logger.js';

/** What every API does with an error: masks it unless it was meant for the caller, and counts it. */
export function reportError(error: unknown, { metrics }: Services, log: Logger): ApiError {
  const reported = toApiError(error, log);
  metrics.errors.inc({ code: reported.code });
  return reported;
}
