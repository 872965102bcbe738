import { seatedMatch, startServer } from '../support/server.js';
import { inBrowser, openBrowser, visit } from './browser.js';
import t from '../support/tap.js';

await t.test('a player who waits for a seat that never moves can abort', inBrowser, async (t) => {
  const server = await startServer(t, { NO_SHOW_SECONDS: '1' });
  const [ada, ben] = [await server.register('Ada'), await server.register('Ben')];
  const { id } = await seatedMatch([ada, ben], { options: { firstSeat: 1 } });
  const page = await visit(await openBrowser(t), server.url, { player: ada });
  await page.goto(`/matches/${id}`);
  await page.getByRole('button', { name: 'Abort, unrated' }).click();
  await page.getByRole('heading', { name: 'The match was aborted' }).waitFor();
  t.equal((await ada.get(`/v1/matches/${id}`)).endReason, 'no-show');
  t.strictSame(page.faults, []);
});
