import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

/** Windows PowerShell saves what a command prints as UTF-16, with a byte order mark. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

async function* chunksOf(source: Readable): AsyncGenerator<Buffer> {
  const chunks = source[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>;
  const first = await chunks.next();
  if (first.done) return;
  async function* all(): AsyncGenerator<Buffer> {
    yield first.value;
    yield* chunks;
  }
  const gzipped = first.value[0] === 0x1f && first.value[1] === 0x8b;
  yield* gzipped ? Readable.from(all()).pipe(createGunzip()) : all();
}

async function* linesOf(source: Readable): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = '';
  for await (const chunk of chunksOf(source)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const lines = decoder.decode(chunk, { stream: true }).split(/\r\n|\r|\n/);
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  yield rest;
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The records in a file, or on standard input for `-`: one JSON document, a JSON array, or one
 * record a line, which is read in constant memory. The file may be gzipped.
 */
export async function* readRecords(file: string): AsyncGenerator {
  const document: string[] = [];
  let oneALine = false;
  let count = 0;
  for await (const line of linesOf(file === '-' ? process.stdin : createReadStream(file))) {
    if (line.trim() === '') continue;
    const value = document.length === 0 ? tryParse(line) : undefined;
    count++;
    if (value !== undefined) {
      oneALine = true;
      yield* [value].flat();
    } else if (oneALine) {
      throw new Error(`${file}: record ${count} is not valid JSON. Was the file cut short?`);
    } else {
      document.push(line);
    }
  }
  if (count === 0) throw new Error(`${file} is empty.`);
  if (oneALine) return;
  const value = tryParse(document.join('\n'));
  if (value === undefined) throw new Error(`${file} is not valid JSON. Was it cut short?`);
  yield* [value].flat();
}
