// Runs the tap files under tests/, or those whose paths contain one of the arguments.
//   name.db.test.js   runs twice: on the embedded database and on Postgres
//   name.pg.test.js   runs on Postgres only
// Postgres is a throw-away cluster, or the server at TEST_DATABASE_URL. In CI a skip is a failure.
import { execFileSync, spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { postgresPrograms, startCluster } from '../tests/support/cluster.js';

const FILE_TIMEOUT_SECONDS = 600;
/** These take longest, so they start first and no core idles at the end. */
const LONG = /every-game|story/;
const root = fileURLToPath(new URL('..', import.meta.url));
const filters = process.argv.slice(2);

// Most test processes end before optimised code repays its compiling, so only the hottest gets it.
// The servers and commands that they start run as shipped. Not every V8 knows these flags.
const v8Options = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });
const flags = ['--liftoff-only', '--interrupt-budget=1000000'].filter((flag) =>
  v8Options.includes(`  ${flag.split('=')[0]} (`),
);

function databasesFor(file) {
  if (file.endsWith('.db.test.js')) return ['embedded', 'postgres'];
  return file.endsWith('.pg.test.js') ? ['postgres'] : [undefined];
}

const runs = readdirSync(join(root, 'tests'), { recursive: true })
  .map((file) => join('tests', file))
  .filter((file) => file.endsWith('.test.js'))
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)))
  .sort((a, b) => LONG.test(b) - LONG.test(a) || a.localeCompare(b))
  .flatMap((file) => databasesFor(file).map((database) => ({ file, database })))
  .filter(({ database }) => !database || database === (process.env.TEST_DATABASE ?? database));

let postgresUrl = process.env.TEST_DATABASE_URL;
if (!postgresUrl && postgresPrograms() && runs.some(({ database }) => database === 'postgres')) {
  const cluster = await startCluster(['fsync=off', 'max_connections=300']);
  postgresUrl = cluster.url;
  process.once('exit', () => cluster.destroy());
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
}

function execute({ file, database }) {
  const env = {
    ...process.env,
    TAP_TIMEOUT: String(FILE_TIMEOUT_SECONDS),
    TEST_DATABASE: database,
    TEST_DATABASE_URL: postgresUrl,
  };
  const timeout = (FILE_TIMEOUT_SECONDS + 10) * 1000;
  const child = spawn(process.execPath, [...flags, file], { cwd: root, env, timeout });
  let output = '';
  child.stdin.end();
  child.stdout.on('data', (chunk) => (output += chunk));
  child.stderr.on('data', (chunk) => (output += chunk));
  return new Promise((resolve) => child.on('close', (code) => resolve({ code, output })));
}

const totals = { passed: 0, failed: 0 };
const skipped = [];

async function run(job) {
  const name = job.database ? `${job.file} (${job.database})` : job.file;
  if (job.database === 'postgres' && !postgresUrl) {
    skipped.push(`${name}: Postgres is not installed`);
    return;
  }
  const started = performance.now();
  const { code, output } = await execute(job);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const count = (word) =>
    Number(output.match(new RegExp(`^# \\{.*${word}: (\\d+)`, 'm'))?.[1] ?? 0);
  const skips = [...output.matchAll(/^\s*ok \d+ - (.*) # (?:SKIP|TODO)(.*)$/gm)];
  skipped.push(...skips.map(([, test, reason]) => `${name}: ${test}:${reason}`));
  totals.passed += count('pass');
  if (code === 0 && count('pass') + skips.length > 0) {
    console.log(`ok      ${name}, ${count('pass')} checks, ${seconds} s`);
    return;
  }
  totals.failed += count('fail') || 1;
  const telling = output.split('\n').filter((line) => !/^\s*(ok \d|1\.\.|# Subtest|$)/.test(line));
  console.log(`FAILED  ${name}, ${seconds} s\n${telling.slice(0, 200).join('\n')}`);
}

const workers = Number(process.env.TEST_JOBS ?? Math.min(availableParallelism() + 1, 8));
await Promise.all(
  Array.from({ length: workers }, async () => {
    while (runs.length > 0) await run(runs.shift());
  }),
);

for (const line of skipped) console.log(`skipped ${line}`);
console.log(`${totals.passed} passed, ${totals.failed} failed, ${skipped.length} skipped`);
const skipsFail = Boolean(process.env.CI) && skipped.length > 0;
process.exit(totals.failed > 0 || totals.passed === 0 || skipsFail ? 1 : 0);
