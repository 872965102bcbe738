// Atomic Goats for the peers: the same rules and moves as ours, on a plain mutable state.
// `dice` has shuffle(list), which returns the shuffled list, and roll().

const SUITS = ['favors', 'bribery', 'labor', 'medicine', 'education', 'food'];
const DECK = SUITS.flatMap((suit) =>
  Array.from({ length: 10 }, (_, value) => `${suit}-${value + 1}`),
);
const FACTS = new Map(
  DECK.map((card, index) => [card, [Math.floor(index / 10), (index % 10) + 1]]),
);

function beats(card, previous) {
  const [suit, value] = FACTS.get(card);
  const [previousSuit, previousValue] = FACTS.get(previous);
  const winningSuit = (suit + 1) % 6 === previousSuit;
  return previousValue === 10 ? winningSuit && value === 10 : winningSuit || value > previousValue;
}

const headCount = ({ brown, yellow, green }) => brown + yellow + green;
const isDirty = (pasture) => pasture.some(({ yellow, green }) => yellow + green > 0);

export function setup(seats, dice) {
  const pasture = () => Array.from({ length: 6 }, () => ({ brown: 0, yellow: 2, green: 0 }));
  const game = {
    round: 1,
    step: 'trick',
    leader: 0,
    toMove: [],
    deck: dice.shuffle([...DECK]),
    discards: [],
    trick: [],
    facility: [],
    hands: Array.from({ length: seats }, () => []),
    seats: Array.from({ length: seats }, () => ({
      inTrick: true,
      layout: null,
      pasture: pasture(),
    })),
  };
  deal(game, dice);
  return game;
}

function deal(game, dice) {
  if (game.facility.length === 12 || !game.seats.some(({ pasture }) => isDirty(pasture))) {
    game.step = 'arrange';
    game.toMove = game.seats.map((_, seat) => seat);
    return;
  }
  if (game.deck.length < 5 * game.seats.length) {
    game.deck = dice.shuffle([...game.deck, ...game.discards]);
    game.discards = [];
  }
  game.seats.forEach((player, seat) => {
    game.hands[seat] = game.deck.splice(-5);
    player.inTrick = true;
  });
  game.step = 'trick';
  game.toMove = [game.leader];
}

function nextTrick(game, dice) {
  game.discards.push(...game.trick, ...game.hands.flat());
  game.trick = [];
  game.hands = game.hands.map(() => []);
  game.leader = (game.leader + 1) % game.seats.length;
  deal(game, dice);
}

function passOn(game, from, dice) {
  for (let seat = (from + 1) % game.seats.length; ; seat = (seat + 1) % game.seats.length) {
    const player = game.seats[seat];
    if (!player.inTrick) continue;
    game.toMove = [seat];
    if (game.seats.filter(({ inTrick }) => inTrick).length === 1) {
      if (isDirty(player.pasture)) return void (game.step = 'scrub');
      game.facility.push({ seat, goat: null });
      return nextTrick(game, dice);
    }
    if (game.hands[seat].length > 0) return undefined;
    player.inTrick = false;
  }
}

function endRound(game, dice) {
  game.seats.forEach((player, seat) => {
    if (player.layout) player.pasture = player.layout;
    player.layout = null;
    const space = dice.roll() - 1;
    const { brown, yellow } = player.pasture[space];
    player.pasture[space] = { brown: 0, yellow: brown, green: yellow };
    for (const place of game.facility) {
      if (place.seat !== seat || !place.goat) continue;
      player.pasture.reduce((best, goats) => (headCount(goats) < headCount(best) ? goats : best))
        .brown++;
    }
  });
  game.facility = [];
  if (game.round++ === 10) game.step = 'over';
  else deal(game, dice);
}

/** Each returns false, having changed nothing, if the move is illegal. */
const MOVES = {
  play(game, seat, { card }, dice) {
    const index = game.step === 'trick' ? game.hands[seat].indexOf(card) : -1;
    if (index < 0 || (game.trick.length > 0 && !beats(card, game.trick.at(-1)))) return false;
    game.trick.push(...game.hands[seat].splice(index, 1));
    return passOn(game, seat, dice);
  },
  dropOut(game, seat, _, dice) {
    if (game.step !== 'trick' || playable(game.hands[seat], game.trick.at(-1)).length > 0)
      return false;
    game.seats[seat].inTrick = false;
    return passOn(game, seat, dice);
  },
  scrub(game, seat, { colour, space }, dice) {
    const goats = game.seats[seat].pasture[space - 1];
    if (game.step !== 'scrub' || colour === 'brown' || !(goats?.[colour] > 0)) return false;
    goats[colour]--;
    game.facility.push({ seat, goat: colour });
    return nextTrick(game, dice);
  },
  keepLayout(game, seat, _, dice) {
    if (game.step !== 'arrange') return false;
    game.toMove = game.toMove.filter((other) => other !== seat);
    return game.toMove.length === 0 ? endRound(game, dice) : undefined;
  },
  arrange(game, seat, { pasture }, dice) {
    const total = (spaces, colour) => spaces.reduce((sum, goats) => sum + goats[colour], 0);
    const own = game.seats[seat].pasture;
    const sameHerd = ['brown', 'yellow', 'green'].every(
      (colour) => total(pasture, colour) === total(own, colour),
    );
    if (game.step !== 'arrange' || !sameHerd || pasture.some((goats) => headCount(goats) > 3))
      return false;
    game.seats[seat].layout = pasture;
    return MOVES.keepLayout(game, seat, null, dice);
  },
};

export const MOVE_TYPES = Object.keys(MOVES);

export function applyMove(game, seat, move, dice) {
  return game.toMove.includes(seat) && MOVES[move.type](game, seat, move, dice) !== false;
}

function playable(hand, previous) {
  return hand.filter((card) => previous === undefined || beats(card, previous));
}

/** A peer's client works its moves out for itself. */
export function legalMoves(step, hand, previous, pasture) {
  if (step === 'arrange') return [{ type: 'keepLayout' }];
  if (step === 'scrub') {
    return pasture.flatMap((goats, index) =>
      ['yellow', 'green'].flatMap((colour) =>
        goats[colour] ? [{ type: 'scrub', colour, space: index + 1 }] : [],
      ),
    );
  }
  const plays = playable(hand, previous).map((card) => ({ type: 'play', card }));
  return plays.length > 0 ? plays : [{ type: 'dropOut' }];
}

export function viewFor({ deck, discards, hands, seats, ...open }, seat) {
  return {
    ...open,
    deckSize: deck.length,
    discardSize: discards.length,
    hand: hands[seat],
    seats: seats.map(({ inTrick, pasture }, other) => ({
      inTrick,
      pasture,
      handSize: hands[other].length,
    })),
  };
}
