import { evaluateAcrossRestart } from './restart.js';
import t from '../support/tap.js';

await t.test("the example agent's evaluation outlives a kill -9", (t) =>
  evaluateAcrossRestart(t, 16),
);
