// What every built-in game passes. GAME=id picks one; FREEZE=1 writes its fixtures.
import { rulesPage, verifyRecord } from '#src/rules/index.js';
import { randomMatch } from '#src/testing/random-match.js';
import { chosenGames, passesSuite } from './suite/built-in.js';
import { freeze, frozenPlaythrough, frozenRecord, playthrough } from './suite/frozen.js';
import t from '../support/tap.js';

function testFixtures(t, game) {
  const match = randomMatch(game, { seats: game.seatCounts[0], seed: 'frozen' });
  if (process.env.FREEZE) freeze(match);
  t.equal(playthrough(match), frozenPlaythrough(game), 'the playthrough is unchanged');
  for (let version = 1; version <= game.rulesVersion; version++) {
    const verdict = verifyRecord(frozenRecord(game, version));
    t.hasStrict(verdict, { ok: true }, `the record of rules version ${version} replays`);
  }
}

function testCredits(t, game) {
  const page = rulesPage(game);
  t.match(page, game.designer ?? 'not named', 'its page credits the designer');
  t.match(page, /\n## Our rulings\n[^]*\n## Components that we designed\n/, 'and lists ours apart');
}

t.setTimeout(600_000);
for (const game of chosenGames) {
  await t.test(game.id, { timeout: 600_000 }, async (t) => {
    passesSuite(t, game, 'quick');
    testFixtures(t, game);
    testCredits(t, game);
  });
}
