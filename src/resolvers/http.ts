import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { OperationTypeNode, type GraphQLFormattedError } from 'graphql';
import Negotiator from 'negotiator';
import { anonymous, callerOf } from '../http/caller.js';
import { parseJson } from '../http/parse-json.js';
import { asApiError, refusing } from '../http/problems.js';
import { sendJson } from '../http/send-json.js';
import type { Services } from '../services.js';
import { ApiError, type ErrorCode } from '../support/errors.js';
import { formatFailure } from './execution/errors.js';
import type { Executor } from './execution/executor.js';

const PLAIN_JSON = 'application/json; charset=utf-8';
const MEDIA_TYPES = [PLAIN_JSON, 'application/graphql-response+json; charset=utf-8'];

/** Plain JSON is for those who state no preference, or ask for neither type. */
function answering(request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const type = new Negotiator(request).mediaType(MEDIA_TYPES) ?? PLAIN_JSON;
  return reply.type(type).header('cache-control', 'no-store');
}

function fromQueryString(request: FastifyRequest, depthLimit: number): unknown {
  const { variables, ...rest } = request.query as Record<string, unknown>;
  return {
    ...rest,
    variables: typeof variables === 'string' ? parseJson(variables, depthLimit) : variables,
  };
}

/** The first error that says when to retry sets the header too. */
function setRetryAfter(reply: FastifyReply, errors: readonly GraphQLFormattedError[]): void {
  const seconds = errors.find((error) => error.extensions?.retryAfter)?.extensions?.retryAfter;
  if (seconds) reply.header('retry-after', seconds);
}

/** GraphQL over HTTP. A request that ran answers 200; one that did not has its code's status. */
export function graphqlRoutes(app: FastifyInstance, services: Services, executor: Executor): void {
  app.route({
    method: ['GET', 'POST'],
    url: '/graphql',
    errorHandler(error, request, reply) {
      const context = { services, caller: anonymous(request, reply) };
      const errors = formatFailure(asApiError(error, services.settings.limits), context);
      setRetryAfter(reply, errors);
      refusing(reply, errors[0]?.extensions?.code as ErrorCode);
      void answering(request, reply).send({ errors });
    },
    async handler(request, reply) {
      const context = { services, caller: await callerOf(services, request, reply) };
      const isPost = request.method === 'POST';
      const body = isPost
        ? request.body
        : fromQueryString(request, services.settings.limits.jsonDepth);
      const admitted = await executor.admit(body, context);
      const { kind } = admitted;
      if (kind === OperationTypeNode.SUBSCRIPTION) {
        throw new ApiError(
          'BAD_INPUT',
          'Subscribe over a WebSocket here, with graphql-transport-ws.',
        );
      }
      if (kind === OperationTypeNode.MUTATION && !isPost) {
        reply.header('allow', 'POST');
        throw new ApiError('METHOD_NOT_ALLOWED', 'Send a mutation with POST.');
      }
      const result = await executor.execute(admitted, context);
      if (result.errors) setRetryAfter(reply, result.errors);
      return sendJson(answering(request, reply), result.json, services.settings.limits);
    },
  });
}
