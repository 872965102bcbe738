/** One operation on a socket, from its `subscribe` to its last message or its cancellation. */
export class Exchange {
  readonly #head: string;
  readonly #send: (text: string) => void;
  #onGone: Set<() => void> | undefined;
  #open = true;

  constructor(id: string, send: (text: string) => void) {
    this.#head = `{"id":${JSON.stringify(id)},"type":`;
    this.#send = send;
  }

  get open(): boolean {
    return this.#open;
  }

  /** The caller's `onGone`. */
  readonly onGone = (callback: () => void): (() => void) => {
    if (this.#open) (this.#onGone ??= new Set()).add(callback);
    else callback();
    return () => this.#onGone?.delete(callback);
  };

  /** Sends the JSON of an execution result. */
  next(result: string): void {
    if (this.#open) this.#send(`${this.#head}"next","payload":${result}}`);
  }

  /** Sends the last message: `complete`, or `error` with the JSON of some errors. */
  end(errors?: string): void {
    this.cancel();
    this.#send(errors ? `${this.#head}"error","payload":${errors}}` : `${this.#head}"complete"}`);
  }

  cancel(): void {
    this.#open = false;
    if (this.#onGone) for (const callback of this.#onGone) callback();
  }
}
