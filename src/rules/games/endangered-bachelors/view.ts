import { at, type Viewer } from '../../engine/index.js';
import { cardId, highestFirst } from './cards.js';
import type { Seen } from './schemas.js';
import { playerAt, scores, type Attempt, type Frame, type Laid, type State } from './state.js';

function phase(frame: Frame | null): Seen['phase'] {
  if (frame === null) return 'over';
  if (frame.kind === 'specialAction') return 'specialActions';
  return frame.kind === 'refresh' || frame.kind === 'scoping' ? 'initiative' : 'turns';
}

function face({ card, shown }: Laid, own: boolean): string | null {
  return shown || own ? cardId(card) : null;
}

function seeAttempt(attempt: Attempt, viewer: Viewer): Seen['attempt'] {
  return {
    kind: attempt.kind,
    seat: attempt.seat,
    target: attempt.target,
    cards: attempt.cards.map((laid) => face(laid, attempt.seat === viewer)),
    opposition: attempt.opposition.map((played) => ({
      seat: played.seat,
      card: face(played, played.seat === viewer),
      turned: played.shown,
    })),
    matchMakers: attempt.matchMakers.map(({ seat, card }) => ({ seat, card: cardId(card) })),
  };
}

export function view(state: State, viewer: Viewer, frame: Frame | null): Seen {
  const totals = scores(state);
  return {
    round: state.round,
    maxRounds: state.maxRounds,
    phase: phase(frame),
    seat: viewer,
    hand: viewer === null ? null : highestFirst(playerAt(state, viewer).hand).map(cardId),
    order: [...state.order],
    deckSize: state.deck.length,
    discards: state.discards.map(cardId),
    field: state.field.map((prospect) => ({
      prospect: prospect.place,
      card: face(prospect, false),
    })),
    attempt: state.attempt && seeAttempt(state.attempt, viewer),
    seats: state.players.map((player, seat) => ({
      status: player.status,
      score: at(totals, seat),
      handSize: player.hand.length,
      acted: player.acted,
      turnsToMiss: player.turnsToMiss,
      mixUp: player.mixUp === null ? null : cardId(player.mixUp),
      partner: player.partner,
      commitment: player.commitment,
      romances: player.romances.map(({ id, card, king, fresh, cold, encores }) => ({
        romance: id,
        card: cardId(card),
        regular: king !== null,
        fresh,
        cold,
        encores: encores.map((laid) => face(laid, seat === viewer)),
      })),
    })),
  };
}
