import { randomUUID } from 'node:crypto';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { CancelledNotificationSchema, ErrorCode } from '@modelcontextprotocol/sdk/types.js';
import { isJSONRPCRequest, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { jsonOf } from '../http/body.js';
import { callerOf } from '../http/caller.js';
import { reportError } from '../http/report-error.js';
import type { Caller } from '../players/caller.js';
import type { Services } from '../services.js';
import { ApiError, STATUS } from '../support/errors.js';
import { callName, Cancellations } from './cancellation.js';
import { llmsText } from './guide.js';
import { checkOrigin } from './origins.js';
import { mcpServer } from './server.js';
import type { Context } from './tool.js';

const SESSION_ID = 'mcp-session-id';
const SERVER_ERROR = -32_000;

/** The answer comes back as a value and leaves through Fastify, with CORS and the request id. */
async function exchange(context: Context, { headers }: FastifyRequest, message: unknown) {
  const passed = new Headers({
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
  });
  const version = headers['mcp-protocol-version'];
  if (typeof version === 'string') passed.set('mcp-protocol-version', version);
  const request = new Request('http://localhost/mcp', { method: 'POST', headers: passed });
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  const server = mcpServer(context);
  await server.connect(transport);
  try {
    return await transport.handleRequest(request, { parsedBody: message });
  } finally {
    await server.close();
  }
}

/** A JSON-RPC error for what could not be read as a request, and so has no id. */
function refuse(reply: FastifyReply, code: number, error: ApiError): FastifyReply {
  const body = { jsonrpc: '2.0', id: null, error: { code, message: error.message } };
  return reply.code(STATUS[error.code]).send(body);
}

async function pass(reply: FastifyReply, response: Response): Promise<FastifyReply> {
  reply.code(response.status);
  return response.body ? reply.type('application/json').send(await response.text()) : reply.send();
}

function handlerFor(services: Services) {
  const cancellations = new Cancellations(services);
  return async (request: FastifyRequest, reply: FastifyReply) => {
    const caller = await callerOf(services, request, reply);
    services.admission.admit(caller);
    let message: unknown;
    try {
      message = jsonOf(request.body as Buffer | undefined, services.settings.limits.jsonDepth);
    } catch (error) {
      return refuse(reply, ErrorCode.ParseError, reportError(error, services, caller.log));
    }
    if (!JSONRPCMessageSchema.safeParse(message).success) {
      const error = new ApiError('BAD_INPUT', 'Send one JSON-RPC 2.0 message in each request.');
      return refuse(reply, ErrorCode.InvalidRequest, reportError(error, services, caller.log));
    }
    const sessionId = request.headers[SESSION_ID];
    const answer = (as: Caller) => exchange({ services, caller: as }, request, message);
    if (!isJSONRPCRequest(message)) {
      const id = CancelledNotificationSchema.safeParse(message).data?.params.requestId;
      if (id !== undefined) await cancellations.cancel(callName(caller, sessionId, id));
      return pass(reply, await answer(caller));
    }
    if (message.method === 'initialize') reply.header(SESSION_ID, randomUUID());
    const name = callName(caller, sessionId, message.id);
    const response = await cancellations.run(name, caller, answer);
    // A cancelled call gets no answer, and only a stream can end without one.
    return response ? pass(reply, response) : reply.type('text/event-stream').send('');
  };
}

/** MCP over Streamable HTTP, and the page that tells a language model where to begin. */
export function mcpRoutes(app: FastifyInstance, services: Services): void {
  const onRequest = async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
    reply.header('cache-control', 'no-store');
    checkOrigin(services.settings, request.headers.origin);
  };
  app.post('/mcp', { onRequest, config: { rawBody: true } }, handlerFor(services));
  app.route({
    method: ['GET', 'PUT', 'PATCH', 'DELETE'],
    url: '/mcp',
    onRequest,
    handler(_, reply) {
      const message = 'This MCP endpoint keeps no sessions, and takes only POST.';
      reply.header('allow', 'POST');
      return refuse(reply, SERVER_ERROR, new ApiError('METHOD_NOT_ALLOWED', message));
    },
  });
  const guide = llmsText(services.catalogue.games);
  app.get('/llms.txt', (_, reply) => reply.type('text/plain; charset=utf-8').send(guide));
}
