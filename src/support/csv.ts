import { stringify, type Options } from 'csv-stringify/sync';

export type CsvCell = string | number | boolean | Date | null | undefined;
export type CsvRow = readonly CsvCell[];

/** Without this mark, Excel reads UTF-8 as the machine's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Where a formula could begin: at the start, or after what another locale splits cells on. */
const FORMULA = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/gu;

const OPTIONS: Options = {
  record_delimiter: 'windows',
  quoted_match: /[;\t\r\n]/,
  cast: {
    string: (text) => text.replaceAll(FORMULA, "$1'"),
    boolean: String,
    date: (date) => date.toISOString(),
  },
};

/** Lines of CSV. Text that a spreadsheet would run gets an apostrophe; numbers stay numbers. */
export function csvRows(rows: readonly CsvRow[]): string {
  return stringify([...rows], OPTIONS);
}

/** A whole file, or with `csvRows` the start of one. */
export function csvFile(headings: readonly string[], rows: readonly CsvRow[] = []): string {
  return BYTE_ORDER_MARK + csvRows([headings, ...rows]);
}
