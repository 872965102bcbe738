import { cloneJson } from '../../../common/json.js';
import type { Game, Viewer } from '../contract.js';
import { sampleOffers } from '../offers.js';
import type { Random } from '../random.js';
import { ruleFor, type Position } from './position.js';

/** A copy of a position in which all that a viewer cannot know has been dealt afresh. */
export function resample(game: Game, position: Position, viewer: Viewer, random: Random): Position {
  const copy = cloneJson(position);
  const frames = copy.stack.map((slot) => slot.frame);
  game.resample?.(copy.state, viewer, random, frames);
  for (const slot of copy.stack) {
    const rule = ruleFor(game, slot.frame);
    if (slot.picks === null || rule.style !== 'sealed') continue;
    slot.picks = slot.picks.map((pick, seat) => {
      if (pick === null || seat === viewer) return pick;
      return sampleOffers(rule.choices(copy.state, seat, slot.frame), random);
    });
  }
  return copy;
}
