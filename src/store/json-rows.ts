import { getTableColumns, type Table } from 'drizzle-orm';

// Whole rows as JSON, so that one fixed statement can read or write several tables at once.

export type JsonRow = Record<string, unknown>;

/** A row from `to_json`, as Drizzle would have selected it. Not for tables with bytes. */
export function fromJsonRow<T extends Table>(table: T, json: JsonRow): T['$inferSelect'] {
  const row: JsonRow = {};
  for (const [field, column] of Object.entries(getTableColumns(table))) {
    const value = json[column.name] ?? null;
    row[field] = value === null ? null : column.mapFromDriverValue(value);
  }
  return row;
}

/** A row for `json_populate_record`, which fills in no defaults. */
export function toJsonRow<T extends Table>(table: T, row: T['$inferSelect']): JsonRow {
  const json: JsonRow = {};
  for (const [field, column] of Object.entries(getTableColumns(table))) {
    const value: unknown = row[field];
    json[column.name] = value === null ? null : column.mapToDriverValue(value);
  }
  return json;
}
