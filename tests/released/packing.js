// A folder as one Brotli file: a line of JSON that lists [path, size], then the files' bytes.
// A size of null is a folder, since Postgres needs its empty ones too.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

export function packFolder(folder) {
  const paths = readdirSync(folder, { recursive: true }).sort();
  const contents = paths
    .map((path) => join(folder, path))
    .map((path) => (statSync(path).isDirectory() ? null : readFileSync(path)));
  const index = paths.map((path, at) => [path.replaceAll(sep, '/'), contents[at]?.length ?? null]);
  const bytes = [Buffer.from(`${JSON.stringify(index)}\n`), ...contents.filter(Boolean)];
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(Buffer.concat(bytes), { params });
}

export function unpackFolder(packed, folder) {
  const bytes = brotliDecompressSync(packed);
  let offset = bytes.indexOf('\n') + 1;
  for (const [path, size] of JSON.parse(bytes.toString('utf8', 0, offset))) {
    if (size === null) mkdirSync(join(folder, path), { mode: 0o700 });
    else writeFileSync(join(folder, path), bytes.subarray(offset, offset + size));
    offset += size ?? 0;
  }
}
