import { gameAt, type GameAddress } from '../loading/hosted-games.js';
import { playBatch, type Batch, type Share } from './batch.js';
import type { Plan } from './plan.js';

export interface Task {
  address: GameAddress;
  plan: Plan;
  share: Share;
}

export default async function playInThread({ address, plan, share }: Task): Promise<Batch> {
  return playBatch(await gameAt(address), plan, share);
}
