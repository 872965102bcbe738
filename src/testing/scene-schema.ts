import { z } from 'zod';
import { DIRECTIONS } from '../rules/engine/grid.js';
import { COLOURS, type Scene } from '../rules/engine/scene.js';

// The compiler checks a typed game's scenes. This checks those of any other, which a renderer trusts.

const colour = z.enum(COLOURS).optional();
const direction = z.enum(DIRECTIONS);
const flag = z.boolean().optional();
const text = z.string().optional();
const whole = z.int().optional();
const at = { x: z.number(), y: z.number() };

const thing = z.object({
  id: z.string(),
  label: z.string(),
  seat: whole,
  colour,
  icon: text,
  note: text,
});
const piece = thing.extend({
  shape: z.enum(['meeple', 'disc', 'cube', 'star']).optional(),
  count: whole,
  down: flag,
  facing: direction.optional(),
});
const space = thing.extend({ pieces: z.array(piece).optional() });
const edge = z.enum(['wall', 'door', 'closedDoor', 'hole']);
const cell = space.extend({
  ...at,
  label: text,
  region: text,
  blocked: flag,
  edges: z.partialRecord(direction, edge.optional()).optional(),
  edgeIds: z.partialRecord(direction, text).optional(),
});
const figure = z.union([z.number(), z.string()]);
const body = thing.extend({ ...at, radius: z.number(), outline: flag, badge: text });
const path = thing.extend({ points: z.array(z.tuple([z.number(), z.number()])), start: whole });
const titled = z.object({ id: z.string(), title: z.string(), seat: whole, note: text });

const area = z.discriminatedUnion(
  'kind',
  [
    titled.extend({
      kind: z.literal('grid'),
      width: z.int(),
      height: z.int(),
      cells: z.array(cell),
      regions: z.array(z.object({ key: z.string(), label: z.string(), colour })).optional(),
    }),
    titled.extend({ kind: z.literal('track'), spaces: z.array(space), columns: whole }),
    titled.extend({
      kind: z.enum(['hand', 'row', 'pile']),
      cards: z.array(space.extend({ faceDown: flag })),
      hidden: whole,
    }),
    titled.extend({
      kind: z.literal('dice'),
      dice: z.array(thing.extend({ face: figure, spent: flag })),
    }),
    titled.extend({
      kind: z.literal('counters'),
      counters: z.array(thing.extend({ value: figure, max: z.number().optional() })),
    }),
    titled.extend({
      kind: z.literal('field'),
      extent: z.number(),
      bodies: z.array(body),
      paths: z.array(path).optional(),
    }),
    titled.extend({ kind: z.literal('notes'), lines: z.array(z.string()) }),
  ],
  'must be grid, track, hand, row, pile, dice, counters, field or notes',
);

export const sceneSchema: z.ZodType<Scene> = z.object({
  headline: z.string(),
  areas: z.array(area),
});
