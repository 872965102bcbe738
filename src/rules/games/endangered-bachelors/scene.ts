import { counted, seatName } from '../../engine/index.js';
import type { Area, Card, Scene, Viewer } from '../../engine/index.js';
import { cardName, cardWithId, isRed, natureOf, pointsOf, suitOf, valueOf } from './cards.js';
import type { Nature } from './cards.js';
import type { AttemptKind, Seen } from './schemas.js';
import { ENCORES_TO_MARRY } from './state.js';

type SeenPlayer = Seen['seats'][number];

const SUIT_ICONS = { clubs: '♣️', diamonds: '♦️', hearts: '♥️', spades: '♠️' };
const PHASES = {
  specialActions: 'special actions',
  initiative: 'initiative',
  turns: 'turns',
  over: 'over',
};
const VALUES = 'faces count 10, Aces 15, Jokers 20';
const NATURES: Record<Nature, (value: number) => string> = {
  smitten: (value) => `+${value} to you, becomes your girlfriend`,
  keen: (value) => `+${value} to you`,
  hardToGet: (value) => `+${value} to the opposition`,
  plain: () => 'no effect',
  notInterested: () => 'not interested: always fails',
  frostyEx: () => 'always fails, but your cards may come back',
  fondEx: () => 'always succeeds, becomes your girlfriend if you play a red card',
  bringsFriend: () => 'brings a friend: a second romance',
  cold: () => 'you catch a cold and miss a turn',
};
const ATTEMPTS: Record<AttemptKind, string> = {
  date: 'a date with prospect',
  regularEncore: 'an encore with his regular, romance',
  girlfriendEncore: 'an encore with his girlfriend, romance',
  wifeEncore: 'an encore with his wife, romance',
  escape: 'an escape from his girlfriend, romance',
};

export function attemptText(seat: number, kind: AttemptKind, target: number): string {
  return `${seatName(seat)} tries for ${ATTEMPTS[kind]} ${target}`;
}

function prospectEffect(id: string): string {
  const card = cardWithId(id);
  const nature = natureOf(card);
  const effect = NATURES[nature](valueOf(card));
  return nature === 'notInterested' || nature === 'frostyEx'
    ? effect
    : `${pointsOf(card)} points, ${effect}`;
}

/** Scene ids for cards that may repeat: `hand-joker`, then `hand-joker-copy-2`. */
export function copyIds(prefix: string, cards: readonly (string | null)[]): string[] {
  return cards.map((card, index) => {
    const copy = cards.slice(0, index + 1).filter((other) => other === card).length;
    return `${prefix}-${card ?? 'unseen'}${copy > 1 ? `-copy-${copy}` : ''}`;
  });
}

function thing(id: string, card: string | null): Card {
  if (card === null) return { id, label: 'face down', faceDown: true };
  const suit = suitOf(cardWithId(card));
  if (suit === null) return { id, label: cardName(card), colour: 'purple', icon: '🃏' };
  return {
    id,
    label: cardName(card),
    colour: isRed(cardWithId(card)) ? 'red' : 'black',
    icon: SUIT_ICONS[suit],
  };
}

function things(prefix: string, cards: readonly (string | null)[]): Card[] {
  return copyIds(prefix, cards).map((id, index) => thing(id, cards[index] ?? null));
}

function field(seen: Seen): Area {
  const cards = seen.field.map(({ prospect, card }) => {
    const base = thing(`prospect-${prospect}`, card);
    const labelled = { ...base, label: `Prospect ${prospect}, ${base.label}` };
    return card === null ? labelled : { ...labelled, note: prospectEffect(card) };
  });
  return { kind: 'row', id: 'field', title: 'Field', cards };
}

function attemptAreas({ attempt }: Seen): Area[] {
  if (!attempt) return [];
  const { seat, kind, target } = attempt;
  const opposition = attempt.opposition.map((played) => ({
    ...thing(`opposition-${played.seat}`, played.card),
    seat: played.seat,
    note: seatName(played.seat) + (played.card && !played.turned ? ', face down' : ''),
  }));
  const matchMakers = attempt.matchMakers.map((played) => ({
    ...thing(`match-maker-${played.seat}`, played.card),
    seat: played.seat,
    note: `${seatName(played.seat)}, match-maker`,
  }));
  const [helping, hindering] = kind === 'escape' ? [[], matchMakers] : [matchMakers, []];
  return [
    {
      kind: 'row',
      id: 'attempt',
      title: attemptText(seat, kind, target),
      cards: [...things('attempt', attempt.cards), ...helping],
    },
    { kind: 'row', id: 'opposition', title: 'Opposition', cards: [...opposition, ...hindering] },
  ];
}

function romanceCard(
  player: SeenPlayer,
  seat: number,
  romance: SeenPlayer['romances'][number],
): Card {
  const card = thing(`romance-${romance.romance}`, romance.card);
  const isPartner = player.partner === romance.romance;
  const married = player.status === 'husband';
  const notes = [
    isPartner &&
      (married ? 'wife' : `girlfriend, ${player.commitment}/${ENCORES_TO_MARRY} to marriage`),
    romance.regular && 'regular',
    romance.encores.length > 0 && counted(romance.encores.length, 'encore'),
  ].filter(Boolean);
  if (notes.length > 0) card.note = [`romance ${romance.romance}`, ...notes].join(', ');
  if (isPartner)
    card.pieces = [
      { id: `meeple-${seat}`, label: player.status, seat, shape: 'meeple', down: married },
    ];
  return card;
}

function romances(player: SeenPlayer, seat: number): Area {
  const note = [
    player.status,
    `${player.score} points`,
    `${player.handSize} in hand`,
    player.acted && 'has acted',
    player.turnsToMiss > 0 && `misses ${counted(player.turnsToMiss, 'turn')}`,
  ]
    .filter(Boolean)
    .join(', ');
  const cards = player.romances.map((romance) => romanceCard(player, seat, romance));
  if (player.mixUp)
    cards.push({ id: `mix-up-${seat}`, label: 'embarrassing mix-up', faceDown: true });
  return {
    kind: 'row',
    id: `romances-${seat}`,
    title: `${seatName(seat)}'s romances`,
    note,
    seat,
    cards,
  };
}

export function scene(seen: Seen, viewer: Viewer): Scene {
  const topDiscard = things('discard', seen.discards.slice(-1));
  const areas: Area[] = [
    field(seen),
    ...attemptAreas(seen),
    { kind: 'pile', id: 'deck', title: 'Deck', cards: [], hidden: seen.deckSize },
    {
      kind: 'pile',
      id: 'discards',
      title: 'Top discard',
      note: `of ${seen.discards.length}`,
      cards: topDiscard,
    },
    ...seen.seats.map(romances),
  ];
  if (viewer !== null && seen.hand) {
    areas.push({
      kind: 'hand',
      id: 'hand',
      title: 'Your hand',
      note: VALUES,
      seat: viewer,
      cards: things('hand', seen.hand),
    });
  }
  const order = `Seats act in the order ${seen.order.join(', ')}.`;
  return {
    headline: `Round ${seen.round} of at most ${seen.maxRounds}: ${PHASES[seen.phase]}. ${order}`,
    areas,
  };
}
