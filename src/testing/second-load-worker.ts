import { parentPort, workerData } from 'node:worker_threads';
import { loadModule } from '../loading/modules.js';
import { verifyRecord } from '../rules/log/record.js';

const { url, records } = workerData as { url: string; records: unknown[] };
const { games } = await loadModule(url);
parentPort?.postMessage(records.map((record) => verifyRecord(record, { games })));
