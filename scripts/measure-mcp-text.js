// The size of MCP's table and legal moves, at every decision of random matches, in characters.
import { chooseMove } from '#src/bots/index.js';
import { movesText } from '#src/mcp/words.js';
import { catalogue } from '#src/rules/index.js';
import { Environment } from '#src/rules/index.js';

const MOST_DECISIONS = 300;

function sizesIn(game, seats) {
  const match = Environment.start(game.id, { seats, seed: 1 });
  const sizes = [];
  while (!match.outcome && sizes.length < MOST_DECISIONS) {
    const [seat] = match.toMove;
    const view = match.view(seat);
    sizes.push([view.text, ...movesText(view)].join('\n').length);
    match.apply(
      seat,
      chooseMove(game, match.position, seat, { bot: 'random', seed: `${sizes.length}` }),
    );
  }
  return sizes;
}

console.log('| game | median | 95th percentile | largest |\n| --- | --- | --- | --- |');
for (const game of catalogue) {
  const sizes = game.seatCounts.flatMap((seats) => sizesIn(game, seats)).sort((a, b) => a - b);
  const figures = [0.5, 0.95, 1].map((share) => sizes[Math.floor(share * (sizes.length - 1))]);
  console.log(`| ${game.id} | ${figures.join(' | ')} |`);
}
