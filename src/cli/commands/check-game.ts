import { Option, type Command } from 'commander';
import type { Game } from '../../rules/engine/contract.js';
import type { Depth, Report } from '../../testing/index.js';

interface Options {
  depth: Depth;
  seed: string;
  json?: boolean;
}

async function reportOn(game: Game, url: string, { depth, seed }: Options): Promise<Report> {
  const { checkGame } = await import('../../testing/index.js');
  const { makeReport } = await import('../../testing/report.js');
  const { checkSecondLoad } = await import('../../testing/second-load.js');
  const report = checkGame(game, { depth, seed });
  if (!report.ok) return report;
  const faults = await checkSecondLoad(url, game, { seats: Math.min(...game.seatCounts) });
  return makeReport(game.id, { ...report, faults });
}

async function checkModule(specifier: string, options: Options): Promise<void> {
  const { loadModule } = await import('../../loading/modules.js');
  const { url, games } = await loadModule(specifier);
  if (games.length === 0) throw new Error(`${specifier} exports an empty list of games.`);
  for (const game of games) {
    const report = await reportOn(game, url, options);
    if (!report.ok) process.exitCode = 1;
    console.log(options.json ? JSON.stringify({ game: game.id, ...report }) : report.text);
    if (options.json || game.resample) continue;
    console.log(
      `${game.id} has no resample, so its whole state is taken to be public, and no secret was checked.`,
    );
  }
}

export function register(program: Command): void {
  program
    .command('check-game')
    .description('play a game of your own at random, and explain each fault that shows')
    .argument('<module>', "a file, a package's folder or a package's name, such as ./my-game")
    .addOption(
      new Option('--depth <depth>', 'how much to play')
        .choices(['quick', 'full', 'deep'])
        .default('full'),
    )
    .option('--seed <seed>', 'another seed plays other matches', 'check')
    .option('--json', 'print a line of JSON for each game, with every move that leads to a fault')
    .action(checkModule);
}
