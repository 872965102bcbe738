export function playOut(game, choose = (seat) => game.legal(seat)[0]) {
  const events = [...game.events];
  while (!game.outcome) events.push(...game.play(game.toMove[0], choose(game.toMove[0])).events);
  return events;
}
