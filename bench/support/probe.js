// Loaded into every server under test, to answer the benchmark's questions about that process.
import { isMainThread } from 'node:worker_threads';

const counts = { views: 0, serialisations: 0 };

const QUESTIONS = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  memory() {
    globalThis.gc();
    return process.memoryUsage();
  },
  /** Starts counting the spectators' views that Meeplehall works out, and the updates that it serialises. */
  async watch() {
    const game = (await import('../../dist/rules/index.js')).findGame('atomic-goats');
    const { view } = game;
    const { stringify } = JSON;
    game.view = (state, viewer, frame) => {
      if (viewer === null) counts.views++;
      return view(state, viewer, frame);
    };
    JSON.stringify = (value, ...rest) => {
      if (value?.data?.matchUpdates) counts.serialisations++;
      return stringify(value, ...rest);
    };
  },
  counts: () => counts,
};

if (isMainThread) {
  process.on('message', async (question) =>
    process.send({ question, answer: await QUESTIONS[question]() }),
  );
  process.on('disconnect', () => process.exit());
}
