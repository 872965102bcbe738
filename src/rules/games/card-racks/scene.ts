import { at, counted, listed, seatName } from '../../engine/index.js';
import type { Area, Card, Die, Scene, Viewer } from '../../engine/index.js';
import { colourIndex, VALUES, type Colour } from './cards.js';
import type { Seen } from './schemas.js';
import { TURNS_A_ROUND } from './state.js';

type Player = Seen['seats'][number];

export const cardId = (seat: number, colour: Colour): string => `card-${seat}-${colour}`;
export const dieId = (die: number): string => `die-${die}`;
export const numberId = (value: number): string => `number-${value}`;

export function cardText({ colour, value }: { colour: Colour; value: number | null }): string {
  return `${colour} ${value ?? '?'}`;
}

/** What sight and wrong guesses leave open. Working out the totals is left to the player. */
function notRuledOut(seen: Seen, { wrongGuesses }: Player, colour: Colour): string {
  const inSight = seen.seats.map(({ rack }) => at(rack, colourIndex(colour)).value);
  const missed = wrongGuesses.filter((card) => card.colour === colour).map(({ value }) => value);
  const open = VALUES.filter((value) => !inSight.includes(value) && !missed.includes(value));
  return `one of ${open.join(' ')}`;
}

function rackArea(seen: Seen, player: Player, seat: number): Area {
  const cards = player.rack.map(({ colour, value, identified }): Card => {
    const label = cardText({ colour, value });
    const card = { id: cardId(seat, colour), label, colour, icon: String(value ?? '?') };
    if (identified) return { ...card, note: 'identified' };
    const isOwn = value === null && seat === seen.seat;
    return isOwn ? { ...card, note: notRuledOut(seen, player, colour) } : card;
  });
  const title = seat === seen.seat ? 'Your rack' : `${seatName(seat)}'s rack`;
  const note = counted(player.score, 'point');
  return { kind: 'row', id: `rack-${seat}`, title, note, seat, cards };
}

function cluesArea(seen: Seen, { answers, wrongGuesses }: Player, seat: number): Area {
  const lines = answers.map(({ colours, total }) => `${colours.join(' + ')} = ${total}`);
  if (wrongGuesses.length > 0) lines.push(`not ${listed(wrongGuesses.map(cardText), 'or')}`);
  const title = seat === seen.seat ? 'Your clues' : `${seatName(seat)}'s clues`;
  return { kind: 'notes', id: `clues-${seat}`, title, seat, lines };
}

function diceArea(seen: Seen): Area {
  const dice = seen.dice.map(({ die, face, status }): Die => {
    const look = face === 'action' ? { icon: '⭐' } : { colour: face };
    const shown = { id: dieId(die), label: `die ${die}`, face, ...look };
    if (status === 'discarded') return { ...shown, spent: true };
    return status === 'inHand' ? { ...shown, note: 'must be rolled again' } : shown;
  });
  const title = `${seatName(seen.activeSeat)}'s dice`;
  const rerolls = seen.phase === 'rolling' ? seen.rerollsLeft : 0;
  return { kind: 'dice', id: 'dice', title, note: `${counted(rerolls, 're-roll')} left`, dice };
}

export function scene(seen: Seen, viewer: Viewer): Scene {
  const areas = seen.seats.flatMap((player, seat) => [
    rackArea(seen, player, seat),
    cluesArea(seen, player, seat),
  ]);
  if (seen.phase !== 'over') areas.unshift(diceArea(seen));
  if (seen.phase === 'guessing' && viewer === seen.activeSeat) {
    const cards = VALUES.map((value) => ({
      id: numberId(value),
      label: String(value),
      icon: String(value),
    }));
    areas.push({ kind: 'row', id: 'numbers', title: 'Numbers to guess', cards });
  }
  const turn = `turn ${seen.turn} of at most ${TURNS_A_ROUND}`;
  const headline = `Round ${seen.round}, ${turn}: ${seen.phase}. Playing to ${seen.targetScore}.`;
  return { headline, areas };
}
