import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { costOf, requestsFor } from '../api/cost.js';
import { perform, subscribe, type Subscription } from '../api/operation.js';
import { operations } from '../api/operations/index.js';
import type { Services } from '../api/services.js';
import { peel, type FileText } from '../api/shape.js';
import { callerOf } from '../http/caller.js';
import { requireSession } from '../players/caller.js';
import { ApiError } from '../support/errors.js';
import { sendFile } from './download.js';
import { sharedText, shareText } from '../support/shared-text.js';
import { sendEvents } from './events.js';
import { includedBy, inputOf } from './input.js';
import { bodyPresenter, type Presenter } from './output.js';
import { fieldNamer, routeOf, type Route } from './route.js';

function framer({ resume }: Subscription, present: Presenter, include: string[]) {
  const key = `events ${include.join()}`;
  return (value: object): string => {
    const known = sharedText(value, key);
    if (known !== undefined) return known;
    const id = resume ? `id: ${resume.idOf(value)}\n` : '';
    return shareText(value, key, `${id}data: ${JSON.stringify(present(value, include))}\n\n`);
  };
}

function handlerFor(route: Route, services: Services) {
  const { operation } = route;
  const present = bodyPresenter(operation.output);
  const { download } = peel(operation.output);
  const nameOf = fieldNamer(route);
  return async (request: FastifyRequest, reply: FastifyReply) => {
    const caller = await callerOf(services, request, reply);
    services.gate.admit(
      caller,
      requestsFor(costOf(operation, 'atSeq' in (request.query as object))),
    );
    const input = inputOf(route, request);
    const include = includedBy(route, request);
    if (operation.kind === 'subscription') {
      const feed = await subscribe(operation, services, caller, input, nameOf);
      return sendEvents(services, reply, feed, framer(operation, present, include));
    }
    const value = await perform(operation, services, caller, input, nameOf);
    if (value === null) {
      if (operation.token) requireSession(caller);
      throw new ApiError('NOT_FOUND', 'There is none.');
    }
    if (download) return sendFile(services, reply, download, value as FileText);
    reply.code(operation.creates ? 201 : 200).header('cache-control', 'no-store');
    return reply
      .type('application/json; charset=utf-8')
      .send(JSON.stringify(present(value, include)));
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
