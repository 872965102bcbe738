// Learns to play Atomic Goats from nothing, by policy gradient (REINFORCE) against random seats.
// Usage: node examples/training-loop.js [EPISODES]
import { chooseMove } from 'meeplehall/bots';
import { Environment } from 'meeplehall/rules';

const EPISODES = Number(process.argv[2] ?? 200);
const TEST_MATCHES = 60;
const SEATS = 4;
const LEARNER = 0;
const LEARNING_RATE = 0.02;

/** The whole policy: how much the learner likes to play a card of each value. */
const liking = Array.from({ length: 10 }, () => 0);
const feature = ({ card }) => Number(card.split('-')[1]) - 1;

let dice = 1;
/** A seeded number from 0 to 1, so that every run prints the same. */
function random() {
  dice = (dice * 48271) % 2147483647;
  return dice / 2147483647;
}

/** Draws a card to play (softmax), and adds the gradient of its log-probability to `gradient`. */
function chooseCard(plays, gradient) {
  const weights = plays.map((move) => Math.exp(liking[feature(move)]));
  const total = weights.reduce((sum, weight) => sum + weight);
  let left = random() * total;
  const chosen = plays.find((_, index) => (left -= weights[index]) <= 0) ?? plays.at(-1);
  plays.forEach((move, index) => (gradient[feature(move)] -= weights[index] / total));
  gradient[feature(chosen)] += 1;
  return chosen;
}

/** Plays a match. After each trick, `onTrick` hears whether the learner took it. */
function playMatch(seed, onTrick) {
  const match = Environment.start('atomic-goats', { seats: SEATS, seed });
  const gradient = liking.map(() => 0);
  while (!match.outcome) {
    const [seat] = match.toMove;
    const plays = seat === LEARNER ? match.legalMoves(seat).filter((move) => move.card) : [];
    const move =
      plays.length > 0
        ? chooseCard(plays, gradient)
        : chooseMove(match.game, match.position, seat, { bot: 'random', seed: `${random()}` });
    match.apply(seat, move);

    const taken = match.events(LEARNER).find(({ type }) => ['scrubbed', 'blocked'].includes(type));
    if (taken) {
      onTrick(taken.seat === LEARNER, gradient);
      gradient.fill(0);
    }
  }
  return match.outcome.results[LEARNER];
}

function learn(took, gradient) {
  const advantage = Number(took) - 1 / SEATS;
  gradient.forEach((slope, index) => (liking[index] += LEARNING_RATE * advantage * slope));
}

function test(name) {
  const tricks = [];
  const results = Array.from({ length: TEST_MATCHES }, (_, index) =>
    playMatch(`test ${index}`, (took) => tricks.push(took)),
  );
  const taken = (100 * tricks.filter(Boolean).length) / tricks.length;
  const score = results.reduce((sum, result) => sum + result.score, 0) / TEST_MATCHES;
  console.log(`${name}: takes ${taken.toFixed(1)}% of tricks, scores ${score.toFixed(1)}`);
}

test('Before');
for (let episode = 0; episode < EPISODES; episode++) playMatch(`train ${episode}`, learn);
test('After');
console.log(`Liking for values 1 to 10: ${liking.map((value) => value.toFixed(1)).join(' ')}`);
