/** How many values are written at one go, which takes about a millisecond. */
const VALUES_A_PIECE = 4000;
const CHARACTERS_A_VALUE = 50;

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !('toJSON' in value);
}

/** What is left of some room once a value is in it. It stops counting when there is none. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value === 'string') return room - 1 - value.length / CHARACTERS_A_VALUE;
  let left = room - 1;
  if (!isContainer(value)) return left;
  for (const inner of Array.isArray(value) ? value : Object.values(value)) {
    left = roomAfter(inner, left);
    if (left < 0) break;
  }
  return left;
}

/** The text that `JSON.stringify` gives, in pieces of which none takes long to make. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (!isContainer(value) || roomAfter(value, VALUES_A_PIECE) >= 0) {
    yield JSON.stringify(value) ?? 'null';
    return;
  }
  const isList = Array.isArray(value);
  let separator = '';
  yield isList ? '[' : '{';
  for (const [key, inner] of Object.entries(value)) {
    if (inner === undefined && !isList) continue;
    yield isList ? separator : `${separator}${JSON.stringify(key)}:`;
    yield* jsonPieces(inner);
    separator = ',';
  }
  yield isList ? ']' : '}';
}
