import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ApiError } from '../support/errors.js';
import { parseJson } from './parse-json.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route takes its body as bytes, not as JSON. */
    rawBody?: boolean;
  }
}

const decoder = new TextDecoder('utf-8', { fatal: true });

function decode(body: Buffer | undefined): string {
  try {
    return decoder.decode(body);
  } catch {
    throw new ApiError('BAD_INPUT', 'The body must be JSON in UTF-8.');
  }
}

export function jsonOf(body: Buffer | undefined, depthLimit: number): unknown {
  return parseJson(decode(body), depthLimit);
}

/** Bodies are JSON whatever they claim to be, so that `curl -d` works as it stands. */
export function acceptJson(app: FastifyInstance, depthLimit: number): void {
  const parse = async (request: FastifyRequest, body: Buffer): Promise<unknown> => {
    if (request.routeOptions.config?.rawBody) return body;
    return body.length === 0 ? undefined : jsonOf(body, depthLimit);
  };
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, parse);
  app.addContentTypeParser('*', { parseAs: 'buffer' }, parse);
}
