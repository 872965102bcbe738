import { countSchema, firstSeatOption, seatSchema, tagged, z } from '../../engine/index.js';
import { CARD_IDS } from './cards.js';

const card = z.enum(CARD_IDS).describe('A resource card, as suit-value.');
const space = z.int().min(1).max(6).describe('A pasture space, 1 to 6.');
const dirtyColour = z.enum(['yellow', 'green']);
const goats = z.strictObject({ brown: countSchema, yellow: countSchema, green: countSchema });
const pasture = z.array(goats).length(6).describe('The goats on spaces 1 to 6.');

export const optionsSchema = z.strictObject({ ...firstSeatOption });

export const moveSchema = z.discriminatedUnion('type', [
  tagged('play', 'Lead a card, or beat the last one.', { card }),
  tagged('dropOut', 'Leave the trick. Legal only when no card in hand beats the last one.', {}),
  tagged('scrub', 'Send one of your goats to the facility.', { colour: dirtyColour, space }),
  tagged('keepLayout', 'Leave your goats where they stand.', {}),
  tagged('arrange', 'Lay out all your goats at pasture, at most three a space.', { pasture }),
]);

export const eventSchema = z.discriminatedUnion('type', [
  tagged('roundStarted', 'A round begins.', { round: z.int() }),
  tagged('reshuffled', 'The discards are shuffled back into the deck.', {}),
  tagged('dealt', 'Your new hand.', { cards: z.array(card) }),
  tagged('played', 'A seat lays a card.', { seat: seatSchema, card }),
  tagged('droppedOut', 'A seat cannot beat the card, or has none left.', { seat: seatSchema }),
  tagged('scrubbed', 'The winner of a trick sends a goat to the facility.', {
    seat: seatSchema,
    colour: dirtyColour,
    space,
  }),
  tagged('blocked', 'The winner has no goat to send, and blocks a place.', { seat: seatSchema }),
  tagged('arranged', 'A seat has moved its goats.', { seat: seatSchema, pasture }),
  tagged('irradiated', 'A seat rolls, and the goats that stood on that space are hit.', {
    seat: seatSchema,
    space,
    hit: goats,
  }),
  tagged('returned', 'Scrubbed goats come home brown.', { seat: seatSchema, goats: countSchema }),
]);

export const seenSchema = z.strictObject({
  round: z.int().describe('The round, 1 to 10.'),
  phase: z.enum(['scrubbing', 'irradiation', 'over']),
  leader: seatSchema.describe('The seat that leads this trick.'),
  seat: seatSchema.nullable().describe('Your seat. Null for a spectator.'),
  hand: z.array(card).nullable().describe('Your cards. Null for a spectator.'),
  trick: z.array(z.strictObject({ seat: seatSchema, card })).describe('The last is to be beaten.'),
  deckSize: countSchema,
  discardSize: countSchema,
  knownDiscards: z.array(card).describe('The discards that you have seen since the last shuffle.'),
  facility: z
    .array(z.strictObject({ seat: seatSchema, goat: dirtyColour.nullable() }))
    .describe('The filled places, of 12. One with no goat is blocked by a token.'),
  seats: z.array(
    z.strictObject({ handSize: countSchema, inTrick: z.boolean(), pasture, score: countSchema }),
  ),
});

export type Options = z.infer<typeof optionsSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Seen = z.infer<typeof seenSchema>;
export type Goats = z.infer<typeof goats>;
export type DirtyColour = z.infer<typeof dirtyColour>;
