import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyReply } from 'fastify';
import { Backpressure } from '../http/backpressure.js';
import { problemOf } from '../http/problems.js';
import { reportError } from '../http/report-error.js';
import type { Services } from '../services.js';
import type { Feed } from '../support/async/feed.js';
import type { Logger } from '../support/logger.js';

/** The id that an EventSource is given last, and so sends when it connects again. */
const END_ID = 'end';

function sayNoMore(reply: FastifyReply): void {
  void reply.code(204).header('cache-control', 'no-store').send();
}

/**
 * Sends a feed as server-sent events, each made by `frame`. It ends with a comment when the feed
 * completes, or with an `error` event that holds a problem. An EventSource connects again after
 * any end, until it gets 204. Other clients wait for the comment, and are never sent that.
 */
export async function sendEvents<T>(
  services: Services,
  reply: FastifyReply,
  open: () => Promise<Feed<T>>,
  frame: (value: T) => Promise<string>,
): Promise<void> {
  const { accept = '', 'last-event-id': lastId } = reply.request.headers;
  const isEventSource = accept.includes('text/event-stream');
  if (lastId === END_ID) return sayNoMore(reply);
  const feed = await open();
  if (isEventSource && lastId && feed.repeatsItsEnd) {
    feed.close();
    return sayNoMore(reply);
  }
  const { limits } = services.settings;
  const response = reply.raw;
  const backpressure = new Backpressure(response, limits);
  reply.hijack();
  response.writeHead(200, {
    ...(reply.getHeaders() as OutgoingHttpHeaders),
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store',
    'x-accel-buffering': 'no',
  });
  response.flushHeaders();
  const keepAlive = setInterval(() => response.write(':\n\n'), limits.keepAliveSeconds * 1000);
  try {
    for (let value = await feed.next(); value; value = await feed.next()) {
      response.write(await frame(value));
      await backpressure.drained();
    }
    response.end(`${isEventSource ? `id: ${END_ID}\n` : ''}: complete\n\n`);
  } catch (error) {
    const problem = problemOf(reportError(error, services, reply.log as Logger));
    response.end(`event: error\ndata: ${JSON.stringify(problem)}\n\n`);
  } finally {
    clearInterval(keepAlive);
    feed.close();
  }
}
