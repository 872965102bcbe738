import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyReply } from 'fastify';
import { reportError } from '../api/report.js';
import type { Services } from '../api/services.js';
import { Outlet } from '../http/outlet.js';
import { problemOf } from '../http/problems.js';
import type { Feed } from '../support/feed.js';
import type { Logger } from '../support/logger.js';

/**
 * Sends a feed as server-sent events, each made by `frame`. It ends with a comment when the feed
 * completes, or with an `error` event that holds a problem.
 */
export async function sendEvents<T>(
  services: Services,
  reply: FastifyReply,
  feed: Feed<T>,
  frame: (value: T) => string,
): Promise<void> {
  const { limits } = services.settings;
  const response = reply.raw;
  const outlet = new Outlet(response, limits);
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
      response.write(frame(value));
      await outlet.drained();
    }
    response.end(': complete\n\n');
  } catch (error) {
    const problem = problemOf(reportError(error, services, reply.log as Logger));
    response.end(`event: error\ndata: ${JSON.stringify(problem)}\n\n`);
  } finally {
    clearInterval(keepAlive);
    feed.close();
  }
}
