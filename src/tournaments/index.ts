import type { Gate } from '../players/admission.js';
import type { Settings } from '../support/settings.js';
import { Bulletin } from './queries.js';
import { Director, type DirectorParts } from './director.js';
import { Entries } from './entrants/entrants.js';
import { Organizing } from './organizing.js';
import { Rounds } from './rounds/rounds.js';

export function startTournaments(parts: DirectorParts & { gate: Gate; settings: Settings }) {
  const { gate, settings, signals } = parts;
  const { db } = parts.database;
  const rounds = new Rounds(db);
  return {
    rounds,
    director: new Director(parts, rounds),
    organizing: new Organizing(db, settings.limits),
    entries: new Entries(db, gate, settings),
    bulletin: new Bulletin(db, gate, signals),
  };
}
