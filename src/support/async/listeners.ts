/** Callbacks by key, which leave nothing behind once removed. */
export class Listeners<Key> {
  readonly #byKey = new Map<Key, Set<() => void>>();

  /** Returns the function that removes it. */
  add(key: Key, listener: () => void): () => void {
    const listeners = this.#byKey.get(key) ?? new Set();
    this.#byKey.set(key, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#byKey.delete(key);
    };
  }

  call(key: Key): void {
    for (const listener of this.#byKey.get(key) ?? []) listener();
  }

  callAll(): void {
    for (const key of this.keys()) this.call(key);
  }

  keys(): Iterable<Key> {
    return this.#byKey.keys();
  }

  get size(): number {
    let count = 0;
    for (const listeners of this.#byKey.values()) count += listeners.size;
    return count;
  }
}
