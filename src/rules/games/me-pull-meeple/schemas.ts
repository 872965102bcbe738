import { countSchema, seatSchema, tagged, z } from '../../engine/index.js';
import { BODY_NAMES } from './bodies.js';
import { TOP_SPEED } from './space.js';

const seat = seatSchema;
const body = z.enum(BODY_NAMES);
const meeple = z.int().min(1).describe("A meeple's number.");
const speed = z.number().min(-TOP_SPEED).max(TOP_SPEED);
const step = countSchema.describe('The step of the round, from 0 to 450.');

export const launchFields = {
  angle: z
    .number()
    .min(0)
    .max(360)
    .describe("Your ship's place on the ring, in degrees anticlockwise from the +x axis."),
  bodies: z
    .array(
      z.strictObject({
        body,
        outward: speed.describe('Its speed away from the suns. Negative is towards them.'),
        sideways: speed.describe('Its speed along the ring. Positive is anticlockwise.'),
      }),
    )
    .min(1)
    .max(BODY_NAMES.length)
    .describe('In the order that they leave, 15 steps apart.'),
};

const path = z.strictObject({
  id: z.string().describe('sun-1, meeple-7, or a seat and its body: 2-giant.'),
  seat: seat.nullable().describe('Whose body it is. Null for a sun or a meeple.'),
  start: countSchema.describe('How many intervals of five steps pass before its first point.'),
  points: z.array(z.tuple([z.number(), z.number()])).describe('x and y, at every fifth step.'),
});
const paths = z.array(path);

const happenings = [
  tagged('captured', 'A meeple now travels with a body.', { step, seat, body, meeple }),
  tagged('recovered', 'A body comes home with these meeples.', {
    step,
    seat,
    body,
    meeples: z.array(meeple),
  }),
  tagged('disintegrated', 'A body is gone for good, and leaves these meeples behind.', {
    step,
    seat,
    body,
    cause: z.enum(['meeple', 'collision', 'sun', 'time']),
    meeples: z.array(meeple),
  }),
  tagged('meepleLost', 'A meeple is out until the next round.', {
    step,
    meeple,
    cause: z.enum(['sun', 'escape']),
  }),
] as const;

export const optionsSchema = z.strictObject({});

export const moveSchema = z.discriminatedUnion('type', [
  tagged('launch', 'Place your ship and launch some of your bodies.', launchFields),
  tagged('hold', 'Launch nothing this round.', {}),
]);

export const eventSchema = z.discriminatedUnion('type', [
  tagged('roundStarted', 'Meeples are put into orbit: new ones, and any that were lost.', {
    round: z.int(),
    added: z.array(meeple),
    returned: z.array(meeple),
  }),
  tagged('launched', "A seat's launch is revealed.", { seat, ...launchFields }),
  tagged('held', 'A seat launches nothing.', { seat }),
  ...happenings,
  tagged('roundEnded', 'The time is up. The paths are for animation.', {
    round: z.int(),
    scores: z.array(countSchema),
    paths,
  }),
]);

const orbiting = z.strictObject({
  meeple,
  x: z.number(),
  y: z.number(),
  vx: z.number(),
  vy: z.number(),
});

export const seenSchema = z.strictObject({
  round: z.int().describe('The round, 1 to 9.'),
  seat: seat.nullable().describe('Your seat. Null for a spectator.'),
  meeples: z.array(orbiting).describe('Those in orbit, exactly as the next flight will find them.'),
  seats: z.array(
    z.strictObject({
      score: countSchema,
      bodies: z.array(body).describe('Those that it still has.'),
      angle: z.number().nullable().describe("Its ship's place last round, if it launched."),
    }),
  ),
  paths: paths.describe(
    'Those of the last round, less the meeples that were neither caught nor lost.',
  ),
});

export type Options = z.infer<typeof optionsSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Seen = z.infer<typeof seenSchema>;
export type Launch = Extract<Move, { type: 'launch' }>;
export type Orbiting = z.infer<typeof orbiting>;
export type FlightPath = z.infer<typeof path>;
export type Happening = z.infer<(typeof happenings)[number]>;
