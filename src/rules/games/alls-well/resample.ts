import { at, type Random, type Viewer } from '../../engine/index.js';
import { ARRAS_COSTUMES } from './components/items.js';
import type { State } from './state.js';

/** An unknown philtre needs no dealing: it is drawn only when it acts. */
export function resample(state: State, viewer: Viewer, random: Random): void {
  const unopened = state.arrases.filter(
    ({ taken, seenBy }) => !taken && !seenBy.some((seat) => seat === viewer),
  );
  const costumes = random.shuffle(
    ARRAS_COSTUMES.filter((costume) => unopened.some((arras) => arras.costume === costume)),
  );
  unopened.forEach((arras, index) => {
    arras.costume = at(costumes, index);
  });
  for (const dose of state.doses)
    if (dose.seat !== viewer) dose.vessel = random.pick(dose.suspects);
}
