import './without-eval.js';
import { verifyRecord } from 'meeplehall/rules';

addEventListener('message', ({ data }: MessageEvent<unknown>) => postMessage(verifyRecord(data)));
