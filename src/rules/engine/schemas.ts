import { z } from 'zod';
import type { Random } from './random.js';

/** A seat, counted from 0. */
export const seatSchema = z.int().min(0).describe('A seat, counted from 0.');
/** A whole number, 0 or more. */
export const countSchema = z.int().min(0);

/** One kind of move or event: a strict object tagged with its `type`. */
export function tagged<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
) {
  return z.strictObject({ type: z.literal(type), ...shape }).describe(description);
}

/** Spread this into the options of a game that has a first player. */
export const firstSeatOption = {
  firstSeat: seatSchema.optional().describe('The seat that starts. Default: drawn at random.'),
};

/** The seat that the option `firstSeat` names, or else a random one. */
export function pickFirstSeat(
  options: { firstSeat?: number | undefined },
  seats: number,
  random: Random,
): number {
  return options.firstSeat ?? random.below(seats);
}
