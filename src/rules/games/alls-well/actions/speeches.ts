import { freeform, type Family, type OfType } from '../../../engine/index.js';
import type { Who } from '../components/cast.js';
import { SPEECH_LENGTH } from '../components/vocabulary.js';
import type { Move } from '../schemas.js';
import type { Table } from '../state.js';

type Speak = OfType<Move, 'speak'>;

function speechOffer(example: string): Family<Speak> {
  return freeform<Speak>({
    label: `Make a speech in character: one line of up to ${SPEECH_LENGTH} characters`,
    move: { type: 'speak' },
    fields: () => ({ text: { type: 'string', minLength: 1, maxLength: SPEECH_LENGTH } }),
    refuse: () => undefined,
    examples: () => [{ type: 'speak', text: example }],
  });
}

export const SPEECH = speechOffer('Fortune, be kind: I have but one more scene.');
export const LAST_WORDS = speechOffer('Tell them I died as I had lived: mid-line.');

export function speak(table: Table, seat: number, who: Who, text: string): void {
  table.state.speeches.push({ seat, who, text });
  table.tell({ type: 'spoke', seat, who, text });
}
