import type { z } from 'zod';
import type { Budget } from '../players/work/budget.js';
import { elementOf, peel } from '../schema/shape.js';
import { sharedText } from '../support/async/shared-text.js';
import type { Page } from '../support/paging.js';
import { presenterOf } from './output.js';

/** Writes an operation's value as the JSON of an answer: at once, or as bytes within a budget. */
export type Writer = (
  value: object,
  include: readonly string[],
  budget?: Budget,
) => Promise<string | Buffer>;

function objectWriter(shape: z.ZodType): Writer {
  const present = presenterOf(shape);
  return async (value, include, budget) => {
    const write = () =>
      sharedText(value, `rest ${include.join()}`, () => JSON.stringify(present(value, include)));
    if (!budget) return write();
    return budget.step(async () => {
      const bytes = Buffer.from(await write());
      budget.add(bytes.length);
      return bytes;
    });
  };
}

/** A list comes as `{ items }`, and a page with its `nextCursor`. Each item is a step. */
export function writerOf(output: z.ZodType): Writer {
  const { pageOf } = peel(output);
  const item = pageOf ?? elementOf(output);
  if (!item) return objectWriter(output);
  const writeItem = objectWriter(item);
  return async (value, include, budget) => {
    const page = pageOf ? (value as Page<object>) : undefined;
    const parts: (string | Buffer)[] = ['{"items":['];
    for (const each of page?.items ?? (value as object[])) {
      if (parts.length > 1) parts.push(',');
      parts.push(await writeItem(each, include, budget));
    }
    const cursor = page?.hasMore ? page.cursors.at(-1) : null;
    parts.push(page ? `],"nextCursor":${JSON.stringify(cursor)}}` : ']}');
    return Buffer.concat(parts.map((part) => (Buffer.isBuffer(part) ? part : Buffer.from(part))));
  };
}
