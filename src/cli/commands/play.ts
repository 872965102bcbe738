import { randomBytes } from 'node:crypto';
import type { Command } from 'commander';
import { commaList, jsonValue, wholeNumber } from '../arguments.js';
import type { LocalSettings } from '../play/local-table.js';

async function run(game: string, flags: Partial<LocalSettings>): Promise<void> {
  const { LocalTable } = await import('../play/local-table.js');
  const { playSession } = await import('../play/session.js');
  const { withTerminal } = await import('../play/terminal.js');
  const seed = flags.seed ?? randomBytes(32).toString('hex');
  const table = new LocalTable({ ...flags, game, seed });
  await withTerminal((terminal) => playSession(table, terminal));
}

export function register(program: Command): void {
  program
    .command('play')
    .description('play a game in the terminal')
    .argument('<game>', "the game's id")
    .option('-s, --seats <count>', 'the size of the table (default: small)', wholeNumber(1, 99))
    .option('--seat <seat>', 'your seat, counted from 0 (default: 0)', wholeNumber(0, 98))
    .option(
      '-b, --bots <names>',
      'your rivals, with commas: random, greedy, search or search:ITERATIONS (default: search)',
      commaList,
    )
    .option('-o, --options <json>', "the game's options", jsonValue)
    .option('--seed <text>', 'the same seed and moves give the same match (default: a new one)')
    .action(run);
}
