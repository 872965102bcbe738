import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { times } from '../common/lists.js';
import type { Game } from '../rules/engine/contract.js';
import type { Verdict } from '../rules/log/record.js';
import { randomMatch } from './random-match.js';
import type { Fault } from './report.js';
import type { TableChoice } from './tables.js';

const MATCHES = 3;

/**
 * Replays matches in a thread that loads the module afresh, as a restarted server does. This finds
 * chance or time that a module reads once, while it loads.
 */
export async function checkSecondLoad(
  url: string,
  game: Game,
  table: TableChoice,
): Promise<Fault[]> {
  const matches = times(MATCHES, (index) => randomMatch(game, { ...table, seed: `load-${index}` }));
  const workerData = { url, records: matches.map(({ record }) => record) };
  const worker = new Worker(new URL('second-load-worker.js', import.meta.url), { workerData });
  const [verdicts] = (await once(worker, 'message')) as [Verdict[]];
  await worker.terminate();
  for (const [index, verdict] of verdicts.entries()) {
    if (verdict.ok) continue;
    const problem =
      'A match does not replay once the module is loaded again. ' +
      'Does it call Math.random or read the clock while it loads?';
    return [
      { check: 'purity', problem, match: matches[index]?.upTo(verdict.seq ?? Infinity) ?? null },
    ];
  }
  return [];
}
