import { countSchema, seatSchema, z } from '../../engine/index.js';
import {
  costume,
  goalKind,
  goods,
  homily,
  item,
  itemKind,
  order,
} from './components/vocabulary.js';
import { philtre, place, prophecy, role, square, who } from './components/vocabulary.js';

const thing = z.strictObject({ id: item, kind: itemKind });

const character = z.strictObject({
  id: who,
  seat: seatSchema.nullable().describe('Null for a non-player character.'),
  square,
  place,
  life: z.enum(['alive', 'dying', 'ghost', 'dead']),
  sleep: countSchema.describe('For how many more turns it seems dead.'),
  looks: z.enum(['man', 'woman']).describe('What the living take it for.'),
  wearing: costume.nullable(),
  items: z.array(thing),
  blade: item.nullable().describe('The blade with which it would fight.'),
  tokens: z.array(who).describe('Its Woo tokens, each by whom it came from.'),
  drunk: countSchema,
  love: z
    .strictObject({ who, as: costume.nullable() })
    .nullable()
    .describe('Its True Love, and the costume in which that was won.'),
  spouse: who.nullable(),
  consummated: z.boolean(),
  everMarried: z.boolean(),
  wooed: z.array(who).describe('Those whom it has wooed with success.'),
  lastWooed: who.nullable(),
  mournedBy: z.array(who).describe('Those who think that the bear killed it.'),
  order: order.nullable(),
  prophecy: prophecy.nullable(),
  claims: z
    .array(z.strictObject({ target: who, goods }))
    .describe('What it may try to take back for free.'),
  homilies: z.array(homily),
  curses: countSchema.describe('Taken from its next roll.'),
  favours: countSchema.describe('Added in its next duel.'),
  tempered: countSchema.describe('Added to its next roll for the Fool.'),
  enamoured: countSchema.describe('Love philtres, each +5 when it is next wooed.'),
  heardScripture: z.boolean(),
  shunsFalseLover: z.boolean(),
  wonDuel: z.boolean().describe('It has won a duel since its last turn began.'),
});

const goal = z.strictObject({
  kind: goalKind,
  text: z.string(),
  possible: z.boolean().describe('False once it can never be met.'),
  steps: z
    .array(z.strictObject({ text: z.string(), done: z.boolean() }))
    .describe('What it takes, and how much of that holds now.'),
});

export const seenSchema = z.strictObject({
  round: countSchema.describe('The round, 1 to 60, or 0 while roles are picked.'),
  phase: z.enum(['casting', 'turns', 'npcs', 'vote', 'over']),
  diva: seatSchema.describe('The seat that goes first in this round.'),
  seat: seatSchema.nullable().describe('Your seat. Null for a spectator.'),
  turn: z
    .strictObject({
      seat: seatSchema,
      pieces: z.array(who),
      moved: z.boolean(),
      interacted: z.boolean(),
    })
    .nullable(),
  mover: who.nullable().describe('The character whose square is being chosen.'),
  seats: z.array(
    z.strictObject({
      role: role.nullable(),
      luck: countSchema,
      won: goalKind.nullable(),
      vows: z.array(seatSchema).describe('The seats that it has vowed to aid.'),
      ineligible: z.boolean().describe('It tied in the last vote, and cannot win the next.'),
      goals: z.array(goal),
    }),
  ),
  characters: z.array(character),
  ground: z.array(z.strictObject({ square, item: thing })).describe('Items that were dropped.'),
  arrases: z.array(
    z.strictObject({
      place,
      costume: costume.nullable().describe('Null if you have not looked.'),
      taken: z.boolean(),
    }),
  ),
  doses: z.array(
    z.strictObject({
      by: who,
      philtre,
      round: countSchema.describe('When it was applied.'),
      suspects: z.array(item).describe('It is in or on one of these.'),
      vessel: item.nullable().describe('Which one, if you applied it.'),
    }),
  ),
  tankardFull: z.boolean(),
  twinsMet: z.boolean(),
  weddings: countSchema.describe('How many the Counselor has presided over.'),
  speeches: z
    .array(z.strictObject({ seat: seatSchema, who, text: z.string() }))
    .describe("This round's speeches, as plain text."),
});

export type Seen = z.infer<typeof seenSchema>;
export type SeenCharacter = z.infer<typeof character>;
export type Progress = z.infer<typeof goal>;
