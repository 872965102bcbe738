/**
 * Things that come and go thousands of times a second. A `Set` will not do: it replaces its table
 * as it churns, and each table left in the old generation keeps its members alive until a full
 * collection, along with all that they refer to.
 */
export class SlotSet<T extends object> {
  readonly #members: (T | null)[] = [];
  readonly #vacant: number[] = [];

  /** Returns the place to give to `remove`, once. */
  add(member: T): number {
    const place = this.#vacant.pop() ?? this.#members.length;
    this.#members[place] = member;
    return place;
  }

  remove(place: number): void {
    this.#members[place] = null;
    this.#vacant.push(place);
  }

  list(): T[] {
    return this.#members.filter((member) => member !== null);
  }
}
