import { setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { chooseMove, type BotName } from '../bots/index.js';
import { findGame } from '../rules/catalogue.js';
import { must } from '../rules/engine/lists.js';
import type { Position } from '../rules/engine/position.js';

export interface BotJob {
  gameId: string;
  position: Position;
  seat: number;
  bot: BotName;
  seed: string;
  /** Leave optional moves aside, and answer the open decision. */
  answerOnly: boolean;
}

// On Linux a priority belongs to one thread, so people's moves can go ahead of all thinking.
if (process.platform === 'linux') {
  try {
    setPriority(5);
  } catch {
    // The process was started with a lower priority already.
  }
}

parentPort?.on('message', ({ gameId, position, seat, bot, seed, answerOnly }: BotJob) => {
  const game = must(findGame(gameId));
  const rules = answerOnly ? { ...game, anytime: undefined } : game;
  parentPort?.postMessage(chooseMove(rules, position, seat, { bot, seed }));
});
