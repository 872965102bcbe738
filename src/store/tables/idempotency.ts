import { index, pgTable } from 'drizzle-orm/pg-core';
import { hexBytes, moment } from './columns.js';

/** What was created under each idempotency key. A move's key is kept with its entry instead. */
export const idempotencyKeys = pgTable(
  'idempotency_keys',
  {
    /** A digest of the caller, the operation and the key. */
    id: hexBytes('id').primaryKey(),
    /** Encrypted, since it may hold a token or claim codes. */
    result: hexBytes('result').notNull(),
    expiresAt: moment('expires_at').notNull(),
  },
  (table) => [index('idempotency_keys_by_expiry').on(table.expiresAt)],
);
