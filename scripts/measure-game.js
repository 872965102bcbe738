// Measures one game with the simulator into docs/figures/ID.json, and rewrites the table in docs/games.md.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { wholeNumber } from '#src/cli/arguments.js';
import { progressBar } from '#src/cli/progress.js';
import { simulationText } from '#src/cli/simulation-text.js';
import { builtIn } from '#src/rules/built-in.js';
import { simulate } from '#src/simulator/index.js';
import { middleTable } from '#src/simulator/plan.js';

const FIGURES = new URL('../docs/figures/', import.meta.url);
const PAGE = new URL('../docs/games.md', import.meta.url);
const HEADINGS = [
  'game',
  'designer',
  'seats',
  'equal search bots',
  'mean moves',
  'wins by seat',
  'ended by a limit',
  'search against random: smallest table',
  'largest table',
];

const rounded = (value) => Number(value.toFixed(4));
const percent = (share) => `${Math.round(100 * share)}%`;

async function run(game, seats, bots, wanted) {
  const matches = Math.ceil(wanted / seats) * seats;
  const bar = progressBar();
  const settings = { game: game.id, seats, bots, matches, seed: `figures ${bots.join()}` };
  const report = await simulate(settings, { threads: 1, onProgress: bar.update });
  bar.clear();
  console.log(`${simulationText(report)}\n`);
  return report;
}

async function amongEquals(game, matches) {
  const report = await run(game, middleTable(game), ['search'], matches);
  const limited = report.endings.find(({ reason }) => reason === 'limit');
  return {
    seats: report.seats,
    matches: report.matches,
    meanMoves: rounded(report.length.mean),
    winsBySeat: report.bySeat.map(({ winRate }) => rounded(winRate.value)),
    endedByLimit: rounded(limited?.share.value ?? 0),
  };
}

/** In a co-operative game there is nobody to beat, so a table of each bot is played. */
async function againstRandom(game, seats, matches) {
  const bots = game.cooperative ? ['search'] : ['search', 'random'];
  const report = await run(game, seats, bots, matches);
  const baseline = game.cooperative ? await run(game, seats, ['random'], matches) : report;
  const { value, low, high } = report.byBot[0].winRate;
  return {
    seats,
    matches: report.matches,
    wins: rounded(value),
    interval: [rounded(low), rounded(high)],
    [game.cooperative ? 'randomWins' : 'fairShare']: rounded(baseline.fairShare),
  };
}

async function measure(game, matches) {
  const { title, designer, rulesVersion } = game;
  const seatCounts = game.seatCounts.toSorted((left, right) => left - right);
  const contested = seatCounts.filter((seats) => seats > 1 || game.cooperative);
  const figures = { title, designer, seatCounts, rulesVersion };
  figures.amongEquals = await amongEquals(game, matches);
  figures.againstRandom = [];
  for (const seats of new Set([contested[0], contested.at(-1)])) {
    figures.againstRandom.push(await againstRandom(game, seats, matches));
  }
  return figures;
}

function seatsCell(counts) {
  const unbroken = counts.length > 1 && counts.at(-1) - counts[0] === counts.length - 1;
  return unbroken ? `${counts[0]}-${counts.at(-1)}` : counts.join(' or ');
}

function strengthCell({ seats, matches, wins, interval, fairShare, randomWins }) {
  const baseline =
    fairShare === undefined ? `random ${percent(randomWins)}` : `fair ${percent(fairShare)}`;
  const range = interval.map((share) => Math.round(100 * share)).join('-');
  return `**${percent(wins)}** (${range}) of ${matches} at ${seats} seats; ${baseline}`;
}

function rowCells(id, { title, designer, seatCounts, amongEquals: equals, againstRandom }) {
  if (!equals) return [id, 'not measured'];
  return [
    `[${title}](../src/rules/games/${id}/rules.md)`,
    designer ?? 'not named',
    seatsCell(seatCounts),
    `${equals.matches} matches at ${equals.seats} seats`,
    Math.round(equals.meanMoves),
    equals.winsBySeat.map(percent).join(' '),
    percent(equals.endedByLimit),
    strengthCell(againstRandom[0]),
    againstRandom[1] ? strengthCell(againstRandom[1]) : 'the same table',
  ];
}

function writeTable() {
  const rows = readdirSync(FIGURES)
    .sort()
    .map((file) => {
      const figures = JSON.parse(readFileSync(new URL(file, FIGURES), 'utf8'));
      return rowCells(file.replace('.json', ''), figures);
    });
  const table = [HEADINGS, HEADINGS.map(() => '---'), ...rows]
    .map((cells) => `| ${HEADINGS.map((_, column) => cells[column] ?? '').join(' | ')} |`)
    .join('\n');
  const between = /(?<=<!-- figures -->)[^]*(?=<!-- end of figures -->)/;
  writeFileSync(
    PAGE,
    readFileSync(PAGE, 'utf8').replace(between, () => `\n\n${table}\n\n`),
  );
}

const program = new Command('node scripts/measure-game.js')
  .argument('[id]', 'the game to measure; without one, the table is only rewritten')
  .option('--matches <count>', 'matches in each of the three runs', wholeNumber(1, 100_000), 60)
  .parse();
const [id] = program.args;
if (id !== undefined) {
  const figures = await Promise.resolve()
    .then(() => measure(builtIn.get(id), program.opts().matches))
    .catch((error) => program.error(`error: ${error.message}`));
  writeFileSync(new URL(`${id}.json`, FIGURES), `${JSON.stringify(figures, null, 2)}\n`);
}
writeTable();
console.log('Wrote docs/games.md. If a merge doubles any row, run this again with no game named.');
