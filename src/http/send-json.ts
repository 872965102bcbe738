import type { FastifyReply } from 'fastify';
import type { Limits } from '../support/limits.js';

/** Up to this much is taken by the kernel at once, whether or not anybody reads it. */
const TAKEN_AT_ONCE = 64_000;

/** Sends an answer. One that is long and is not read is dropped, like a stream that is not. */
export function sendJson(reply: FastifyReply, json: string | Buffer, limits: Limits): FastifyReply {
  if (json.length > TAKEN_AT_ONCE) reply.raw.setTimeout(limits.slowReaderSeconds * 1000);
  return reply.send(json);
}
