import { z } from 'zod';
import { countSchema, seatSchema as seat, tagged } from '../../engine/index.js';
import { activity, costume, face, FOOLERIES, goalKind, goods, homily, item } from './vocabulary.js';
import { mood, order, philtre, place, prophecy, role, square, talent } from './vocabulary.js';
import { ACTION_NAMES, topic, who } from './vocabulary.js';

const target = who;

export const eventSchema = z.discriminatedUnion('type', [
  tagged('cast', 'A seat takes a role.', { seat, role }),
  tagged('entered', 'A character takes its starting square.', {
    who,
    to: square,
    costume: costume.nullable(),
  }),
  tagged('roundStarted', 'A round begins with the holder of the Diva token.', {
    round: z.int(),
    diva: seat,
  }),
  tagged('turnStarted', 'A seat begins a turn for these characters.', {
    seat,
    pieces: z.array(who),
  }),
  tagged('turnEnded', 'A seat ends a turn.', { seat }),
  tagged('intended', 'A character begins an action, or with null thinks better of it.', {
    who,
    action: z.enum(ACTION_NAMES).nullable(),
  }),
  tagged('headed', 'A character makes for a place.', { who, place }),
  tagged('rolled', 'A character rolls. The total includes its skill and every modifier.', {
    who,
    purpose: z.enum([...activity.options, 'fool']),
    dice: z.array(face),
    total: z.int(),
  }),
  tagged('moved', 'A character ends a move.', { who, to: square }),
  tagged('sent', 'A character is put somewhere against its will.', {
    who,
    to: square,
    cause: z.enum(['exile', 'swoon', 'bear', 'scripture', 'escort', 'burial']),
  }),
  tagged('luck', "A seat's Luck changes.", {
    seat,
    change: z.int(),
    cause: z.enum([
      'talent',
      'npc',
      'vote',
      'interval',
      'fool',
      'witch',
      'prophecy',
      'grave',
      'flourish',
      'trade',
    ]),
  }),
  tagged('talentUsed', 'A character uses a Luck talent.', { who, talent }),
  tagged('answered', 'A seat answers a question for a character.', {
    who,
    what: topic,
    yes: z.boolean(),
  }),
  tagged('courted', 'A character is wooed, and shows how it feels.', { who, target, mood }),
  tagged('tokenGained', 'A character gains a Woo token.', { who, from: who }),
  tagged('tokenLost', 'A character loses a Woo token.', { who, from: who }),
  tagged('fellInLove', "Two characters become each other's True Love.", { who, target }),
  tagged('failed', 'A Woo or Acquire roll falls short.', { who }),
  tagged('duelled', 'A bout begins.', { who, target, lent: z.boolean() }),
  tagged('defeated', 'A bout is lost.', { who, by: who }),
  tagged('favoured', 'A character has +1 in its next duel.', { who }),
  tagged('drew', 'A character chooses its blade.', { who, item }),
  tagged('obtained', 'Something changes hands.', { who, goods, from: who.nullable() }),
  tagged('dropped', 'An item falls to the ground.', { who, item, at: square }),
  tagged('discovered', 'You learn which costume hangs behind an arras.', { place, costume }),
  tagged('dressed', 'A character changes its appearance.', { who, costume: costume.nullable() }),
  tagged('drank', 'A character drinks.', { who, item }),
  tagged('refilled', 'The tankard fills itself.', { who }),
  tagged('sobered', 'A character loses its drunk tokens.', { who }),
  tagged('tampered', 'A philtre goes into one of these drinks or onto one of these blades.', {
    who,
    philtre,
    suspects: z.array(item),
  }),
  tagged('dosed', 'Where your philtre went.', { vessel: item }),
  tagged('philtreWorked', 'A philtre acts on a character.', { who, philtre }),
  tagged('bladeExposed', 'A philtre is found on a blade.', { item, philtre }),
  tagged('woke', 'A character who seemed dead wakes.', { who }),
  tagged('prayed', 'The target has -1 on its next roll.', { who, target }),
  tagged('advised', 'A character hears a homily.', { who, homily }),
  tagged('preached', 'Scripture is read aloud.', { who, hearers: z.array(who) }),
  tagged('fooled', 'A character meets the Fool.', { who, result: z.enum(FOOLERIES) }),
  tagged('incited', 'The Fool sets a character on another.', { who, order }),
  tagged('foretold', 'A Witch makes a prophecy about a character.', { who, prophecy }),
  tagged('fulfilled', 'A prophecy comes true.', { who }),
  tagged('seized', 'A Guard takes hold of a character.', { who, target }),
  tagged('married', 'Two characters marry.', { who, target, presided: z.boolean() }),
  tagged('consummated', 'A married couple withdraws behind an arras.', { who, target }),
  tagged('annulled', 'A marriage is annulled.', {
    who,
    target,
    grounds: z.enum(['kinship', 'disguise', 'death']),
  }),
  tagged('twinsMet', 'The twins meet for the first time.', {}),
  tagged('despaired', 'A character means to end its life.', { who }),
  tagged('died', 'A character dies.', { who, killer: who.nullable() }),
  tagged('departed', 'A dead character returns as a ghost, or does not.', {
    who,
    ghost: z.boolean(),
  }),
  tagged('spoke', "A speech: a player's own words, as plain text.", {
    seat,
    who,
    text: z.string(),
  }),
  tagged('vowed', 'Two seats vow mutual aid.', { seat, partner: seat }),
  tagged('forsworn', 'A seat breaks its vows.', { seat }),
  tagged('achieved', 'A seat meets a goal, and has won for good.', { seat, role, goal: goalKind }),
  tagged('outranked', 'A seat that is farther away gets the character.', { seat, npc: who }),
  tagged('acclaimed', 'The vote is counted.', { winners: z.array(seat), votes: countSchema }),
]);

export type Event = z.infer<typeof eventSchema>;
