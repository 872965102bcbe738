import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { callerOf } from '../http/caller.js';
import { sendJson } from '../http/send-json.js';
import { requireSession } from '../players/caller.js';
import { answerLong, answerShort } from '../schema/answering.js';
import { costOf, isLongRead, requestsFor } from '../schema/cost.js';
import { subscribe, type Subscription } from '../schema/operation.js';
import { operations } from '../schema/operations/index.js';
import { peel, type FileText } from '../schema/shape.js';
import type { Services } from '../services.js';
import { ApiError } from '../support/errors.js';
import { writerOf, type Writer } from './answer.js';
import { sendFile } from './download.js';
import { sendEvents } from './events.js';
import { includedBy, inputOf } from './input.js';
import { fieldNamer, routeOf, type Route } from './route.js';

function framer({ resume }: Subscription, write: Writer, include: string[]) {
  return async (value: object): Promise<string> => {
    const id = resume ? `id: ${resume.idOf(value)}\n` : '';
    return `${id}data: ${String(await write(value, include))}\n\n`;
  };
}

function handlerFor(route: Route, services: Services) {
  const { operation } = route;
  const write = writerOf(operation.output);
  const { download } = peel(operation.output);
  const nameOf = fieldNamer(route);
  return async (request: FastifyRequest, reply: FastifyReply) => {
    const caller = await callerOf(services, request, reply);
    const replays = 'atSeq' in (request.query as object);
    services.admission.admit(caller, requestsFor(costOf(operation, replays)));
    const input = inputOf(route, request);
    const include = includedBy(route, request);
    if (operation.kind === 'subscription') {
      const open = () => subscribe(operation, services, caller, input, nameOf);
      return sendEvents(services, reply, open, framer(operation, write, include));
    }
    const budget = isLongRead(operation, replays) ? services.pacer.budgetOf(caller) : undefined;
    const call = { operation, input, nameOf };
    const value = await (budget ? answerLong : answerShort)(services, caller, call);
    if (value === null) {
      if (operation.token) requireSession(caller);
      throw new ApiError('NOT_FOUND', 'There is none.');
    }
    if (download) return sendFile(services, reply, download, value as FileText);
    const text = await write(value as object, include, budget);
    reply.code(operation.creates ? 201 : 200).header('cache-control', 'no-store');
    return sendJson(reply.type('application/json; charset=utf-8'), text, services.settings.limits);
  };
}

/** Every operation that has a route. */
export function restRoutes(app: FastifyInstance, services: Services): void {
  for (const route of operations.map(routeOf)) {
    if (!route) continue;
    const url = route.url.replaceAll(/\{(\w+)\}/g, ':$1');
    const exposeHeadRoute = route.operation.kind === 'query';
    const config = { rawBody: route.upload !== undefined };
    const handler = handlerFor(route, services);
    app.route({ method: route.method, url, exposeHeadRoute, config, handler });
  }
}
