import { createRequire } from 'node:module';
import { applyMove, MOVE_TYPES, setup, viewFor } from './goats.js';

const { INVALID_MOVE } = createRequire(import.meta.url)('boardgame.io/core');
const diceOf = (random) => ({ shuffle: (list) => random.Shuffle(list), roll: () => random.D6() });

function move({ G, playerID, random, events }, sent) {
  if (!applyMove(G, Number(playerID), sent, diceOf(random))) return INVALID_MOVE;
  if (G.step === 'arrange' && G.toMove.length === G.seats.length) {
    events.setActivePlayers({ all: 'arrange' });
  } else if (G.step !== 'arrange' && G.step !== 'over') {
    events.endTurn({ next: String(G.toMove[0]) });
  }
  return undefined;
}

export const goats = {
  name: 'goats',
  disableUndo: true,
  // Patches save bandwidth but cost CPU. BGIO_DELTA=1 turns them on.
  deltaState: Boolean(process.env.BGIO_DELTA),
  setup: ({ ctx, random }) => setup(ctx.numPlayers, diceOf(random)),
  moves: Object.fromEntries(
    MOVE_TYPES.map((type) => [
      type,
      { move, client: false, ignoreStaleStateID: true, redact: type === 'arrange' },
    ]),
  ),
  turn: { stages: { arrange: {} } },
  endIf: ({ G }) => G.step === 'over' || undefined,
  playerView: ({ G, playerID }) => viewFor(G, Number(playerID)),
};
