import { ascending, type Random, type Viewer } from '../../engine/index.js';
import type { State } from './state.js';

/** Any film could have been nominated, but only a seat's own can help it, so one of those is drawn. */
export function resample(state: State, viewer: Viewer, random: Random): void {
  state.sorters.forEach((sorter, seat) => {
    if (seat === viewer || sorter.nomination === null) return;
    sorter.nomination = random.pick(ascending([...sorter.pile, ...sorter.shelf]));
  });
}
