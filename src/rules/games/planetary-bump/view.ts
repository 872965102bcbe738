import { clockwise, type Viewer } from '../../engine/index.js';
import type { Seen } from './schemas.js';
import { MODES, teamOf, type Frame, type State } from './state.js';

export function view(state: State, _viewer: Viewer, frame: Frame | null): Seen {
  return {
    mode: state.mode,
    round: state.round,
    rounds: MODES[state.mode].rounds,
    bonusPerWait: MODES[state.mode].bonus,
    picker: frame?.kind === 'pick' ? frame.seat : null,
    planets: state.planets.map(({ name, size }) => ({ name, size })),
    dice: [...state.dice],
    teams: state.teams.map(({ babies, waiting }, team) => ({
      seats: clockwise(state.seats).filter((seat) => teamOf(seat) === team),
      babies,
      waiting: waiting.map(({ couple, bonus }) => ({ couple: [...couple], bonus })),
    })),
  };
}
