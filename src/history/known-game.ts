import { eq } from 'drizzle-orm';
import type { Catalogue } from '../rules/catalogue.js';
import type { Db } from '../store/database.js';
import { endingTallies } from '../store/tables/history.js';
import { ApiError, type ErrorCode } from '../support/errors.js';

export interface Archive {
  db: Db;
  catalogue: Catalogue;
}

/**
 * Refuses a game that is not hosted and has no public history, since one that was removed can still
 * be asked about. `code` is what a miss is: bad input in a filter, but not found in a path.
 */
export async function checkGameKnown(
  { db, catalogue }: Archive,
  id: string | undefined,
  code: ErrorCode = 'BAD_INPUT',
): Promise<void> {
  if (id === undefined || catalogue.find(id)) return;
  const couldBeOne = /^[a-z\d-]+$/.test(id);
  if (couldBeOne && (await db.$count(endingTallies, eq(endingTallies.gameId, id))) > 0) return;
  throw new ApiError(code, catalogue.noSuchGame(id));
}
