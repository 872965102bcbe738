import { isolated } from '../support/names.js';

export type TableCell = string | number | null | undefined;

/** Text that cannot break a line, steer the terminal or reorder what is around it. */
export function oneLine(text: string): string {
  return text
    .replaceAll(/\s*[\n\r\t\p{Zl}\p{Zp}]\s*/gu, ' ')
    .replaceAll(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

const graphemes = new Intl.Segmenter();
const WIDE =
  /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\uFF01-\uFF60]/u;

function width(text: string): number {
  let columns = 0;
  for (const { segment } of graphemes.segment(text)) columns += WIDE.test(segment) ? 2 : 1;
  return columns;
}

function isFigure(text: string): boolean {
  return /^([-+]?[\d.,]+%?|-)$/.test(text);
}

/** Rows under headings, in aligned columns. Figures go to the right, and an empty cell is `-`. */
export function textTable(
  headings: readonly string[],
  rows: readonly (readonly TableCell[])[],
): string {
  const columns = headings.map((heading, column) => {
    const body = rows.map((row) => oneLine(String(row[column] ?? '-')));
    const cells = [oneLine(heading), ...body];
    const widest = cells.reduce((most, cell) => Math.max(most, width(cell)), 0);
    const toRight = body.every(isFigure);
    return cells.map((cell) => {
      const padding = ' '.repeat(widest - width(cell));
      return toRight ? padding + cell : isolated(cell) + padding;
    });
  });
  const line = (index: number): string => columns.map((cells) => cells[index]).join('  ');
  return Array.from({ length: rows.length + 1 }, (_, index) => line(index).trimEnd()).join('\n');
}

/** A share from 0 to 1, as `12.5%`. */
export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
