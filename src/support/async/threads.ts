import { Piscina } from 'piscina';

/** Worker threads that run a module's default export. On Linux, players' moves go ahead of them. */
export function backgroundThreads<Task, Result>(module: URL, most: number, idleSeconds: number) {
  return new Piscina<Task, Result>({
    filename: module.href,
    minThreads: 0,
    maxThreads: most,
    idleTimeout: idleSeconds * 1000,
    niceIncrement: process.platform === 'linux' ? 5 : 0,
    execArgv: [],
    recordTiming: false,
  });
}
