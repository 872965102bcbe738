import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.js';

/** The code blocks of a page that are in one language, in order. */
export function blocks(language, page = 'writing-a-game.md') {
  const text = readFileSync(join(root, 'docs', page), 'utf8');
  return [...text.matchAll(new RegExp(`^\`{3}${language}\n(.*?)^\`{3}$`, 'gms'))].map(
    ([, code]) => code,
  );
}

/** Makes the edits of one of the tutorial's diffs. */
export function applyDiff(project, diff) {
  for (const [, file, before, after] of diff.matchAll(/^--- (.*)\n-(.*)\n\+(.*)$/gm)) {
    project.replace(file, before, after);
  }
}
