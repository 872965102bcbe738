import { createHash } from 'node:crypto';
import { z } from 'zod';
import { codeOf } from '../../support/errors.js';

// A backup is gzipped lines of JSON: a header; for each table a heading and then its rows, each an
// array of Postgres's text for its values; and last, the SHA-256 of all the lines before.

export const BACKUP_FORMAT = 'meeplehall-backup';
export const BACKUP_VERSION = 1;

export const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  formatVersion: z.int(),
  /** The release that wrote it. */
  release: z.string(),
  createdAt: z.string(),
  migrations: z.array(z.string()).min(1),
});

export const headingSchema = z.object({
  table: z.string(),
  columns: z.array(z.string()),
  /** The last number that each numbered column has given out. */
  sequences: z.record(z.string(), z.string()),
});

export type Header = z.infer<typeof headerSchema>;
export type Heading = z.infer<typeof headingSchema>;

export interface Totals {
  tables: number;
  rows: number;
}

export function damaged(why: string): Error {
  return new Error(`The file is not a whole Meeplehall backup: ${why}. Nothing was restored.`);
}

export function parseLine<T>(schema: z.ZodType<T>, line: string, why: string): T {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    throw damaged(why);
  }
}

function checksumLine(sha256: string): string {
  return JSON.stringify({ sha256 });
}

/** Ends each piece with a newline, and the whole with its checksum. */
export async function* withChecksum(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const piece of pieces) {
    hash.update(`${piece}\n`);
    yield `${piece}\n`;
  }
  yield `${checksumLine(hash.digest('hex'))}\n`;
}

async function* linesOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  try {
    for await (const chunk of bytes) {
      const lines = decoder.decode(chunk, { stream: true }).split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      yield* lines;
    }
  } catch (error) {
    if (!codeOf(error).startsWith('Z_')) throw error;
    throw damaged(codeOf(error) === 'Z_BUF_ERROR' ? 'it is cut short' : 'it does not unzip');
  }
  if (rest !== '') throw damaged('it is cut short');
}

/** The lines before the checksum. It throws at the end unless they are all there and unchanged. */
export async function* checkedLines(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  let stated: string | undefined;
  for await (const line of linesOf(bytes)) {
    if (stated !== undefined) throw damaged('something follows its checksum');
    if (line.startsWith('{"sha256"')) {
      stated = line;
    } else {
      hash.update(`${line}\n`);
      yield line;
    }
  }
  if (stated === undefined) throw damaged('it is cut short');
  if (stated !== checksumLine(hash.digest('hex'))) throw damaged('its checksum does not match');
}
