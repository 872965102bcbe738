// The program of a TestProcess: runs each file that is named on standard input, then prints its counts.
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import tap from 'tap';
import { removeScratchFolders } from './scratch.js';
import { runFile } from './tap.js';

tap.setTimeout(0);
for await (const file of createInterface({ input: process.stdin })) {
  const counts = await runFile(pathToFileURL(file));
  removeScratchFolders();
  console.log(`\n# file ended ${JSON.stringify(counts)}`);
}
