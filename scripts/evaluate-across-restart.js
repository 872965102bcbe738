// Plays 200 matches between examples/agent.py and the search bot, killing the server on the way.
import t from 'tap';
import { evaluateAcrossRestart } from '../tests/evaluations/restart.js';

t.setTimeout(900_000);
await t.test('200 matches across a kill -9', { timeout: 900_000 }, (t) =>
  evaluateAcrossRestart(t, 200),
);
