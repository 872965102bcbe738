import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { scratchFolder } from '../support/database.js';
import { runCommand } from '../support/server.js';
import t from '../support/tap.js';

const frozen = new URL('../fixtures/records/atomic-goats.v1.json.gz', import.meta.url);
const text = gunzipSync(readFileSync(frozen)).toString();
const file = join(scratchFolder(), 'record');

function verify(contents) {
  writeFileSync(file, contents);
  return runCommand(['verify', file]);
}

await t.test('a record verifies however it was saved', async (t) => {
  const pretty = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');
  const forms = [
    text,
    `\ufeff${pretty}`,
    Buffer.from(`\ufeff${text}\r\n`, 'utf16le'),
    gzipSync(text),
    text.replaceAll('.000Z"', '+00:00"'),
    `[${text}]`,
  ];
  for (const form of forms)
    t.match(await verify(form), { code: 0, stdout: /^verified: .*atomic-goats/ });
  t.match(await runCommand(['verify', '-'], { input: text }), { code: 0 });
});

await t.test('among many records, the first tampered entry of each is named', async (t) => {
  const forged = JSON.parse(text);
  const entry = forged.entries.find(({ events }) =>
    events?.some(({ type }) => type === 'irradiated'),
  );
  const roll = entry.events.find(({ type }) => type === 'irradiated');
  roll.space = (roll.space % 6) + 1;
  const { code, stdout } = await verify(`${text}\n\n${JSON.stringify(forged)}\n`);
  t.equal(code, 1);
  t.match(
    stdout,
    new RegExp(`^verified.*\nFAILED: match .*, entry ${entry.seq}: .*\n1 of 2 records`),
  );
});

await t.test('what is no record gets one clear line', async (t) => {
  t.match(await verify(''), { code: 1, stderr: /is empty/ });
  t.match(await verify(text.slice(0, 5000)), { code: 1, stderr: /not valid JSON/ });
  t.match(await verify(gzipSync(text).subarray(0, 900)), { code: 1, stderr: /^error: .*\n$/ });
  t.match(await verify('{"code":"CONFLICT"}'), { code: 1, stdout: /not a match record/ });
  t.match(await runCommand(['verify', `${file}.absent`]), { code: 1, stderr: /no such file/ });
});
