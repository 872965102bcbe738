import type { Command } from 'commander';
import type { Verdict } from '../../rules/log/record.js';
import { gamesOfEnvironment } from '../games.js';
import { oneLine } from '../text-table.js';

function verdictText(verdict: Verdict, record: unknown): string {
  if (verdict.ok) {
    const { id, game, entries, hash } = verdict;
    return `verified: match ${id} (${game}), ${entries} entries, last hash ${hash}`;
  }
  const id = (record as { id?: unknown } | null)?.id;
  const match = typeof id === 'string' ? `match ${id.slice(0, 40)}` : 'the record';
  const place = verdict.seq === null ? '' : `, entry ${verdict.seq}`;
  const advice = verdict.problem.includes('lacks version')
    ? '. Name its module in GAMES, or upgrade'
    : '';
  return `FAILED: ${match}${place}: ${verdict.problem}${advice}`;
}

async function verify(file: string): Promise<void> {
  const { readRecords } = await import('../record-file.js');
  const { verifyRecord } = await import('../../rules/log/record.js');
  const { games } = await gamesOfEnvironment();
  let count = 0;
  let failed = 0;
  for await (const record of readRecords(file)) {
    const verdict = verifyRecord(record, { games });
    console.log(oneLine(verdictText(verdict, record)));
    count++;
    if (!verdict.ok) failed++;
  }
  if (count === 0) throw new Error(`${file} holds no record.`);
  if (count > 1) console.log(`${count - failed} of ${count} records verified`);
  if (failed > 0) process.exitCode = 1;
}

export function register(program: Command): void {
  program
    .command('verify')
    .description('replay exported records offline, and name the first entry that was tampered with')
    .argument('<file>', 'a record in JSON, or many in NDJSON; - reads standard input')
    .action(verify);
}
