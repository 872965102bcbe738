import t from 'tap';
import { NEWCOMER, rateMatch } from '#src/ratings/model.js';

function changes(ranks, forfeits = []) {
  const seats = ranks.map((rank, team) => ({
    before: NEWCOMER,
    team,
    rank,
    forfeited: forfeits.includes(team),
  }));
  return rateMatch(seats).map(({ mu }) => mu - NEWCOMER.mu);
}

t.test('a better rank gains more, whatever the seat, and tied seats gain alike', async (t) => {
  const [fourth, second, first, alsoSecond] = changes([4, 2, 1, 2]);
  t.ok(first > second && second > fourth && first > 0 && fourth < 0);
  t.equal(second, alsoSecond);
});

t.test('a forfeit is a loss, even for the last of five to forfeit', async (t) => {
  const ranks = [1, 2, 3, 4, 5, 6];
  t.ok(changes(ranks)[1] > 0, 'second of six gains');
  const [winner, ...quitters] = changes(ranks, [1, 2, 3, 4, 5]);
  t.ok(winner > 0 && quitters.every((change) => change < 0));
});
