import { at, times } from '../../engine/index.js';
import { colourBit, colourIndex, coloursIn, VALUES } from './cards.js';
import { ALL_COLOURS, decision, RIGHT_GUESS, WRONG_GUESS } from './state.js';

/** Any number may be named, even one in plain sight: refusing it would tell others their cards. */
const CHOICES = times(ALL_COLOURS + 1, (unknown) => [
  ...coloursIn(unknown).flatMap((colour) =>
    VALUES.map((value) => ({ type: 'guess' as const, colour, value })),
  ),
  { type: 'endTurn' as const },
]);

export const guess = decision('guess', ['guess', 'endTurn'], {
  seat: (state) => state.active,
  prompt: () =>
    `Guess one of your cards (+${RIGHT_GUESS} if right, -${WRONG_GUESS} if wrong), or end your turn.`,
  choices: (state, seat) => at(CHOICES, at(state.players, seat).unknown).slice(),
  explain: () => 'You have already identified your card of that colour.',
  apply(table, seat, move) {
    if (move.type === 'endTurn') {
      table.tell({ type: 'passed', seat });
      return;
    }
    const { colour, value } = move;
    const player = at(table.state.players, seat);
    const correct = player.rack[colourIndex(colour)] === value;
    player.score += correct ? RIGHT_GUESS : -WRONG_GUESS;
    if (correct) {
      player.unknown ^= colourBit(colour);
    } else if (
      !player.wrongGuesses.some((card) => card.colour === colour && card.value === value)
    ) {
      player.wrongGuesses.push({ colour, value });
    }
    table.tell({ type: 'guessed', seat, colour, value, correct });
  },
});
