import type { FastifyReply } from 'fastify';
import type { Limits } from '../support/limits.js';

/** Up to this much is taken by the kernel at once, whether or not anybody reads it. */
const TAKEN_AT_ONCE = 64_000;

/** Sends an answer. One that is long and is not read is dropped, like a stream that is not. */
export function sendJson(reply: FastifyReply, text: string, limits: Limits): FastifyReply {
  if (text.length <= TAKEN_AT_ONCE) return reply.send(text);
  reply.raw.setTimeout(limits.slowReaderSeconds * 1000);
  // As bytes it waits outside the heap.
  return reply.send(Buffer.from(text));
}
