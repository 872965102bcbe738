// Wording that labels, sentences and the scene share.
import { counted } from '../../engine/index.js';
import { placeName, placeOf, squareNamed } from './board.js';
import { nameOf } from './cast.js';
import { goodsName, ITEMS } from './items.js';
import type { Homily, Order, Prophecy, TalentName } from './vocabulary.js';

export const TALENT_WORDS: Record<TalentName, string> = {
  commandFool: 'command the Fool, who takes a turn after this one',
  temperFool: 'temper the Fool, for +1 on the next roll for him',
  charm: 'turn Luck into a Woo token',
  favour: 'give father or True Love +1 in his next duel',
  switchPlaces: 'switch places with the other twin',
  giveToken: 'give a twin a Woo token',
  officiate: 'officiate at a wedding',
  hasten: 'roll three dice, by the shortest way to the Chapel',
  rush: 'rush to somebody, to duel or woo',
  swagger: 'roll three dice after winning a duel',
  carouse: 'make a neighbour drink',
  slipAway: 'go straight to the Tavern, the Wench or a drinking companion',
};

export function squareWords(name: string): string {
  return `${name} (${placeName(placeOf(squareNamed(name)))})`;
}

export function homilyWords({ action, target, place }: Homily): string {
  return `+1 to ${action}${target ? ` with ${nameOf(target)}` : ''}${place ? ` in ${placeName(place)}` : ''}`;
}

export function prophecyWords({ deed, target, item }: Prophecy): string {
  if (target) return `${deed} ${nameOf(target)}`;
  return item && ITEMS[item].numbered
    ? `acquire any ${ITEMS[item].name}`
    : `acquire ${goodsName(item ?? 'something')}`;
}

export function orderWords({ deed, target, turns }: Order): string {
  return `must ${deed} ${nameOf(target)}${turns === null ? '' : ` for ${counted(turns, 'turn')}`}`;
}
