import './without-eval.js';
import { sketchMove, verifyRecord } from 'meeplehall/rules';

const JOBS = { sketchMove, verifyRecord };
export type Jobs = typeof JOBS;

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<[keyof Jobs, unknown[]]>) => {
  const [name, parameters] = data;
  reply?.postMessage(Reflect.apply(JOBS[name], undefined, parameters));
});
