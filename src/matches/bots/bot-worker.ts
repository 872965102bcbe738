import { parentPort } from 'node:worker_threads';
import { chooseMove, type BotName } from '../../bots/index.js';
import { builtIn } from '../../rules/built-in.js';
import { must } from '../../common/lists.js';
import type { Position } from '../../rules/engine/runtime/position.js';
import { lowerThreadPriority } from '../../support/async/thread-priority.js';

export interface BotJob {
  gameId: string;
  position: Position;
  seat: number;
  bot: BotName;
  seed: string;
  /** Leave optional moves aside, and answer the open decision. */
  answerOnly: boolean;
}

lowerThreadPriority();

parentPort?.on('message', ({ gameId, position, seat, bot, seed, answerOnly }: BotJob) => {
  const game = must(builtIn.find(gameId));
  const rules = answerOnly ? { ...game, anytime: undefined } : game;
  parentPort?.postMessage(chooseMove(rules, position, seat, { bot, seed }));
});
