import { parentPort, workerData } from 'node:worker_threads';
import { lowerThreadPriority } from '../../support/async/thread-priority.js';
import { pairRound } from './index.js';
import type { PairingJob } from './job.js';

lowerThreadPriority();
parentPort?.postMessage(pairRound(workerData as PairingJob));
