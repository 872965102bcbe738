import { sameJson } from '../common/json.js';
import type { Game } from '../rules/engine/contract.js';
import { listOffers, type Tagged } from '../rules/engine/offers.js';
import type { Random } from '../rules/engine/random.js';
import { optionalOffers, requiredOffers } from '../rules/engine/runtime/legality.js';
import { openSlot, type Position } from '../rules/engine/runtime/position.js';
import { isOptional, type Choice } from './world.js';

export interface Candidates {
  /** Never empty. In order of preference among choices that turn out equally well. */
  choices: Choice[];
  /** The first choice is the default: the playout policy's move, or declining. */
  favoured: boolean;
}

/** What is worth a seat's thought in an imagined position, by the game's advice if it has any. */
export function candidates(
  game: Game,
  position: Position,
  seat: number,
  random: Random,
): Candidates {
  const { state } = position;
  const { frame } = openSlot(position);
  const required = requiredOffers(game, position, seat);
  const offers = [...required, ...optionalOffers(game, position, seat)];
  const advised = game.advice?.candidates?.(state, seat, offers, random, frame);
  const everything = (): Tagged[] => random.shuffle(listOffers(offers).moves);
  if (required.length === 0)
    return { choices: [null, ...(advised ?? everything())], favoured: true };
  if (advised?.length === 1) return { choices: advised, favoured: false };

  const moves = advised?.length ? advised : everything();
  const optional = (move: Tagged): boolean => isOptional(game, position, seat, move);
  const answersFirst = game.anytime
    ? moves.toSorted((left, right) => Number(optional(left)) - Number(optional(right)))
    : moves;
  const favourite = game.advice?.playout?.(state, seat, required, random, frame);
  if (favourite === undefined) return { choices: answersFirst, favoured: false };
  const others = answersFirst.filter((move) => !sameJson(move, favourite));
  const ruledOut = moves === advised && others.length === moves.length;
  if (ruledOut) return { choices: others, favoured: false };
  return { choices: [favourite, ...others], favoured: true };
}
