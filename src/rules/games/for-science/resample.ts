import { ascending, at, redeal, type Random, type Viewer } from '../../engine/index.js';
import { MISSION_IDS } from './missions.js';
import type { State } from './state.js';

/** The discards are public, so a card drawn after a reshuffle is one of those that were reshuffled. */
function redealCards(piles: readonly number[][], { shuffledIn }: State, random: Random): void {
  const before = piles.map((pile) => pile.splice(0));
  for (const reshuffle of ascending([...new Set(shuffledIn)])) {
    const parts = before.map((pile) => pile.filter((card) => shuffledIn[card] === reshuffle));
    redeal(parts, random);
    piles.forEach((pile, index) => pile.push(...at(parts, index)));
  }
}

export function resample(state: State, viewer: Viewer, random: Random): void {
  const others = state.players.filter((_, seat) => seat !== viewer);
  redealCards([...others.map(({ hand }) => hand), state.deck], state, random);
  if (at(others, 0).mission === null) return;
  const own = viewer === null ? null : at(state.players, viewer).mission;
  const unseen = random.shuffle(MISSION_IDS.filter((mission) => mission !== own));
  others.forEach((player, index) => (player.mission = at(unseen, index)));
}
