/** The standard header gives a key as an RFC 8941 string. That is the same key as the text inside. */
export function bareKey(key: string): string {
  return /^"((?:[^"\\]|\\["\\])+)"$/.exec(key)?.[1]?.replaceAll(/\\(.)/g, '$1') ?? key;
}
