import { isUtf8 } from 'node:buffer';
import { CsvError, parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { ApiError } from '../support/errors.js';

export interface Row {
  /** Where it starts in the file, counted from 1. */
  line: number;
  cells: string[];
}

/** A header of one cell is read with the first, which splits no name. */
const DELIMITERS = ['\t', ';', ',', '|'];
const MOST_TITLE_LINES = 50;
/** Parsing runs on the event loop, so it is bounded. */
const MOST_LINES = 10_000;
const WORKBOOK = /^(?:504b0304|d0cf11e0)/;

export function badLine(line: number, problem: string): ApiError {
  return new ApiError('BAD_INPUT', `Line ${line}: ${problem}. Nobody was added.`);
}

function encodingOf(bytes: Buffer): string {
  const start = bytes.subarray(0, 4).toString('hex');
  if (WORKBOOK.test(start)) {
    throw new ApiError('BAD_INPUT', 'That is a workbook, not text. Save the sheet as CSV.');
  }
  if (/^(?:fffe0000|0000feff)/.test(start)) return 'utf-32';
  const zeros = bytes.filter((byte) => byte === 0).length;
  if (/^(?:fffe|feff)/.test(start) || zeros > bytes.length / 4) return 'utf-16';
  if (isUtf8(bytes)) return 'utf-8';
  const lines = bytes.toString('latin1').split(/\r\n?|\n/);
  const isUnicode = (line: string) => isUtf8(Buffer.from(line, 'latin1'));
  if (!lines.some((line) => /[^\0-\x7f]/.test(line) && isUnicode(line))) return 'windows-1252';
  const odd = lines.findIndex((line) => !isUnicode(line));
  throw badLine(odd + 1, 'it is not in UTF-8, as other lines are; save the file again as UTF-8');
}

function linesOf(bytes: Buffer): string[] {
  const text = iconv.decode(bytes, encodingOf(bytes));
  // Old programs end a file with Ctrl-Z.
  const kept = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  return kept.split(/\r{0,2}\n|\r/);
}

/** Composes accents, and drops stray spaces, line breaks and marks of no width. */
function tidyCell(cell: string): string {
  const visible = cell.replaceAll(/[\u200B\u200E\u200F\u2060\uFEFF]/g, '');
  return visible.normalize('NFC').replaceAll(/\s+/g, ' ').trim();
}

function parseRows(lines: readonly string[], firstLine: number, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = firstLine;
  const keep = (record: string[]): null => {
    rows.push({ line, cells: record.map(tidyCell) });
    line += record.join().split('\n').length;
    return null;
  };
  const tolerant = { relax_column_count: true, relax_quotes: true, trim: true };
  try {
    parse(lines.join('\n'), { ...tolerant, delimiter, record_delimiter: '\n', on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badLine(line, 'a quotation mark is not closed, or text follows the one that closes it');
  }
  return rows;
}

function cellsOf(line: string, delimiter: string): string[] {
  try {
    return parseRows([line], 1, delimiter)[0]?.cells ?? [];
  } catch {
    return [];
  }
}

/**
 * Reads a sheet as spreadsheets save it, in any of their encodings and delimiters. Its header is the
 * first of the lines in which `recognise` counts most columns. Returns it, then the rows that are
 * not blank; or nothing, if there is no header.
 */
export function readSheet(bytes: Buffer, recognise: (cells: string[]) => number): Row[] {
  const lines = linesOf(bytes);
  const beyond = lines.splice(MOST_LINES).findIndex((text) => /[^\s,;|"]/.test(text));
  if (beyond >= 0) throw badLine(MOST_LINES + beyond + 1, `a file may have ${MOST_LINES} lines`);
  const candidates = lines.slice(0, MOST_TITLE_LINES).flatMap((text, index) =>
    DELIMITERS.map((delimiter) => ({
      index,
      delimiter,
      known: recognise(cellsOf(text, delimiter)),
    })),
  );
  const [header] = candidates.sort((one, other) => other.known - one.known);
  if (!header?.known) return [];
  const rows = parseRows(lines.slice(header.index), header.index + 1, header.delimiter);
  return rows.filter(({ cells }) => cells.some((cell) => cell !== ''));
}
