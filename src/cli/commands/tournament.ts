import type { Command } from 'commander';
import { entrantCommands } from '../tournament/entrants.js';
import { resultCommands } from '../tournament/results.js';
import { roundCommands } from '../tournament/rounds.js';
import { setupCommands } from '../tournament/setup.js';

export function register(program: Command): void {
  const tournament = program
    .command('tournament')
    .description('organize, enter and follow tournaments on a server (docs/tournaments.md)');
  setupCommands(tournament);
  entrantCommands(tournament);
  roundCommands(tournament);
  resultCommands(tournament);
}
