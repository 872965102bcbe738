import { gameAt, type GameAddress } from '../../loading/hosted-games.js';
import { think, type BotJob, type Thought } from './thinking.js';

export interface Task {
  address: GameAddress;
  job: BotJob;
}

export default async function thinkInThread({ address, job }: Task): Promise<Thought> {
  return think(await gameAt(address), job);
}
