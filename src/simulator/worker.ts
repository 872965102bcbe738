import { parentPort, workerData } from 'node:worker_threads';
import { playBatch, type Share } from './batch.js';
import type { Plan } from './plan.js';

parentPort?.on('message', (share: Share) => {
  parentPort?.postMessage(playBatch(workerData as Plan, share));
});
