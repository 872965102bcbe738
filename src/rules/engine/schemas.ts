import { z } from 'zod';
import type { Random } from './random.js';
import { quoted } from '../../common/words.js';

export const seatSchema = z.int().min(0).describe('A seat, counted from 0.');
export const countSchema = z.int().min(0);

/** One kind of move or event: a strict object tagged with its `type`. */
export function tagged<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
) {
  return z.strictObject({ type: z.literal(type), ...shape }).describe(description);
}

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

/** Spread this into the options of a game that has a first player. */
export const firstSeatOption = {
  firstSeat: seatSchema.optional().describe('The seat that starts. Default: drawn at random.'),
};

export function pickFirstSeat(
  options: { firstSeat?: number | undefined },
  seats: number,
  random: Random,
): number {
  return options.firstSeat ?? random.below(seats);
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
