import { listed } from '../common/words.js';
import { rulesPage } from '../rules/built-in.js';
import type { Game } from '../rules/engine/contract.js';
import { demand } from './finding.js';

/** The page opens with the title, credits the designer, and shows every type of move. */
export function checkRulesPage(game: Game): void {
  const { title, designer } = game;
  const page = rulesPage(game).trim();
  demand(page !== '', () => 'There is no rulesPage. Give the rules as Markdown text.');
  demand(
    page.split('\n', 1)[0]?.trim() === `# ${title}`,
    () => `The first line of the page must be "# ${title}".`,
  );
  demand(page.includes(designer ?? ''), () => `The page must name the designer, ${designer}.`);
  const untold = Object.keys(game.moves).filter((type) => !page.includes(`"${type}"`));
  demand(
    untold.length === 0,
    () => `The page must show ${listed(untold.map((type) => `{"type":"${type}"}`))}.`,
  );
}
