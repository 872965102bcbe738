import { createInterface } from 'node:readline';
import { oneLine } from '../text-table.js';
import type { Terminal } from './session.js';

/** Runs something on standard input and output. Lines that are piped in early are kept. */
export async function withTerminal(use: (terminal: Terminal) => Promise<void>): Promise<void> {
  const { stdin: input, stdout: output } = process;
  const reader = createInterface({ input, output: input.isTTY ? output : undefined });
  const lines = reader[Symbol.asyncIterator]();
  let open = true;
  reader.on('close', () => (open = false));
  const read = async (): Promise<string | null> => {
    if (input.isTTY && open) reader.prompt();
    const line = await lines.next();
    if (line.done) return null;
    if (!input.isTTY) output.write(`> ${oneLine(line.value)}\n`);
    return line.value;
  };
  try {
    await use({ read, write: (text) => output.write(text) });
  } finally {
    reader.close();
  }
}
