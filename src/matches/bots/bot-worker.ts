import { gameAt, type GameAddress } from '../../loading/hosted-games.js';
import { think, type BotJob, type Thought } from './thinking.js';

export default async function thinkInThread(task: {
  address: GameAddress;
  job: BotJob;
}): Promise<Thought> {
  return think(await gameAt(task.address), task.job);
}
