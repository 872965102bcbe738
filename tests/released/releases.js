import { readdirSync } from 'node:fs';

export const FOLDER = 'tests/fixtures/released';

/** The folder of each frozen release. */
export function releases() {
  return readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ version: name, folder: `${FOLDER}/${name}` }));
}

/** Ratings follow from the logs, and an upgrade may correct them. Other answers must not change. */
export function isRatingPath(path) {
  return /\/(leaderboard|ratings)\b/.test(path);
}
