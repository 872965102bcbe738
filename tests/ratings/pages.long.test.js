import { GAME, registerAll, resigned, settled } from '../history/story.js';
import { startServer } from '../support/server.js';
import { assertNoFaults, inBrowser, openBrowser, overflow, PHONE, visit } from '../web/browser.js';
import { conceded, passDays } from './play.js';
import t from '../support/tap.js';

t.test('provisional ratings are listed apart, and marked', inBrowser, async (t) => {
  const server = await startServer(t);
  const club = await registerAll(server, 'Ann', 'Bob', 'Cat', 'Dan');
  for (let count = 0; count < 5; count++) await conceded(club);
  await passDays(server, 7);
  await conceded(club);
  const farmer = await server.register('Farmer');
  for (let count = 0; count < 51; count++) await resigned([farmer, await server.register('Guest')]);
  await settled(server);

  const page = await visit(await openBrowser(t), server.url, { viewport: PHONE });
  const table = (name) => page.getByRole('table', { name });
  const namesIn = async (name) => {
    await table(name).waitFor();
    return table(name).getByRole('link').allInnerTexts();
  };
  await page.goto(`/leaderboards?game=${GAME}`);
  t.strictSame((await namesIn('Leaderboard')).toSorted(), ['Ann', 'Bob', 'Cat', 'Dan']);
  const provisional = await namesIn('Provisional ratings');
  t.strictSame([provisional[0], provisional.length], ['Farmer', 50]);
  t.equal(await overflow(page), 0);

  await page.getByRole('link', { name: 'Next page' }).click();
  await page.getByRole('link', { name: 'First page' }).waitFor();
  await page.getByRole('link', { name: 'Farmer' }).waitFor({ state: 'detached' });
  t.equal((await namesIn('Provisional ratings')).length, 2);
  t.equal(await table('Leaderboard').count(), 0);

  const marks = async ({ id }) => {
    await page.goto(`/players/${id}`);
    await page.getByRole('link', { name: 'See the leaderboard' }).waitFor();
    return page.getByText('provisional', { exact: true }).count();
  };
  t.strictSame([await marks(farmer), await marks(club[0])], [1, 0]);
  assertNoFaults(page);
});
