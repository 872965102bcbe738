// The commands that need no server, run as a user runs them.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { progressBar } from '#src/cli/progress.js';
import { textTable } from '#src/cli/text-table.js';
import t from '../support/tap.js';

const MAIN = fileURLToPath(import.meta.resolve('#src/cli/main.js'));
const run = (words, input = '') =>
  spawnSync(process.execPath, [MAIN, ...words.split(' ')], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });

t.setTimeout(300_000);

t.test('--version is the package’s', async (t) => {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
  t.equal(run('--version').stdout, `${version}\n`);
});

t.test('simulate prints a table or JSON, and no progress into a pipe', async (t) => {
  const words = 'simulate atomic-goats -n 3 -s 3 -b greedy,random -t 1 -o {"firstSeat":2}';
  const { stdout, stderr, status } = run(words);
  t.strictSame([status, stderr], [0, '']);
  t.match(stdout, /^greedy +1 +[\d.]+% +[\d.]+% to [\d.]+%/m);
  t.match(stdout, /^rounds +3 +100\.0%/m);
  t.match(JSON.parse(run(`${words} --json`).stdout), {
    matches: 3,
    seats: 3,
    options: { firstSeat: 2 },
  });
});

t.test('a mistake is one clear line, and exit code 1', async (t) => {
  const MISTAKES = {
    'simulate chess': /"chess" is no game/,
    'simulate atomic-goats -s 9': /takes 2, 3, 4, 5 or 6 seats/,
    'simulate atomic-goats -b clever': /"clever" is no bot/,
    'simulate atomic-goats -s 2 -b random,random,random': /from 1 to 2 bots/,
    'simulate atomic-goats -n 1.5': /whole number/,
    'simulate atomic-goats -o {"x":1}': /unknown field "x"/,
    'play atomic-goats -o {': /Give JSON/,
    'play atomic-goats -s 2 --seat 2': /from 0 to 1/,
  };
  for (const [words, message] of Object.entries(MISTAKES)) {
    const { status, stdout, stderr } = run(words);
    t.strictSame([status, stdout, stderr.trimEnd().split('\n').length], [1, '', 1], words);
    t.match(stderr, message);
  }
});

t.test('play takes a whole match from a pipe', async (t) => {
  const { stdout, status } = run('play atomic-goats -b random --seed 1', '1\n'.repeat(1000));
  t.equal(status, 0);
  t.match(stdout, /The match is over \(rounds\)\..*\n$/);
});

t.test('play ends quietly with its input', async (t) => {
  t.match(run('play atomic-goats', '1\n'), { status: 0, stdout: /unfinished\.\n$/ });
});

t.test('a table lines up, and its cells cannot steer the terminal', async (t) => {
  const rows = [
    ['a\nb\u001B[2J\u202E', 5],
    ['山羊', 12.5],
    [null, null],
  ];
  t.strictSame(textTable(['name', 'n'], rows).split('\n'), [
    'name         n',
    'a b\uFFFD[2J\uFFFD     5',
    '山羊      12.5',
    '-            -',
  ]);
});

t.test('the progress bar draws on a terminal', async (t) => {
  let drawn = '';
  progressBar({ isTTY: true, write: (text) => (drawn += text) }).update(1, 3);
  t.match(drawn, /\[#{10}\.{20}\] 1\/3$/);
});
