// `meeplehall/testing`: the suite that every game passes, for any test runner.
export { assertGame, checkGame, type CheckSettings, type Depth } from './suite.js';
export type { Check, Fault, Report } from './report.js';
export type { TableChoice } from './tables.js';
