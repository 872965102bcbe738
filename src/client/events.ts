export interface ServerEvent {
  /** `message`, `error`, or `complete` for the comment with which the server ends a stream. */
  event: string;
  id?: string;
  data: string;
}

/** Parses a stream of server-sent events, however it is cut into chunks. */
export class EventParser {
  readonly #decoder = new TextDecoder();
  #unfinished = '';
  #next: Partial<ServerEvent> = {};

  push(chunk: Uint8Array): ServerEvent[] {
    const lines = (this.#unfinished + this.#decoder.decode(chunk, { stream: true })).split(/\r?\n/);
    this.#unfinished = lines.pop() ?? '';
    return lines.flatMap((line) => this.#read(line) ?? []);
  }

  #read(line: string): ServerEvent | undefined {
    const { event = 'message', id, data } = this.#next;
    if (line === ': complete') return { event: 'complete', data: '' };
    if (line === '') {
      this.#next = {};
      return data === undefined ? undefined : { event, id, data };
    }
    const [, field, value = ''] = /^(\w+): ?(.*)$/s.exec(line) ?? [];
    if (field === 'event' || field === 'id') this.#next[field] = value;
    if (field === 'data') this.#next.data = data === undefined ? value : `${data}\n${value}`;
    return undefined;
  }
}
