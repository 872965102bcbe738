import type { Jobs } from './rules-worker.js';

let worker: Worker | undefined;

/** Calls the rules, which are loaded only when first needed, and run off the page's thread. */
export function askRules<Name extends keyof Jobs>(
  name: Name,
  ...parameters: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  worker ??= new Worker(new URL('./rules-worker.ts', import.meta.url), { type: 'module' });
  const asked = worker;
  const { port1: answers, port2: reply } = new MessageChannel();
  const settled = new AbortController();
  return new Promise<ReturnType<Jobs[Name]>>((resolve, reject) => {
    function fail(): void {
      asked.terminate();
      if (worker === asked) worker = undefined;
      reject(new Error('The rules could not be run in this browser.'));
    }
    asked.addEventListener('error', fail, { signal: settled.signal });
    answers.onmessage = ({ data }: MessageEvent<ReturnType<Jobs[Name]>>) => resolve(data);
    asked.postMessage([name, parameters], [reply]);
  }).finally(() => {
    settled.abort();
    answers.close();
  });
}
