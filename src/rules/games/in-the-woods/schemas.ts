import { countSchema, firstSeatOption, seatSchema, tagged, z } from '../../engine/index.js';
import { DIRECTIONS } from '../../engine/index.js';
import { GRID, SWEETS, TERRAINS, TILE_NAMES } from './board.js';
import { PIECE_IDS } from './pieces.js';

const space = z.enum(GRID.names).describe('A space, as column and row: a1 is at the top left.');
const tile = z.enum(TILE_NAMES).describe('A tile, by the name of its top left space.');
const piece = z.enum(PIECE_IDS).describe('A piece, as role-seat.');
const sweet = z.enum(SWEETS);
const terrain = z.enum(TERRAINS);
const die = z.int().min(1).max(6);

export const optionsSchema = z.strictObject({ ...firstSeatOption });

export const moveSchema = z.discriminatedUnion('type', [
  tagged('turnUp', 'Turn up a face-down tile that has no piece on it.', { tile }),
  tagged('rotate', 'Rotate that tile so that its special space lies here.', { space }),
  tagged('move', 'Move a piece in a straight line, with a die that shows the distance.', {
    piece,
    to: space,
  }),
  tagged('endTurn', 'Discard the dice that are left.', {}),
  tagged('give', 'Give a sweet at a meeting, for two friendship counters.', { sweet }),
  tagged('keepSweets', 'Give nothing at a meeting, for one friendship counter.', {}),
]);

export const eventSchema = z.discriminatedUnion('type', [
  tagged('roundStarted', 'The tiles are shuffled and the pieces set up.', { round: z.int() }),
  tagged('rolled', 'A turn begins.', { seat: seatSchema, dice: z.array(die) }),
  tagged('turnedUp', 'A tile is turned face up.', { seat: seatSchema, tile, terrain }),
  tagged('rotated', "A tile's special space is settled.", { seat: seatSchema, space, terrain }),
  tagged('moved', 'A die moves a piece.', { seat: seatSchema, piece, die, to: space }),
  tagged('turnEnded', 'A seat discards the rest of its dice.', { seat: seatSchema }),
  tagged('sweetTaken', 'A camper picks up a sweet.', { piece, sweet }),
  tagged('caught', 'A leader sends a camper home.', { piece, lost: z.array(sweet) }),
  tagged('met', 'Two campers meet, and will go home.', { piece, other: piece, terrain }),
  tagged('befriended', 'A seat gets counters of the camper that its own has met.', {
    seat: seatSchema,
    camper: piece,
    gave: sweet.nullable(),
    total: countSchema,
  }),
  tagged('roundWon', 'A seat has three counters of one camper, and gets a Love counter.', {
    seat: seatSchema,
    camper: piece,
    love: countSchema,
  }),
]);

export const seenSchema = z.strictObject({
  round: z.int(),
  turnsLeft: countSchema.describe('Turns, of all seats together, after this one until the limit.'),
  turn: z.strictObject({
    seat: seatSchema,
    dice: z.array(die).describe('The dice not yet used.'),
    used: z.array(die),
    moved: z.array(piece),
  }),
  tiles: z.array(
    z.strictObject({
      tile,
      terrain: terrain.nullable().describe('Null while it lies face down.'),
      space: space.nullable().describe('Its special space, once that is settled.'),
    }),
  ),
  pieces: z.array(
    z.strictObject({
      piece,
      space,
      sweets: z.array(sweet),
      heading: z.enum(DIRECTIONS).nullable().describe('Its last direction in this turn.'),
    }),
  ),
  seats: z.array(
    z.strictObject({
      love: countSchema,
      friendship: z.array(z.strictObject({ camper: piece, count: countSchema })),
    }),
  ),
});

export type Options = z.infer<typeof optionsSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Seen = z.infer<typeof seenSchema>;
