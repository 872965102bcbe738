import { z } from '../../../engine/index.js';
import { GRID, PLACES } from './board.js';
import { EVERYONE, ROLES } from './cast.js';
import { ANY_PHILTRES, COSTUMES, ITEM_KINDS, SKILLS } from './items.js';

export const ACTION_NAMES = [
  'woo',
  'duel',
  'acquire',
  'fetchAle',
  'fetchPhiltre',
  'offerDrink',
  'give',
  'tradeRing',
  'marry',
  'consummate',
  'pray',
  'soberUp',
  'readHomily',
  'readScripture',
  'prophesy',
  'takeOwnLife',
  'takeBack',
  'pickUp',
  'takeCostume',
  'dress',
  'draw',
  'drink',
  'dose',
  'annul',
  'vow',
  'command',
  'escort',
] as const;
export const TALENT_NAMES = [
  'commandFool',
  'temperFool',
  'charm',
  'favour',
  'switchPlaces',
  'giveToken',
  'officiate',
  'hasten',
  'rush',
  'swagger',
  'carouse',
  'slipAway',
] as const;
export const TOPICS = [
  'challenge',
  'shudder',
  'toast',
  'consent',
  'ceremony',
  'rescue',
  'pledge',
  'honour',
  'temper',
] as const;
export const MOODS = ['receptive', 'silent', 'unreceptive'] as const;
export const GOAL_KINDS = ['comic', 'tragic'] as const;
export const FOOLERIES = [
  'humiliation',
  'rabblerousing',
  'pickpocket',
  'rumours',
  'bear',
  'advice',
] as const;
export const SPEECH_LENGTH = 500;

export type ActionName = (typeof ACTION_NAMES)[number];
export type TalentName = (typeof TALENT_NAMES)[number];
export type Topic = (typeof TOPICS)[number];
export type Mood = (typeof MOODS)[number];
export type GoalKind = (typeof GOAL_KINDS)[number];
export type Foolery = (typeof FOOLERIES)[number];

export const who = z.enum(EVERYONE).describe('A character.');
export const role = z.enum(ROLES).describe('A role that a seat can play.');
export const place = z.enum(PLACES).describe('A location, or the open ground between them.');
export const square = z
  .string()
  .regex(/^[a-q](?:[1-9]|1[0-3])$/, { error: `must be a square from a1 to ${GRID.names.at(-1)}` })
  .describe('A square: its column, a to q, and its row, 1 to 13.');
export const item = z
  .string()
  .regex(/^[a-z][a-z\d-]{1,30}$/, { error: "must be an item's id" })
  .describe("An item's id, such as flute or epee-3.");
export const goods = item.describe("An item's id, or woo-token, luck-token or drunk-token.");
export const itemKind = z.enum(ITEM_KINDS).describe('A kind of item.');
export const costume = z.enum(COSTUMES).describe('A costume.');
export const philtre = z.enum(ANY_PHILTRES).describe('A kind of philtre.');
export const talent = z.enum(TALENT_NAMES).describe('A Luck talent.');
export const topic = z.enum(TOPICS).describe('What is being asked.');
export const mood = z.enum(MOODS).describe('+2, nothing or -2 on the Woo roll.');
export const goalKind = z.enum(GOAL_KINDS);
export const face = z.int().min(1).max(6);
export const activity = z.enum([...SKILLS, 'move']);

export const homily = z
  .strictObject({ action: activity, target: who.nullable(), place: place.nullable() })
  .describe('+1 on the next such roll: against that target and in that place, if they are named.');
export const prophecy = z
  .strictObject({ deed: z.enum(SKILLS), target: who.nullable(), item: itemKind.nullable() })
  .describe('To duel or woo the target, or to acquire the item.');
export const order = z
  .strictObject({ deed: z.enum(['duel', 'woo']), target: who, turns: z.int().nullable() })
  .describe("The Fool's order: to woo for so many more turns, or to duel however long it takes.");

export type Homily = z.infer<typeof homily>;
export type Prophecy = z.infer<typeof prophecy>;
export type Order = z.infer<typeof order>;
