import { countSchema, firstSeatOption, seatSchema, tagged, z } from '../../engine/index.js';
import { MAJOR_EVENTS, RANDOM_EVENTS } from './events.js';
import { POWERS, STATS, type Card } from './powers.js';
import { SURVIVORS } from './survivors.js';

const idOf = (cards: readonly Card[]) => z.enum(cards.map(({ id }) => id));
const seat = seatSchema;
const survivor = idOf(SURVIVORS).describe('A survivor card.');
const majorEvent = idOf(MAJOR_EVENTS).describe('A major event card.');
const randomEvent = idOf(RANDOM_EVENTS).describe('A random event card.');
const stat = z.enum(STATS);
const die = z.int().min(1).max(6);
const stats = { strength: z.int(), food: z.int(), morale: z.int() };
const changes = z.strictObject(stats).describe("What the camp's stats really changed by.");
const cause = z.enum(['event', 'hunger', 'despair', 'bite']);

export const optionsSchema = z.strictObject({ ...firstSeatOption });

export const moveSchema = z.discriminatedUnion('type', [
  tagged('raise', 'Action: raise a stat by 1.', { stat }),
  tagged('search', 'Action: take one more survivor this round.', {}),
  tagged('raid', 'Action: raid another camp for food.', { target: seat }),
  tagged('hunt', "A hunter's action: gain half a die of food, rounded up.", {}),
  tagged('feast', "A cook's action: pay 1 food for 3 morale.", {}),
  tagged('rest', 'Take no further action this round.', {}),
  tagged('take', 'Bring a survivor from the row to your gate.', { survivor }),
  tagged('drawBlind', 'Bring the top survivor of the deck to your gate.', {}),
  tagged('admit', 'Let the survivor at your gate join your camp.', {}),
  tagged('turnAway', 'Send the survivor at your gate under the deck.', {}),
  tagged('playEvent', 'Play your random event on a camp that has had none.', { target: seat }),
  tagged('lose', 'Choose which of your survivors dies.', { survivor }),
]);

export const eventSchema = z.discriminatedUnion('type', [
  tagged('founded', 'A seat is dealt its leader.', { seat, leader: survivor }),
  tagged('roundStarted', 'A round begins, with a new row.', {
    round: z.int(),
    firstSeat: seat,
    row: z.array(survivor),
  }),
  tagged('warned', 'Your lookout sees the coming major event.', { event: majorEvent }),
  tagged('raised', 'A stat is raised by 1.', { seat, stat }),
  tagged('searched', 'A seat will take one more survivor.', { seat }),
  tagged('raided', 'A raid is fought. The totals include the dice.', {
    seat,
    target: seat,
    dice: z.array(die).length(2).describe("The raider's, then the defender's."),
    attack: countSchema,
    defence: countSchema,
    food: countSchema.describe('What the raider took.'),
  }),
  tagged('hunted', 'A hunt brings food.', { seat, die, food: countSchema }),
  tagged('feasted', 'A camp pays 1 food for 3 morale.', { seat }),
  tagged('arrived', 'A survivor comes to a gate.', {
    seat,
    survivor,
    from: z.enum(['row', 'deck']),
  }),
  tagged('refilled', 'A survivor is dealt to the row.', { survivor }),
  tagged('admitted', 'A survivor joins a camp.', { seat, survivor, changes }),
  tagged('turnedAway', 'A survivor goes under the deck.', { seat, survivor }),
  tagged('majorEvent', "The round's major event is turned up.", { event: majorEvent }),
  tagged('tested', 'A camp faces the major event.', {
    seat,
    total: countSchema,
    passed: z.boolean(),
  }),
  tagged('eventDrawn', 'You draw a random event.', { event: randomEvent }),
  tagged('eventPlayed', 'A random event strikes.', {
    seat,
    target: seat,
    event: randomEvent,
    changes,
  }),
  tagged('fed', 'A camp grows food and eats.', {
    seat,
    grown: countSchema,
    eaten: countSchema,
    missing: countSchema,
  }),
  tagged('biteChecked', 'A bitten survivor rolls, and dies on a 1.', { seat, survivor, die }),
  tagged('entertained', 'Entertainers raise morale.', { seat, morale: countSchema }),
  tagged('died', 'A survivor dies.', { seat, survivor, cause }),
]);

const survivorCard = z.strictObject({
  id: survivor,
  name: z.string(),
  ...stats,
  power: z.enum(POWERS).nullable(),
});
const majorCard = z.strictObject({
  id: majorEvent,
  name: z.string(),
  stat,
  needed: countSchema,
  morale: countSchema.describe('Lost by a camp that fails.'),
  deaths: countSchema,
});
const randomCard = z.strictObject({ id: randomEvent, name: z.string(), ...stats });

export const seenSchema = z.strictObject({
  round: z.int().describe('The round, 1 to 12.'),
  phase: z.enum([
    'actions',
    'survivors',
    'major event',
    'random events',
    'feeding',
    'clean-up',
    'over',
  ]),
  firstSeat: seat.describe('The seat that goes first in this round.'),
  seat: seat.nullable().describe('Your seat. Null for a spectator.'),
  row: z.array(survivorCard),
  deckSize: countSchema,
  atGate: survivorCard.nullable().describe('The survivor being admitted or turned away.'),
  majorEvent: majorCard
    .nullable()
    .describe("This round's, once turned up or seen by your lookout."),
  threats: z.array(majorCard).describe("This stage's major events that have not been turned up."),
  drawnEvent: randomCard.nullable().describe('The random event that you hold.'),
  camps: z.array(
    z.strictObject({
      ...stats,
      leader: survivorCard,
      living: z.array(survivorCard),
      dead: z.array(survivorCard),
      foodNeeded: countSchema.describe('What feeding would cost now.'),
      searches: countSchema.describe('The extra survivors that it takes this round.'),
      event: randomCard.nullable().describe('The random event played on it this round.'),
      score: z.int(),
    }),
  ),
});

export type Options = z.infer<typeof optionsSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Seen = z.infer<typeof seenSchema>;
export type Cause = z.infer<typeof cause>;
