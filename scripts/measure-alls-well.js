// Prints how each role of All's Well fares among equal search bots, as a table for docs/games.md.
import { Command } from 'commander';
import { wholeNumber } from '#src/cli/arguments.js';
import { ROLES } from '#src/rules/games/alls-well/components/cast.js';
import { tallyRoles } from '../tests/support/alls-well-bots.js';

const { matches } = new Command('node scripts/measure-alls-well.js')
  .option('--matches <count>', 'matches at each size of table', wholeNumber(1, 100_000), 40)
  .parse()
  .opts();
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
const headings = ['seats', 'ended by a goal', ...ROLES];

printRow(headings);
printRow(headings.map(() => '---'));
for (const seats of [2, 3, 4, 5, 6]) {
  const { byGoal, roles } = tallyRoles('search', seats, matches);
  const cells = Object.values(roles).map(
    ({ comic, tragic, played }) => `${comic} + ${tragic} of ${played}`,
  );
  printRow([seats, `${byGoal} of ${matches}`, ...cells]);
}
