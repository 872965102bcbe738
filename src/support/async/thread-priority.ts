import { setPriority } from 'node:os';

/** On Linux a priority belongs to one thread, so people's moves can go ahead of all thinking. */
export function lowerThreadPriority(): void {
  if (process.platform !== 'linux') return;
  try {
    setPriority(5);
  } catch {
    // The process was started with a lower priority already.
  }
}
