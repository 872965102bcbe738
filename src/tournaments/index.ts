import type { Admission } from '../players/admission.js';
import type { Settings } from '../support/settings.js';
import { Director, type DirectorParts } from './director.js';
import { Entrants } from './entrants/entrants.js';
import { Organizing } from './organizing.js';
import { TournamentQueries } from './queries.js';
import { Rounds } from './rounds/rounds.js';

export function startTournaments(
  parts: DirectorParts & { admission: Admission; settings: Settings },
) {
  const { admission, catalogue, settings, signals } = parts;
  const { db } = parts.database;
  const rounds = new Rounds(db, catalogue);
  return {
    rounds,
    director: new Director(parts, rounds),
    organizing: new Organizing(db, catalogue, settings.limits),
    entrants: new Entrants(db, admission, settings),
    queries: new TournamentQueries(db, admission, signals),
  };
}
