import { at, type Viewer } from '../../engine/index.js';
import { colourBit, COLOURS, coloursIn } from './cards.js';
import type { Seen } from './schemas.js';
import { TURNS_A_ROUND, type Frame, type State } from './state.js';

export function view(state: State, viewer: Viewer, frame: Frame | null): Seen {
  return {
    round: state.round,
    phase: frame === null ? 'over' : frame.kind === 'guess' ? 'guessing' : 'rolling',
    targetScore: state.targetScore,
    seat: viewer,
    activeSeat: state.active,
    turn: Math.min(Math.floor(state.turnsDone / state.players.length) + 1, TURNS_A_ROUND),
    rerollsLeft: state.rerollsLeft,
    dice: state.dice.map(({ die, face, status }) => ({ die, face, status })),
    seats: state.players.map((player, seat) => ({
      score: player.score,
      turnsTaken: player.turnsTaken,
      rack: COLOURS.map((colour, index) => {
        const identified = !(player.unknown & colourBit(colour));
        const visible = identified || frame === null || (viewer !== null && viewer !== seat);
        return { colour, value: visible ? at(player.rack, index) : null, identified };
      }),
      answers: player.answers.map(({ colours, total }) => ({
        colours: [...coloursIn(colours)],
        total,
      })),
      wrongGuesses: player.wrongGuesses.map(({ colour, value }) => ({ colour, value })),
    })),
  };
}
