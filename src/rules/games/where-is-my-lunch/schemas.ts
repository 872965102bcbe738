import { countSchema, firstSeatOption, seatSchema, tagged, z } from '../../engine/index.js';

const square = z
  .string()
  .regex(/^[a-o](?:[1-9]|1[0-3])$/)
  .describe('A square, as column and row: a1 is at the top left.');
const value = z.int().min(2).max(5).describe('The number on a lunch marker.');
const mouse = z.int().min(1).max(10).describe("A mouse's number.");
const path = z.array(square).describe('The squares that it enters, in order.');
const opening = z.string().describe('The two squares that it joins: d3-d4.');

export const optionsSchema = z.strictObject({ ...firstSeatOption });

export const moveSchema = z.discriminatedUnion('type', [
  tagged('placeCat', 'Put your cat on the board.', { square }),
  tagged('takeLunch', 'Choose which of your lunches to place next.', { value }),
  tagged('placeLunch', 'Put the lunch that you chose on the board.', { square }),
  tagged('step', 'Move your cat one square north, east, south or west.', { to: square }),
  tagged('stop', "End your cat's move.", {}),
]);

export const eventSchema = z.discriminatedUnion('type', [
  tagged('catPlaced', 'A cat enters the plant.', { seat: seatSchema, square }),
  tagged('lunchTaken', 'A seat picks the lunch that it will place.', { seat: seatSchema, value }),
  tagged('lunchPlaced', 'A lunch is put down.', { seat: seatSchema, square, value }),
  tagged('roundStarted', 'A round begins.', { round: z.int() }),
  tagged('stepped', 'A cat takes a step.', { seat: seatSchema, to: square }),
  tagged('fled', 'A mouse runs from the cat. With no path, it is cornered.', { mouse, path }),
  tagged('crept', 'A mouse creeps toward a lunch.', { mouse, path }),
  tagged('eaten', 'A mouse eats a lunch, and the seat whose turn it is scores.', {
    mouse,
    square,
    value,
    owner: seatSchema,
    seat: seatSchema,
    points: countSchema,
  }),
  tagged('lastRound', 'A seat has no lunch on the board, so this round is the last.', {
    seat: seatSchema,
  }),
]);

export const seenSchema = z.strictObject({
  round: countSchema.describe('The round, 1 to 40. 0 during setup.'),
  lastRound: z.boolean().describe('The match ends with this round.'),
  firstSeat: seatSchema,
  seat: seatSchema.nullable().describe('Your seat. Null for a spectator.'),
  map: z.strictObject({
    name: z.string(),
    rows: z.array(z.string()).describe('A letter for each square of a room, a dot for a corridor.'),
    doors: z.array(opening),
    holes: z.array(opening),
  }),
  mice: z.array(square).describe('Where mice 1 to 10 are.'),
  lunches: z.array(z.strictObject({ seat: seatSchema, square, value })),
  placing: value.nullable().describe('The lunch that has been chosen and is about to be placed.'),
  prowl: z
    .strictObject({ seat: seatSchema, stepsLeft: z.number() })
    .nullable()
    .describe('The cat that is moving. A step from a reactor square costs half a step.'),
  seats: z.array(
    z.strictObject({
      cat: square.nullable(),
      unplaced: z.array(value),
      points: countSchema.describe('Scored by mice so far.'),
      score: countSchema.describe("Those points and the seat's lunches on the board."),
    }),
  ),
});

export type Options = z.infer<typeof optionsSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Seen = z.infer<typeof seenSchema>;
