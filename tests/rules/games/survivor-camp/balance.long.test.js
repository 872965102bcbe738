import { chooseMove } from '#src/bots/index.js';
import { requiredOffers } from '#src/rules/engine/runtime/legality.js';
import { scenario } from '../../../support/scenario.js';
import t from '../../../support/tap.js';
import { playOut } from './play-out.js';

const [SEARCH, ADMIT, TURN_AWAY] = ['search', 'admit', 'turnAway'].map((type) => ({ type }));

t.test('taking every survivor and taking none both lose to the search bot', async (t) => {
  const habits = {
    every: ({ kind, taken }) => (kind === 'gate' ? ADMIT : taken?.length === 0 ? SEARCH : null),
    none: ({ kind }) => (kind === 'gate' ? TURN_AWAY : null),
  };
  const matches = Number(process.env.MATCHES ?? 5);
  for (const [name, habit] of Object.entries(habits)) {
    let wins = 0;
    for (let seed = 0; seed < matches; seed++) {
      const game = scenario('survivor-camp', { seed });
      playOut(game, (seat) => {
        const settings = { bot: 'search', seed: `${seed} ${game.position.opened}` };
        return (
          (seat === 1 && habit(game.frame)) || chooseMove(game.game, game.position, seat, settings)
        );
      });
      if (!game.outcome.results[1].won) wins++;
    }
    t.ok(wins > matches / 2, `search beats taking ${name} in ${wins} of ${matches}`);
  }
});

// The gap is too small to show in the few matches that the search bot has time for, so both seats
// follow the advice that it plays out with.
t.test('of two seats that play alike, the one that never turns anybody away loses', async (t) => {
  const results = { won: 0, lost: 0 };
  for (let seed = 0; seed < 300; seed++) {
    const game = scenario('survivor-camp', { seed });
    playOut(game, (seat) => {
      if (seat === 1 && game.frame.kind === 'gate') return ADMIT;
      const offers = requiredOffers(game.game, game.position, seat);
      return game.game.advice.playout(game.state, seat, offers, game.random, game.frame);
    });
    const [choosy, welcoming] = game.outcome.results;
    if (!choosy.won) results.won++;
    if (!welcoming.won) results.lost++;
  }
  t.ok(results.lost > 1.5 * results.won, `it wins ${results.won} and loses ${results.lost}`);
});
