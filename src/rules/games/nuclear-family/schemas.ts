import { countSchema, firstSeatOption, seatSchema, tagged, z } from '../../engine/index.js';
import { ENVIRONMENT_IDS, GENE_IDS, TRAITS } from './cards.js';

const seat = seatSchema;
const gene = z.enum(GENE_IDS).describe('A gene card.');
const environment = z.enum(ENVIRONMENT_IDS).describe('An environment card.');
const trait = z.enum(TRAITS).describe('One of the five types of environment.');
const slot = z.int().min(1).max(4).describe('A slot of a template, 1 (the top) to 4.');
const die = z.int().min(1).max(6);
const between = z.array(seat).length(2).describe('A seat, and its neighbour to the left.');
const modifiers = z.record(trait, z.int()).describe('What is added to a roll, by trait.');
const geneCard = z.strictObject({ id: gene, name: z.string(), modifiers });
const side = z.strictObject({
  seat,
  trait,
  dice: z.array(die).length(2),
  modifier: z.int(),
  total: z.int(),
  used: z.array(slot).describe('The slots whose genes have a modifier for the trait.'),
});

export const optionsSchema = z.strictObject({ ...firstSeatOption });

export const moveSchema = z.discriminatedUnion('type', [
  tagged('pick', 'Keep a gene from your hand, in your top empty slot.', { gene }),
  tagged('adapt', 'Choose the trait with which you face an environment.', { trait }),
]);

export const eventSchema = z.discriminatedUnion('type', [
  tagged('draftStarted', 'The first environments are turned up, in order.', {
    environments: z.array(environment),
  }),
  tagged('handReceived', 'The genes that you now choose from.', { genes: z.array(gene) }),
  tagged('picked', 'A seat adds a gene to its template.', { seat, slot, gene }),
  tagged('roundStarted', 'Environments are laid between the seats, in the order of play.', {
    round: z.int(),
    environments: z.array(z.strictObject({ environment, between })),
  }),
  tagged('contested', 'Two neighbours face an environment, and their used genes get tokens.', {
    environment,
    sides: z.array(side).length(2),
    winner: seat.nullable().describe('Null for a tie, which places no tokens.'),
  }),
  tagged('bred', "A seat's gene gives way to a copy of its neighbour's.", {
    seat,
    slot,
    from: seat,
    gene,
    replaced: gene,
    cubes: z.array(seat).describe('The owner of each cube on the copy.'),
  }),
  tagged('mutated', 'A seat rolls the number of a slot, which gets a new gene.', {
    seat,
    slot,
    gene,
    replaced: gene,
    lostCubes: z.array(seat).describe('The owner of each cube that leaves play.'),
  }),
  tagged('spared', 'A seat rolls 5 or 6, and does not mutate.', { seat, roll: die }),
]);

export const seenSchema = z.strictObject({
  round: z.int().describe('The round, 1 to 3; 0 during the draft.'),
  phase: z.enum(['draft', 'contests', 'over']),
  seat: seat.nullable().describe('Your seat. Null for a spectator.'),
  start: seat.nullable().describe('The seat with the Start card, once that is known.'),
  contest: countSchema.nullable().describe('The index of the environment being faced.'),
  environments: z
    .array(
      z.strictObject({
        id: environment,
        name: z.string(),
        traits: z.array(trait),
        between: between.nullable(),
      }),
    )
    .describe('In the order of play. They lie between nobody during the draft.'),
  geneDeckSize: countSchema,
  environmentDeckSize: countSchema,
  seats: z.array(
    z.strictObject({
      handSize: countSchema,
      hand: z.array(geneCard).nullable().describe('Null unless you hold it or have passed it on.'),
      template: z.array(
        z.strictObject({
          gene: geneCard,
          tokens: z.int().describe('The sum of its +1 and -1 tokens.'),
          cubes: z.array(seat).describe('The owner of each cube on it.'),
        }),
      ),
      modifiers,
      score: countSchema.describe("The seat's cubes on all templates."),
    }),
  ),
});

export type Options = z.infer<typeof optionsSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Seen = z.infer<typeof seenSchema>;
export type Side = z.infer<typeof side>;
export type GeneCard = z.infer<typeof geneCard>;
