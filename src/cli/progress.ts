const BAR_WIDTH = 30;
const CLEAR_LINE = '\r\u001B[K';

export interface ProgressBar {
  update(done: number, total: number): void;
  clear(): void;
}

/** A bar that redraws itself on a terminal, and writes nothing to a file or a pipe. */
export function progressBar(
  stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): ProgressBar {
  const draw = (text: string): void => {
    if (stream.isTTY) stream.write(CLEAR_LINE + text);
  };
  return {
    update(done, total) {
      const filled = '#'.repeat(Math.floor((BAR_WIDTH * done) / Math.max(total, 1)));
      draw(`[${filled.padEnd(BAR_WIDTH, '.')}] ${done}/${total}`);
    },
    clear: () => draw(''),
  };
}
