/** `1 goat`, `2 goats`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly (string | number)[], joiner = 'and'): string {
  if (items.length <= 1) return String(items[0] ?? 'nothing');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** The items of `a, b,c`, trimmed. An empty one is kept. */
export function commaList(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A player's free text, for use inside the server's own words: one line between double quotes,
 * with quotes, line breaks and invisible characters escaped so that it cannot break out.
 */
export function quoted(text: string): string {
  return JSON.stringify(text).replaceAll(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) =>
    character
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  );
}
