import { parentPort, workerData } from 'node:worker_threads';
import { lowerThreadPriority } from '../support/thread-priority.js';
import { pairRound } from './pairing/index.js';
import type { PairingJob } from './pairing/job.js';

lowerThreadPriority();
parentPort?.postMessage(pairRound(workerData as PairingJob));
