import t from 'tap';
import { evaluateAcrossRestart } from './restart.js';

await t.test("the example agent's evaluation outlives a kill -9", (t) =>
  evaluateAcrossRestart(t, 16),
);
