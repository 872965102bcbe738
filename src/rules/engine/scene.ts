import type { Direction } from './grid.js';

/**
 * The table as one viewer sees it, in words that know no game. Every `id` is unique in its scene
 * and stays the same from entry to entry; a legal move's `targets` are such ids.
 */
export interface Scene {
  /** Where the match stands, in a line: "Round 3 of 10, scrubbing". */
  headline: string;
  areas: Area[];
}

export const COLOURS = [
  'red',
  'orange',
  'yellow',
  'green',
  'teal',
  'blue',
  'purple',
  'pink',
  'brown',
  'grey',
  'black',
  'white',
] as const;

/** The colours that every renderer knows. */
export type Colour = (typeof COLOURS)[number];

/** Anything that a move can point at. */
export interface Thing {
  id: string;
  /** Says in words all that `colour` and `icon` show, since text has neither. */
  label: string;
  /** Its owner, whose colour it takes unless it has its own. */
  seat?: number;
  colour?: Colour;
  /** One emoji, or up to three characters, drawn on it. */
  icon?: string;
  /** A detail or a condition: a card's effect, "knocked down". */
  note?: string;
}

/** A figure or token that stands on a space, a square or a card. */
export interface Piece extends Thing {
  shape?: 'meeple' | 'disc' | 'cube' | 'star';
  /** How many alike stand here. Default 1. */
  count?: number;
  /** Drawn on its side. */
  down?: boolean;
  facing?: Direction;
}

/** A card. Its label is sent even when it is face down, so it must tell no secret. */
export interface Card extends Thing {
  faceDown?: boolean;
  pieces?: Piece[];
}

/** A place on a track. */
export interface Space extends Thing {
  pieces?: Piece[];
}

/** What lies between two squares. */
export type Edge = 'wall' | 'door' | 'closedDoor' | 'hole';

/** A square of a grid. Its id should be its name (`c4`), which is how text points at it. */
export interface Cell extends Omit<Space, 'label'> {
  x: number;
  y: number;
  /** Only for a square that is special in itself. */
  label?: string;
  /** The `key` of one of the grid's regions. */
  region?: string;
  /** Nothing can enter it. */
  blocked?: boolean;
  /** An edge between two squares need only be given on one of them. */
  edges?: Partial<Record<Direction, Edge>>;
  /** For an edge that is also a thing elsewhere in the scene, that thing's id: either can be clicked. */
  edgeIds?: Partial<Record<Direction, string>>;
}

/** Squares that belong together, such as a room. */
export interface Region {
  /** One character, which stands for its squares in the text map. */
  key: string;
  label: string;
  colour?: Colour;
}

/** A score, a stock or a status. */
export interface Counter extends Thing {
  value: number | string;
  max?: number;
}

/** A die as it lies. */
export interface Die extends Thing {
  /** Pips, or the name of the face. */
  face: number | string;
  /** Used up or set aside. */
  spent?: boolean;
}

/** A place on a field. */
export type Point = [x: number, y: number];

/** A round thing on a field. */
export interface Body extends Thing {
  x: number;
  y: number;
  radius: number;
  /** Drawn as a guide line, not as a solid. */
  outline?: boolean;
  /** A few characters, written under it, to tell it from others with the same icon. */
  badge?: string;
}

/** Where something went, as points at equal intervals of time. All paths share one clock. */
export interface Path extends Thing {
  points: Point[];
  /** How many intervals pass before its first point. Default 0. */
  start?: number;
}

/** What a move would do, drawn over a field while the move is being filled in. */
export interface Sketch {
  /** The same in words. */
  label: string;
  bodies: Body[];
  paths: Path[];
}

interface Titled {
  id: string;
  title: string;
  /** The seat in front of which it lies. Absent: the middle of the table. */
  seat?: number;
  note?: string;
}

/** Squares in rows and columns. One that is not listed is not part of the board. */
export interface GridArea extends Titled {
  kind: 'grid';
  width: number;
  height: number;
  cells: Cell[];
  regions?: Region[];
}

/** Spaces in order, wrapped after `columns` if that is given. */
export interface TrackArea extends Titled {
  kind: 'track';
  spaces: Space[];
  columns?: number;
}

/** Cards held, laid side by side or stacked (top card last), beside `hidden` unseen ones. */
export interface CardsArea extends Titled {
  kind: 'hand' | 'row' | 'pile';
  cards: Card[];
  hidden?: number;
}

/** Dice, side by side. */
export interface DiceArea extends Titled {
  kind: 'dice';
  dice: Die[];
}

/** Named figures, such as the scores. */
export interface CountersArea extends Titled {
  kind: 'counters';
  counters: Counter[];
}

/** Freely placed pieces, in a square from `-extent` to `extent`, with y pointing up. */
export interface FieldArea extends Titled {
  kind: 'field';
  extent: number;
  bodies: Body[];
  paths?: Path[];
}

/** Lines of plain text. */
export interface NotesArea extends Titled {
  kind: 'notes';
  lines: string[];
}

/** One part of the table. */
export type Area =
  | GridArea
  | TrackArea
  | CardsArea
  | DiceArea
  | CountersArea
  | FieldArea
  | NotesArea;

function contents(area: Area): readonly { id: string; pieces?: Piece[] }[] {
  switch (area.kind) {
    case 'grid':
      return area.cells;
    case 'track':
      return area.spaces;
    case 'dice':
      return area.dice;
    case 'counters':
      return area.counters;
    case 'field':
      return [...area.bodies, ...(area.paths ?? [])];
    case 'notes':
      return [];
    default:
      return area.cards;
  }
}

/** Every id in a scene: of its areas, and of all that is in them. */
export function sceneIds(scene: Scene): string[] {
  return scene.areas.flatMap((area) => [
    area.id,
    ...contents(area).flatMap((thing) => [thing.id, ...(thing.pieces ?? []).map(({ id }) => id)]),
  ]);
}
