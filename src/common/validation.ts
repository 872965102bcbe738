import { z } from 'zod';
import { quoted } from './words.js';

/** One line of a player's own text, which any database can store as it stands. */
export function freeText(maxLength: number) {
  return z
    .string()
    .min(1)
    .max(maxLength)
    .refine((text) => text.isWellFormed() && !/\p{Cc}/u.test(text), {
      error: 'must be one line of text, without control characters or lone surrogates',
    });
}

const MAX_ISSUES = 3;
const MAX_ISSUE_LENGTH = 240;

/** What a schema found wrong, as one short line that names each field. */
export function describeIssues(error: z.ZodError, nameOf = (path: string) => path): string {
  const lines = error.issues.slice(0, MAX_ISSUES).map((issue) => {
    const message =
      issue.code === 'unrecognized_keys'
        ? `unknown field ${issue.keys.map(quoted).join(', ')}`
        : issue.message;
    const line = issue.path.length > 0 ? `${nameOf(issue.path.join('.'))}: ${message}` : message;
    return line.length > MAX_ISSUE_LENGTH ? `${line.slice(0, MAX_ISSUE_LENGTH)}…` : line;
  });
  return lines.join('; ').toWellFormed();
}
