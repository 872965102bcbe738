// GAME picks one game, SEED other matches, and STEPS how far each is played.
import { Client } from '#src/client/index.js';
import { catalogue } from '#src/rules/index.js';
import { FastRandom } from '#src/rules/engine/random.js';
import { startServer } from '../support/server.js';
import {
  clickMove,
  DESKTOP,
  inBrowser,
  openBrowser,
  overflow,
  PHONE,
  shows,
  visit,
} from './browser.js';
import t from '../support/tap.js';

const { GAME, SEED = 'clicks', STEPS = 16 } = process.env;
const FEWEST_CLICKED = 3;
const UNHURRIED = { 'box-office-smashup': { sandSeconds: 600 } };

/** Plays every seat at random, clicking the first moves and the first of each type. */
async function playByClicking(t, page, client, game) {
  const count = game.seatCounts.find((size) => size >= 3) ?? game.seatCounts.at(-1);
  const seats = Array.from({ length: count }, () => ({ kind: 'ME' }));
  const { matchId } = await client.createMatch({
    game: game.id,
    seats,
    seed: SEED,
    options: UNHURRIED[game.id],
  });
  const random = new FastRandom(SEED);
  const clicked = [];
  await page.goto(`/matches/${matchId}`);
  let { toMove } = await client.table(matchId).view();
  for (let step = 0; step < Number(STEPS) && toMove.length > 0; step++) {
    const table = client.table(matchId, { seat: toMove[0] });
    const view = await table.view();
    const fresh = view.legalMoves.filter(({ move }) => !clicked.includes(move.type));
    const legal = random.pick(fresh.length > 0 ? fresh : view.legalMoves);
    if (fresh.length === 0 && clicked.length >= FEWEST_CLICKED) {
      ({ toMove } = (await table.move(legal.move)).view);
      continue;
    }
    await page.getByLabel('Seen by').selectOption(String(table.seat));
    await shows(page, view.seq);
    await clickMove(page, view, legal);
    await shows(page, view.seq + 1);
    const [entry] = await table.log({ afterSeq: view.seq });
    t.strictSame(entry.move, legal.move, `clicking makes "${legal.label}"`);
    clicked.push(legal.move.type);
    ({ toMove } = await table.view());
  }
  return clicked;
}

t.test('every game is played by clicking', inBrowser, async (t) => {
  const [server, browser] = await Promise.all([startServer(t), openBrowser(t)]);
  const player = await server.register('Ada');
  const client = new Client({ url: server.url, token: player.token });
  const page = await visit(browser, server.url, { player });
  for (const game of catalogue.filter(({ id }) => id === (GAME ?? id))) {
    await t.test(game.title, inBrowser, async (t) => {
      await page.setViewportSize(DESKTOP);
      const clicked = await playByClicking(t, page, client, game);
      t.ok(clicked.length >= FEWEST_CLICKED, `${clicked.length} moves were clicked`);
      await page.setViewportSize(PHONE);
      t.equal(await overflow(page), 0, 'the table fits a phone');
      t.strictSame(page.faults.splice(0), []);
    });
  }
});
