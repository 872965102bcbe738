import { countSchema, firstSeatOption, seatSchema, tagged, z } from '../../engine/index.js';
import { CATEGORY_NAMES, FACES } from './cards.js';

const seat = seatSchema;
const card = z
  .enum(
    FACES.map(({ id }) => id),
    { error: 'is no card of this game' },
  )
  .meta({ id: 'StuffCard', description: 'A card: its name in lower case, with hyphens.' });
const cards = z.array(card).max(FACES.length);
const category = z.enum(CATEGORY_NAMES).describe('A type of stuff.');
const lot = z
  .union([z.literal('blind'), card], { error: 'is neither a card nor "blind"' })
  .describe('A face-up auction card, or the blind pile.');
const amount = z.int().min(1);
const offer = z.int().min(1).describe('The number of an offer. Offers count up through the match.');
const terms = z
  .array(z.strictObject({ card, to: seat }))
  .min(1)
  .max(FACES.length)
  .describe('Each card that changes hands, and who gets it from its present holder.');
const transfers = z.array(z.strictObject({ card, from: seat, to: seat }));

export const optionsSchema = z.strictObject({ ...firstSeatOption });

export const moveSchema = z.discriminatedUnion('type', [
  tagged('grab', 'Take up to three cards from your draw pile.', {}),
  tagged('trade', 'Spend your turn trading.', {}),
  tagged('auction', 'Put a lot up for auction. You must then make the first bid.', { lot }),
  tagged('restore', 'Lay a card face up for good. You must then pay its cost.', { card }),
  tagged('bid', 'Bid more than the standing bid.', { lot, amount }),
  tagged('pass', 'Pass on this very bid. Refused if it has been raised since.', { lot, amount }),
  tagged('pay', 'Pay with these cards. No change is given.', { cards }),
  tagged('offer', 'Propose a trade.', { transfers: terms }),
  tagged('counter', 'Replace the open offer with your own.', { offer, transfers: terms }),
  tagged('accept', 'Agree to the open offer.', { offer }),
  tagged('decline', 'Turn the open offer down.', { offer }),
  tagged('withdraw', 'Take your own offer back.', { offer }),
  tagged('ask', 'Ask a seat to show you cards of a type.', { of: seat, category }),
  tagged('show', 'Show cards of yours to one seat.', { to: seat, cards }),
  tagged('showNothing', 'Answer a question without showing a card.', {}),
  tagged('endTrading', 'End your trading turn.', {}),
]);

export const eventSchema = z.discriminatedUnion('type', [
  tagged('roundStarted', 'A round begins.', { round: z.int() }),
  tagged('received', 'Cards that you alone see arrive in your hand.', { cards }),
  tagged('grabbed', 'A seat takes cards from its draw pile.', { seat, count: countSchema }),
  tagged('auctionOpened', 'A seat puts a lot up.', { seat, lot }),
  tagged('bidMade', 'A seat bids.', { seat, amount }),
  tagged('passed', 'A seat passes on the standing bid.', { seat, amount }),
  tagged('sold', 'Everybody else has passed.', { seat, lot, amount }),
  tagged('paid', 'A seat discards cards that pay this value.', { seat, cards, value: countSchema }),
  tagged('turnedUp', 'A new auction card is laid face up.', { card }),
  tagged('reshuffled', 'The discards are shuffled, to refill the blind pile.', {}),
  tagged('blindRefilled', 'The blind pile now has this many cards.', { size: countSchema }),
  tagged('restored', 'A seat lays a card face up, and owes its cost.', { seat, card }),
  tagged('tradingOpened', 'A seat spends its turn trading.', { seat }),
  tagged('offered', 'An offer is made, as a counter to an earlier one or not.', {
    seat,
    offer,
    parties: z.array(seat),
    counters: offer.nullable(),
  }),
  tagged('terms', 'The cards of an offer, for its parties alone.', { offer, transfers }),
  tagged('accepted', 'A party agrees.', { seat, offer }),
  tagged('declined', 'A party turns the offer down.', { seat, offer }),
  tagged('withdrawn', 'An offer is taken back.', { seat, offer }),
  tagged('traded', 'Every party has agreed, and all the cards move.', { offer, transfers }),
  tagged('asked', 'A seat asks another for a type.', { seat, of: seat, category }),
  tagged('showed', 'A seat shows another some cards.', { seat, to: seat }),
  tagged('shown', 'Which cards were shown, for those two seats alone.', { seat, cards }),
  tagged('showedNothing', 'A seat that was asked shows no card.', { seat }),
  tagged('tradingEnded', 'The trading turn is over.', { seat }),
  tagged('appraised', 'At the end, all that a seat owns.', {
    seat,
    cards,
    restored: cards,
    value: countSchema,
  }),
]);

const printedCard = z.strictObject({
  id: card,
  name: z.string(),
  category,
  setBonus: countSchema,
  pawn: countSchema,
  collectible: countSchema,
  restoration: z.strictObject({ cost: countSchema, value: countSchema }).nullable(),
});
const printedCards = z.array(printedCard);

export const seenSchema = z.strictObject({
  round: z.int().describe('The round, 1 to 40.'),
  phase: z.enum(['turn', 'auction', 'payment', 'trading', 'over']),
  active: seat.describe('Whose turn it is.'),
  seat: seat.nullable().describe('Your seat. Null for a spectator.'),
  lots: printedCards.describe('The face-up auction cards.'),
  auctionPileSize: countSchema,
  blindSize: countSchema,
  stockSize: countSchema.describe('The face-down cards that refill the blind pile.'),
  discards: cards,
  seats: z.array(
    z.strictObject({
      handSize: countSchema,
      drawPileSize: countSchema,
      hand: printedCards.describe('The cards that you know to be in this hand: all of your own.'),
      restored: printedCards,
    }),
  ),
  auction: z
    .strictObject({ lot, bid: countSchema, bidder: seat.nullable(), passed: z.array(seat) })
    .nullable(),
  debt: z.strictObject({ seat, amount }).nullable().describe('The payment that is due now.'),
  trading: z
    .strictObject({
      offersLeft: countSchema,
      remarksLeft: countSchema.describe('How many more times a seat may ask, or show unasked.'),
      approachesLeft: z.array(countSchema).describe('Moves that each seat may yet make unasked.'),
      question: z.strictObject({ seat, of: seat, category }).nullable(),
      offer: z
        .strictObject({
          number: offer,
          seat,
          parties: z.array(seat),
          agreed: z.array(seat),
          transfers: transfers.nullable().describe('Null unless you are a party.'),
        })
        .nullable(),
    })
    .nullable(),
});

export type Options = z.infer<typeof optionsSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Seen = z.infer<typeof seenSchema>;
export type PrintedCard = z.infer<typeof printedCard>;
export type Terms = z.infer<typeof terms>;
export type NamedTransfers = z.infer<typeof transfers>;
