import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Services } from '../api/services.js';
import { callerOf } from '../http/caller.js';
import { ApiError } from '../support/errors.js';
import { LLMS_TEXT } from './guide.js';
import { mcpServer } from './server.js';
import type { Context } from './tool.js';

const ONLY_POST = {
  jsonrpc: '2.0',
  id: null,
  error: { code: -32_000, message: 'This MCP endpoint keeps no sessions, and takes only POST.' },
};

/** The answer comes back as a value and leaves through Fastify, with CORS and the request id. */
async function exchange(context: Context, { headers, body }: FastifyRequest): Promise<Response> {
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
    return await transport.handleRequest(request, { parsedBody: body ?? null });
  } finally {
    await server.close();
  }
}

function checkRequest({ settings }: Services, { headers: { origin }, body }: FastifyRequest): void {
  const { corsOrigins } = settings;
  if (origin && !corsOrigins.includes('*') && !corsOrigins.includes(origin)) {
    throw new ApiError('FORBIDDEN', 'This origin is not among CORS_ORIGINS.');
  }
  if (Array.isArray(body)) throw new ApiError('BAD_INPUT', 'Send one message in each request.');
}

/** MCP over Streamable HTTP, and the page that tells a language model where to begin. */
export function mcpRoutes(app: FastifyInstance, services: Services): void {
  app.post('/mcp', async (request, reply) => {
    const caller = await callerOf(services, request, reply);
    services.gate.admit(caller);
    checkRequest(services, request);
    const response = await exchange({ services, caller }, request);
    reply.code(response.status).header('cache-control', 'no-store');
    return response.body
      ? reply.type('application/json').send(await response.text())
      : reply.send();
  });
  app.route({
    method: ['GET', 'DELETE'],
    url: '/mcp',
    handler: (_, reply) => reply.code(405).header('allow', 'POST').send(ONLY_POST),
  });
  app.get('/llms.txt', (_, reply) => reply.type('text/plain; charset=utf-8').send(LLMS_TEXT));
}
