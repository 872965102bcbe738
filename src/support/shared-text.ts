const TEXTS = Symbol('texts');

interface Carrier {
  [TEXTS]?: Map<string, string>;
}

// The texts ride on the value itself: a WeakMap of so many short-lived keys slows every collection.

/** What a value was serialised as for another reader that asked in the same way. */
export function sharedText(value: Carrier & object, way: string): string | undefined {
  return value[TEXTS]?.get(way);
}

export function shareText(value: Carrier & object, way: string, text: string): string {
  (value[TEXTS] ??= new Map()).set(way, text);
  return text;
}
