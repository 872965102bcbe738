import { at, cloneJson, type Viewer } from '../../engine/index.js';
import { bestBlade, usable } from './characters/belongings.js';
import { progress } from './characters/progress.js';
import { looks } from './characters/stage.js';
import { ARRASES, GRID, placeOf } from './components/board.js';
import type { Seen, SeenCharacter } from './seen.js';
import type { Character, Frame, State } from './state.js';

/** A character's fields are those of its published schema, so none can be secret. */
function seeCharacter(state: State, who: Character): SeenCharacter {
  return {
    ...cloneJson(who),
    square: GRID.name(who.square),
    place: placeOf(who.square),
    looks: looks(who),
    blade: bestBlade(who, usable(state, who))?.id ?? null,
  };
}

function moverOf(frame: Frame | null): Seen['mover'] {
  return frame?.kind === 'destination' || frame?.kind === 'landing' || frame?.kind === 'enter'
    ? frame.who
    : null;
}

export function view(state: State, viewer: Viewer, frame: Frame | null): Seen {
  const { turn } = state;
  return {
    round: state.round,
    phase: frame === null ? 'over' : state.phase,
    diva: state.diva,
    seat: viewer,
    turn: turn &&
      frame && {
        seat: turn.seat,
        pieces: [...turn.pieces],
        moved: turn.moved,
        interacted: turn.interacted,
      },
    mover: moverOf(frame),
    seats: state.players.map(({ role, luck, won, vows, ineligible }) => ({
      role,
      luck,
      won,
      vows: [...vows],
      ineligible,
      goals: role ? progress(state, role, won) : [],
    })),
    characters: state.cast.map((who) => seeCharacter(state, who)),
    ground: state.ground.map(({ square, item }) => ({
      square: GRID.name(square),
      item: { ...item },
    })),
    arrases: state.arrases.map(({ costume, taken, seenBy }, index) => ({
      place: at(ARRASES, index),
      costume: taken || (viewer !== null && seenBy.includes(viewer)) ? costume : null,
      taken,
    })),
    doses: state.doses.map(({ by, seat, philtre, round, suspects, vessel }) => ({
      by,
      philtre,
      round,
      suspects: [...suspects],
      vessel: seat === viewer ? vessel : null,
    })),
    tankardFull: state.tankardFull,
    twinsMet: state.twinsMet,
    weddings: state.weddings,
    speeches: state.speeches.map(({ seat, who, text }) => ({ seat, who, text })),
  };
}
