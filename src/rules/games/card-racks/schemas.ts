import { countSchema, firstSeatOption, seatSchema, tagged, z } from '../../engine/index.js';
import { COLOURS, HIGHEST } from './cards.js';

const colour = z.enum(COLOURS);
const value = z.int().min(1).max(HIGHEST).describe('The number on a card.');
const card = z.strictObject({ colour, value });
const die = z.int().min(1).max(3).describe('A die, 1 to 3.');
const face = z.enum([...COLOURS, 'action']);
const answer = {
  colours: z.array(colour).describe('The colours asked about that were still in the rack.'),
  total: countSchema,
};

export const optionsSchema = z.strictObject({
  targetScore: z
    .int()
    .min(1)
    .max(150)
    .default(30)
    .describe('The score that ends the match, checked when a round ends.'),
  ...firstSeatOption,
});

export const moveSchema = z.discriminatedUnion('type', [
  tagged('reroll', 'Roll some of your dice again, at most twice a turn.', {
    dice: z
      .array(die)
      .min(1)
      .max(3)
      .overwrite((dice) => dice.toSorted((left, right) => left - right)),
  }),
  tagged('turnDie', 'Turn an action icon to a colour that is not showing.', { die, colour }),
  tagged('discardDie', 'Discard a die that shows the action icon.', { die }),
  tagged('takeBack', 'Use the action icon on this die to take back the discarded die.', { die }),
  tagged('ask', 'Stop rolling, and ask for the total of your cards in the colours showing.', {}),
  tagged('stop', 'Stop rolling without asking.', {}),
  tagged('guess', 'Name one of your own cards.', { colour, value }),
  tagged('endTurn', 'End your turn without a guess.', {}),
]);

export const eventSchema = z.discriminatedUnion('type', [
  tagged('roundStarted', 'A round begins.', { round: z.int() }),
  tagged('dealt', 'Another seat has filled its rack.', { seat: seatSchema, cards: z.array(card) }),
  tagged('rolled', 'A seat rolls.', {
    seat: seatSchema,
    dice: z.array(z.strictObject({ die, face })),
  }),
  tagged('dieDiscarded', 'A die is discarded.', { seat: seatSchema, die, face }),
  tagged('dieTurned', 'An action icon becomes a colour.', { seat: seatSchema, die, colour }),
  tagged('dieTakenBack', 'A discarded die returns.', { seat: seatSchema, die }),
  tagged('forfeited', 'Too few dice are left, and the turn ends.', { seat: seatSchema }),
  tagged('answered', 'A seat learns a total.', {
    seat: seatSchema,
    asked: z.array(colour).describe('The colours on the dice.'),
    ...answer,
  }),
  tagged('guessed', 'A seat names a card.', {
    seat: seatSchema,
    colour,
    value,
    correct: z.boolean(),
  }),
  tagged('passed', 'A seat makes no guess.', { seat: seatSchema }),
  tagged('roundEnded', 'A rack is empty, or the turns have run out.', {
    finisher: seatSchema.nullable().describe('Null when the turns ran out.'),
  }),
  tagged('penalised', 'A seat shows the cards that it did not identify, and pays for them.', {
    seat: seatSchema,
    cards: z.array(card),
    points: countSchema,
  }),
]);

export const seenSchema = z.strictObject({
  round: z.int().describe('The round, 1 to 10.'),
  phase: z.enum(['rolling', 'guessing', 'over']),
  targetScore: z.int(),
  seat: seatSchema.nullable().describe('Your seat. Null for a spectator.'),
  activeSeat: seatSchema.describe('The seat whose turn it is.'),
  turn: z.int().describe('Which turn of this round the active seat is taking, 1 to 40.'),
  rerollsLeft: countSchema,
  dice: z.array(
    z.strictObject({
      die,
      face,
      status: z
        .enum(['showing', 'discarded', 'inHand'])
        .describe('A die in hand counts only once it is rolled again.'),
    }),
  ),
  seats: z.array(
    z.strictObject({
      score: z.int(),
      turnsTaken: countSchema.describe('In the whole match.'),
      rack: z.array(
        z.strictObject({
          colour,
          value: value.nullable().describe('Null where you cannot see it.'),
          identified: z.boolean(),
        }),
      ),
      answers: z.array(z.strictObject(answer)).describe('Its different questions this round.'),
      wrongGuesses: z.array(card).describe('Its different wrong guesses this round.'),
    }),
  ),
});

export type Options = z.infer<typeof optionsSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Seen = z.infer<typeof seenSchema>;
export type Card = z.infer<typeof card>;
export type Face = z.infer<typeof face>;
export type Die = Seen['dice'][number];
