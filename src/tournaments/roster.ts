import { BOT_NAMES } from '../bots/index.js';
import { listed, quoted } from '../rules/engine/words.js';
import { ApiError } from '../support/errors.js';
import { ID_PATTERN } from '../support/ids.js';
import type { Nomination } from './enrolment.js';
import { badLine, readSheet, type Row } from './spreadsheet.js';

export const MAX_NAME = 64;
export const MAX_SEEDING = 1_000_000;

/** Each column's headings, in lower case and without spaces or punctuation. */
const HEADINGS = {
  name: ['name', 'fullname', 'playername', 'displayname', 'player', 'entrant', 'participant'],
  firstName: ['firstname', 'givenname', 'forename'],
  lastName: ['lastname', 'familyname', 'surname'],
  player: ['playerid', 'accountid'],
  bot: ['bot'],
  seeding: ['seeding', 'seed'],
};

/** A row of totals, or a rule drawn with punctuation. */
const NO_NAME = /^(?:(?:grand |sub)?totals?:?|[^\p{L}\p{N}\p{So}]+)$/iu;

type Column = keyof typeof HEADINGS;
type Columns = Map<Column, number>;

export interface Roster {
  nominees: Nomination[];
  ignoredColumns: string[];
}

function columnOf(heading: string): Column | undefined {
  const plain = heading.toLowerCase().replaceAll(/[\s_.:*-]/g, '');
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].includes(plain));
}

function countColumns(cells: string[]): number {
  const columns = cells.flatMap((cell) => columnOf(cell) ?? []);
  return columns.some((column) => column !== 'seeding') ? columns.length : 0;
}

function columnsOf({ line, cells }: Row): Columns {
  const columns: Columns = new Map();
  cells.forEach((heading, index) => {
    const column = columnOf(heading);
    if (!column) return;
    const earlier = cells[columns.get(column) ?? -1];
    if (earlier !== undefined) {
      throw badLine(
        line,
        `${quoted(earlier)} and ${quoted(heading)} head the same thing; rename one`,
      );
    }
    columns.set(column, index);
  });
  return columns;
}

function shown(text: string): string {
  return quoted(text.slice(0, 70));
}

function nameOf(text: string, line: number): string | undefined {
  if (text.length > MAX_NAME) {
    throw badLine(line, `the name ${shown(text)} is over ${MAX_NAME} characters`);
  }
  if (/[\p{Cc}\uFFFD]/u.test(text) || !text.isWellFormed()) {
    throw badLine(
      line,
      `the name ${shown(text)} has an unreadable character; save the file as UTF-8`,
    );
  }
  if (NO_NAME.test(text))
    throw badLine(line, `${shown(text)} does not look like a name; delete the row`);
  return text || undefined;
}

function playerOf(text: string, line: number): string | undefined {
  if (text === '' || ID_PATTERN.test(text)) return text.toLowerCase() || undefined;
  throw badLine(line, `${shown(text)} is no player id; leave it blank to get a claim code`);
}

function botOf(text: string, line: number): Nomination['bot'] {
  const bot = BOT_NAMES.find((name) => name === text.toLowerCase());
  if (bot || text === '') return bot;
  throw badLine(
    line,
    `${shown(text)} is no bot; give ${listed(BOT_NAMES, 'or')}, or leave it blank`,
  );
}

function seedingOf(text: string, line: number): number | undefined {
  if (text === '') return undefined;
  const seeding = Number(/^'?\+?(\d+|\d(?:\.\d+)?e\+\d+)(?:[.,]0{1,2})?$/i.exec(text)?.[1]);
  if (Number.isInteger(seeding) && seeding >= 1 && seeding <= MAX_SEEDING) return seeding;
  throw badLine(line, `the seeding ${shown(text)} is not a whole number from 1, in plain digits`);
}

function nomineeOf({ line, cells }: Row, columns: Columns, width: number): Nomination {
  const extra = cells.slice(width).find((cell) => cell !== '');
  if (extra !== undefined) {
    const problem = `${shown(extra)} is beyond the last column; quote a name that holds the separator`;
    throw badLine(line, problem);
  }
  const cell = (column: Column) => cells[columns.get(column) ?? -1] ?? '';
  return {
    where: `Line ${line}`,
    name: nameOf(cell('name') || `${cell('firstName')} ${cell('lastName')}`.trim(), line),
    player: playerOf(cell('player'), line),
    bot: botOf(cell('bot'), line),
    seeding: seedingOf(cell('seeding'), line),
  };
}

/** Reads a roster from a CSV file's bytes, or says which line is wrong and why. */
export function readRoster(bytes: Buffer): Roster {
  const [header, ...rest] = readSheet(bytes, countColumns);
  if (!header) {
    const message =
      'Line 1: the file needs a header, with a column headed "name". Nobody was added.';
    throw new ApiError('BAD_INPUT', message);
  }
  const columns = columnsOf(header);
  const rows = rest.filter(({ cells }) => cells.join() !== header.cells.join());
  if (rows.length === 0) throw badLine(header.line, 'no entrant follows the header');
  return {
    nominees: rows.map((row) => nomineeOf(row, columns, header.cells.length)),
    ignoredColumns: header.cells.filter((heading) => heading !== '' && !columnOf(heading)),
  };
}
