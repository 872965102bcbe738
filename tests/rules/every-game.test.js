// The suite that every game in the catalogue passes. GAME=id picks one; FREEZE=1 writes its fixtures.
import Ajv from 'ajv/dist/2020.js';
import t from 'tap';
import { catalogue, publishedSchemas, rulesPage, verifyRecord } from '#src/rules/index.js';
import { FastRandom } from '#src/rules/engine/random.js';
import { seeEntry } from '#src/rules/log/entry.js';
import * as checks from './suite/checks.js';
import { freeze, frozenPlaythrough, frozenRecord, playthrough } from './suite/frozen.js';
import { vocabulary } from './suite/near-misses.js';
import { randomMatch } from './suite/random-match.js';
import { tablesFor } from './suite/tables.js';

const STEPS_SAMPLED = Number(process.env.STEPS ?? 10);
const SEED = process.env.SEED ?? 'suite';

function compileSchemas(game) {
  const ajv = new Ajv({ strict: false });
  const { moveSchema, eventSchema, stateSchema } = publishedSchemas(game);
  const [move, event, state] = [moveSchema, eventSchema, stateSchema].map((s) => ajv.compile(s));
  return { move, event, state };
}

/** The first and last steps, some at random, and one for each kind of decision that arose. */
function stepsToCheck({ standings }, random) {
  const byDecision = new Map();
  for (const progress of random.shuffle([...standings])) {
    const slot = progress.position.stack.at(-1);
    byDecision.set(`${slot?.frame.kind} ${slot?.picks?.some(Boolean)}`, progress);
  }
  const sampled = checks.some(standings, STEPS_SAMPLED, random);
  return [...new Set([standings[0], ...byDecision.values(), ...sampled])];
}

function checkEntries({ game, entries, standings }, schemas) {
  for (const entry of entries) {
    if (entry.move) checks.checkFits(schemas.move, entry.move);
    for (const { audience: _, ...event } of entry.events ?? []) {
      checks.checkFits(schemas.event, event);
    }
    for (const viewer of [null, entry.seq % standings[0].position.seats]) {
      checks.checkWords(seeEntry(game, entry, viewer).text);
    }
  }
}

function testTable(t, game, table, schemas) {
  const match = randomMatch(game, { ...table, seed: `${SEED} ${JSON.stringify(table)}` });
  const random = new FastRandom(SEED);
  const steps = stepsToCheck(match, random);
  const live = steps.filter(({ status }) => status === 'ACTIVE');
  const played = match.entries.flatMap(({ move }) => move ?? []);
  const known = vocabulary(played);
  const passes = (name, standings, check) => t.doesNotThrow(() => standings.forEach(check), name);

  t.equal(match.record.outcome.results.length, table.seats, 'random play ends, with every result');
  t.match(verifyRecord(match.record), { ok: true }, 'a replay gives the same hashes');
  t.doesNotThrow(() => checkEntries(match, schemas), 'moves and events fit and have words');
  passes('views fit, with whole scenes', steps, (step) => checks.checkViews(match, step, schemas));
  passes('a state survives JSON', steps, (step) => checks.checkSurvivesJson(match, step));
  passes('listed moves are accepted, near misses refused', live, (step) =>
    checks.checkLegality(match, step, known, random),
  );
  passes('a resample can be played on', live, (step) =>
    checks.checkResamplePlays(match, step, random),
  );

  let changed = false;
  passes('no viewer can tell a resample from the truth', live, (step) => {
    const probes = checks.some(played, 12, random);
    changed = checks.checkSecrecy(match, step, probes, step.seq) || changed;
  });
  if (!game.resample) return;
  t.ok(changed, 'resampling really changes the secrets');
  const leaky = { ...game, view: (state, ...rest) => ({ ...game.view(state, ...rest), state }) };
  t.throws(
    () => live.forEach((step) => checks.checkSecrecy({ game: leaky }, step, [], step.seq)),
    /can tell a resample from the truth/,
    'a planted leak is caught',
  );
}

function testFixtures(t, game) {
  const match = randomMatch(game, { seats: game.seatCounts[0], seed: 'frozen' });
  if (process.env.FREEZE) freeze(match);
  t.equal(playthrough(match), frozenPlaythrough(game), 'the playthrough is unchanged');
  for (let version = 1; version <= game.rulesVersion; version++) {
    const verdict = verifyRecord(frozenRecord(game, version));
    t.match(verdict, { ok: true }, `the record of rules version ${version} replays`);
  }
}

t.setTimeout(600_000);
for (const game of catalogue.filter(({ id }) => id === (process.env.GAME ?? id))) {
  const schemas = compileSchemas(game);
  for (const table of tablesFor(game)) {
    const name = `${game.id}, ${table.seats} seats, ${JSON.stringify(table.options)}`;
    await t.test(name, async (t) => testTable(t, game, table, schemas));
  }
  await t.test(`${game.id}, frozen`, async (t) => testFixtures(t, game));
  await t.test(`${game.id}, its rules page`, async (t) => {
    const page = rulesPage(game);
    t.ok(page.startsWith(`# ${game.title}\n`), 'opens with the title');
    t.match(page, game.designer ?? 'not named', 'credits the designer');
    t.match(page, /\n## Our rulings\n[^]*\n## Components that we designed\n/, 'lists ours apart');
    const untold = Object.keys(game.moves).filter((type) => !page.includes(`"${type}"`));
    t.strictSame(untold, [], 'shows every type of move');
  });
}
