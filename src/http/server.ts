import cors from '@fastify/cors';
import Fastify, {
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyRequest,
} from 'fastify';
import { reportError } from '../api/report.js';
import type { Services } from '../api/services.js';
import { draining } from '../players/gate.js';
import { ApiError } from '../support/errors.js';
import type { Logger } from '../support/logger.js';
import { parseJson } from '../support/parse-json.js';
import { requestIdOf } from './caller.js';
import { asApiError, sendProblem } from './problems.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route takes its body as bytes, not as JSON. */
    rawBody?: boolean;
  }
}

const RECEIVE_TIMEOUT_MS = 30_000;
const PROBES = new Set(['/healthz', '/readyz', '/metrics']);

/** Bodies are JSON whatever they claim to be, so that `curl -d` works as it stands. */
function acceptJson(app: FastifyInstance, depthLimit: number): void {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = (body: Buffer): string => {
    try {
      return decoder.decode(body);
    } catch {
      throw new ApiError('BAD_INPUT', 'The body must be JSON in UTF-8.');
    }
  };
  const parse = async (request: FastifyRequest, body: Buffer): Promise<unknown> => {
    if (request.routeOptions.config?.rawBody) return body;
    return body.length === 0 ? undefined : parseJson(decode(body), depthLimit);
  };
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, parse);
  app.addContentTypeParser('*', { parseAs: 'buffer' }, parse);
}

/** One line a request, with its route and not its URL, which could hold anything. */
function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', (request, reply, done) => {
    const route = request.routeOptions.url ?? null;
    const { matchId, id = matchId } = (request.params ?? {}) as { id?: string; matchId?: string };
    const ms = Math.round(reply.elapsedTime * 10) / 10;
    const subject = id !== undefined && /^[\da-f-]{36}$/.test(id) ? id : undefined;
    const fields = { method: request.method, route, id: subject, status: reply.statusCode, ms };
    request.log[route && PROBES.has(route) ? 'debug' : 'info'](fields, 'request');
    done();
  });
}

/** Fastify with what every door shares: bodies, request ids, logging, CORS and errors. */
export async function createServer(services: Services): Promise<FastifyInstance> {
  const { settings, gate, log } = services;
  const { limits, corsOrigins, trustProxy } = settings;
  const report = (error: unknown, logger: unknown): ApiError =>
    reportError(asApiError(error, limits), services, logger as Logger);
  const app = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIdOf,
    bodyLimit: limits.bodyBytes,
    requestTimeout: RECEIVE_TIMEOUT_MS,
    trustProxy: trustProxy.length > 0 && trustProxy,
    return503OnClosing: false,
    routerOptions: { maxParamLength: 16_384 },
    frameworkErrors: (error, request, reply) => void sendProblem(reply, report(error, request.log)),
  });
  acceptJson(app, limits.jsonDepth);
  if (log.isLevelEnabled('info')) logRequests(app);
  await app.register(cors, {
    origin: corsOrigins.includes('*') ? '*' : corsOrigins,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['retry-after', 'x-request-id'],
    maxAge: 7200,
  });
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    if (!gate.draining || request.url === '/healthz') return done();
    reply.header('connection', 'close');
    done(draining());
  });
  app.setErrorHandler((error, request, reply) => sendProblem(reply, report(error, request.log)));
  app.setNotFoundHandler((request) => {
    const message = `Nothing answers ${request.method} at this path. /openapi.yaml lists the routes.`;
    throw new ApiError('NOT_FOUND', message);
  });
  return app;
}
