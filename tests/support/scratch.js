import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders = [];

/** A folder that is removed when the test file has ended. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'meeplehall-test-')));
  return folders.at(-1);
}

export function removeScratchFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

process.once('exit', removeScratchFolders);
