import { cloneJson, type Viewer } from '../../engine/index.js';
import type { Seen } from './schemas.js';
import type { State } from './state.js';

export function view(state: State, viewer: Viewer): Seen {
  return {
    round: state.round,
    seat: viewer,
    meeples: cloneJson(state.meeples),
    seats: state.ships.map(({ score, bodies, angle }) => ({ score, bodies: [...bodies], angle })),
    paths: cloneJson(state.paths),
  };
}
