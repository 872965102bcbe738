import { redeal, type Random, type Viewer } from '../../engine/index.js';
import { ANSWERS, type State } from './state.js';

export function resample({ bag, note, sender }: State, viewer: Viewer, random: Random): void {
  redeal([bag], random);
  if (note.answer !== null && !note.read && viewer !== 1 - sender)
    note.answer = random.pick(ANSWERS);
}
