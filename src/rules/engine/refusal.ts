export type RefusalCode =
  | 'BAD_INPUT'
  | 'NOT_YOUR_TURN'
  | 'STALE_MOVE'
  | 'MATCH_NOT_ACTIVE'
  | 'ILLEGAL_MOVE';

/** The rules say no. Nothing has changed, and the message holds only what the caller may know. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}
