import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import t from '../support/tap.js';

t.setTimeout(300_000);
t.test(
  'the training loop learns to take more tricks, in matches that it never trained on',
  async (t) => {
    const example = fileURLToPath(new URL('../../examples/training-loop.js', import.meta.url));
    const output = execFileSync(process.execPath, [example], { encoding: 'utf8' });
    const [before, after] = [...output.matchAll(/takes ([\d.]+)%/g)].map(([, share]) =>
      Number(share),
    );
    // Each share is of about 7,000 tricks, so its standard error is about half a point.
    t.ok(after > before + 3, `from ${before}% to ${after}%`);
  },
);
