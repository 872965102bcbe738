import { STATUS_CODES } from 'node:http';
import type { FastifyReply } from 'fastify';
import { ApiError, codeOf, STATUS, type ErrorCode } from '../support/errors.js';
import type { Limits } from '../support/limits.js';

/** Puts Fastify's own objections to a request into the API's terms. */
export function asApiError(error: unknown, limits: Limits): unknown {
  const code = codeOf(error);
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return new ApiError('TOO_LARGE', `A request's body may be ${limits.bodyBytes} bytes at most.`);
  }
  const { statusCode = 500 } = error as { statusCode?: number };
  if (statusCode === 404) return new ApiError('NOT_FOUND', 'There is nothing at this path.');
  if (code.startsWith('MER_') || statusCode >= 500) return error;
  return new ApiError('BAD_INPUT', `${(error as Error).message.slice(0, 200)}.`);
}

/** An RFC 9457 problem. */
export function problemOf({ code, message, retryAfter }: ApiError) {
  const status = STATUS[code];
  return {
    type: 'about:blank',
    title: STATUS_CODES[status],
    status,
    code,
    detail: message,
    retryAfter,
  };
}

/** Sets the status of a refusal, and the headers that go with it. */
export function refusing(reply: FastifyReply, code: ErrorCode): FastifyReply {
  if (code === 'UNAUTHENTICATED') reply.header('www-authenticate', 'Bearer');
  return reply.code(STATUS[code]).header('cache-control', 'no-store');
}

export function sendProblem(reply: FastifyReply, error: ApiError): FastifyReply {
  if (error.retryAfter) reply.header('retry-after', error.retryAfter);
  return refusing(reply, error.code)
    .type('application/problem+json')
    .send(JSON.stringify(problemOf(error)));
}
