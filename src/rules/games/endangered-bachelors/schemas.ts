import { countSchema, firstSeatOption, seatSchema, tagged, z } from '../../engine/index.js';
import { CARD_IDS } from './cards.js';

const seat = seatSchema;
const card = z
  .enum(CARD_IDS)
  .describe('A card, as suit-rank or joker. Copies from different decks are alike.');
const cards = z.array(card);
const hiddenCard = card.nullable().describe('Null where you have not seen it.');
const prospect = z.int().min(1).max(8).describe("A prospect's place in the field, from 1.");
const romance = z.int().min(1).describe("A romance's number, which no other in the match has.");
const status = z.enum(['bachelor', 'boyfriend', 'husband']);
const attemptKind = z.enum(['date', 'regularEncore', 'girlfriendEncore', 'wifeEncore', 'escape']);
const target = z.int().describe("The prospect's place for a date; otherwise the romance's number.");
const playedCard = z.strictObject({ seat, card });
const twist = z.enum([
  'notInterested',
  'frostyEx',
  'fondEx',
  'cutIn',
  'love',
  'mixUp',
  'cold',
  'heldFast',
  'proposal',
]);

export const optionsSchema = z.strictObject({
  maxRounds: z
    .int()
    .min(1)
    .max(200)
    .default(40)
    .describe('The match is scored after this round, if anybody is still unmarried.'),
  ...firstSeatOption,
});

export const moveSchema = z.discriminatedUnion('type', [
  tagged('makeRegular', "Special action: a red King makes last round's romance a regular.", {
    romance,
    card,
  }),
  tagged('intervene', "Special action: a black Queen ends another seat's regular.", {
    romance,
    card,
  }),
  tagged('topUp', 'Keep your hand, and draw up to seven cards.', {}),
  tagged('redraw', 'Discard your hand, and draw seven cards.', {}),
  tagged('scopeOut', 'Turn a prospect face up.', { prospect }),
  tagged('date', 'Ask a prospect on a date.', { prospect }),
  tagged('encore', 'Go out again with your regular, girlfriend or wife.', { romance }),
  tagged('escape', 'Try to break up with your girlfriend.', {}),
  tagged('commit', 'Play the cards for your attempt, face down, in any order.', {
    cards: cards
      .min(1)
      .max(2)
      .overwrite((ids) =>
        ids.toSorted((left, right) => CARD_IDS.indexOf(right) - CARD_IDS.indexOf(left)),
      ),
  }),
  tagged('oppose', "Play a card face down against another seat's attempt.", { card }),
  tagged('turnOver', 'Choose, by their owners, the opposing cards that count.', {
    seats: z.array(seat).max(7),
  }),
  tagged(
    'matchMake',
    'Give up your turn to add a card to a date or encore, or against an escape.',
    { card },
  ),
  tagged('keepEncore', 'Choose which of your two cards stays as the encore card.', { card }),
  tagged('takeBack', 'After a black Queen, return your cards to your hand.', {}),
  tagged('giveUp', 'Choose the romance that an embarrassing mix-up costs.', { romance }),
  tagged('pass', 'Decline something optional.', {}),
]);

export const eventSchema = z.discriminatedUnion('type', [
  tagged('roundStarted', 'A round begins.', { round: z.int() }),
  tagged('regularMade', 'A red King makes a regular.', { seat, romance, card }),
  tagged('intervened', "A black Queen ends the owner's regular.", {
    seat,
    owner: seat,
    romance,
    card,
  }),
  tagged('initiativeDrawn', 'The order of turns for this round.', { order: z.array(seat) }),
  tagged('fieldStocked', 'New prospects are laid face down.', { count: countSchema }),
  tagged('refreshed', 'A seat draws cards.', { seat, count: countSchema }),
  tagged('drawn', 'The cards that you drew.', { cards }),
  tagged('discarded', 'Cards go face up on the discard pile.', { cards }),
  tagged('reshuffled', 'The discards become the new deck.', {}),
  tagged('prospectTurned', 'A prospect is turned face up.', { prospect, card }),
  tagged('turnMissed', 'A seat stays at home, with a cold or after a mix-up.', { seat }),
  tagged('passed', 'A seat declines, or can do nothing.', { seat }),
  tagged('attempted', 'A seat names its attempt.', { seat, attempt: attemptKind, target }),
  tagged('committed', 'A seat plays its cards face down.', { seat, count: countSchema }),
  tagged('opposed', 'These seats have each played a card face down.', { seats: z.array(seat) }),
  tagged('oppositionTurned', 'The opposing cards that count.', { cards: z.array(playedCard) }),
  tagged('matchMade', 'A seat plays match-maker.', { seat, card }),
  tagged('shown', 'A seat turns over the cards of its attempt.', { seat, cards }),
  tagged('compared', 'Totals decide an attempt.', {
    seat,
    total: countSchema,
    opposition: countSchema,
    success: z.boolean(),
  }),
  tagged('twist', "Something other than totals decides the seat's attempt.", { seat, twist }),
  tagged('romanceWon', 'A seat gains a romance.', {
    seat,
    romance,
    card,
    friend: z.boolean().describe('An Ace brought her along.'),
  }),
  tagged('romanceLost', 'A mix-up costs a romance.', { seat, romance, card }),
  tagged('encoreKept', 'A card goes under a romance.', { seat, romance, encores: countSchema }),
  tagged('caughtCold', 'A seat catches a cold, and will miss a turn.', { seat }),
  tagged('statusChanged', "A seat's status changes.", { seat, status }),
  tagged('returned', 'These seats take their unturned cards back.', { seats: z.array(seat) }),
]);

export const seenSchema = z.strictObject({
  round: z.int(),
  maxRounds: z.int(),
  phase: z.enum(['specialActions', 'initiative', 'turns', 'over']),
  seat: seat.nullable().describe('Your seat. Null for a spectator.'),
  hand: cards.nullable().describe('Your cards. Null for a spectator.'),
  order: z.array(seat).describe("The order of turns. During special actions, it is last round's."),
  deckSize: countSchema,
  discards: cards.describe('The discard pile, top card last.'),
  field: z.array(z.strictObject({ prospect, card: hiddenCard })),
  attempt: z
    .strictObject({
      kind: attemptKind,
      seat,
      target,
      cards: z.array(hiddenCard),
      opposition: z.array(z.strictObject({ seat, card: hiddenCard, turned: z.boolean() })),
      matchMakers: z.array(playedCard),
    })
    .nullable(),
  seats: z.array(
    z.strictObject({
      status,
      score: countSchema,
      handSize: countSchema,
      acted: z.boolean().describe('Its turn this round has come, or was given up to match-making.'),
      turnsToMiss: countSchema,
      mixUp: card.nullable().describe('The card of an embarrassing mix-up, which never scores.'),
      partner: romance.nullable().describe('Its girlfriend or wife.'),
      commitment: countSchema.describe('Encores with its girlfriend. The third marries them.'),
      romances: z.array(
        z.strictObject({
          romance,
          card,
          regular: z.boolean(),
          fresh: z.boolean().describe('Could become a regular in the next special actions.'),
          cold: z.boolean().describe('The Joker of an encore lies beside it.'),
          encores: z.array(hiddenCard),
        }),
      ),
    }),
  ),
});

export type Options = z.infer<typeof optionsSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Seen = z.infer<typeof seenSchema>;
export type Status = z.infer<typeof status>;
export type AttemptKind = z.infer<typeof attemptKind>;
export type Twist = z.infer<typeof twist>;
