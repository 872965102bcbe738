import { ascending, at, type Viewer } from '../../engine/index.js';
import { deckSize } from './arrivals.js';
import { foodNeeded, score } from './camp.js';
import { MAJOR_EVENTS, RANDOM_EVENTS } from './events.js';
import type { Seen } from './schemas.js';
import { majorDeck, type Frame, type State } from './state.js';
import { SURVIVORS } from './survivors.js';

const survivorCard = (card: number) => ({ ...at(SURVIVORS, card) });
const majorCard = (card: number) => ({ ...at(MAJOR_EVENTS, card) });
const randomCard = (card: number) => ({ ...at(RANDOM_EVENTS, card) });

function phase(frame: Frame | null): Seen['phase'] {
  switch (frame?.kind) {
    case 'act':
      return 'actions';
    case 'pick':
    case 'gate':
      return 'survivors';
    case 'playEvent':
      return 'random events';
    case 'death':
      if (frame.cause === 'event') return 'major event';
      return frame.cause === 'hunger' ? 'feeding' : 'clean-up';
    default:
      return 'over';
  }
}

export function view(state: State, viewer: Viewer, frame: Frame | null): Seen {
  const warned = viewer !== null && state.warned.includes(viewer);
  const major = state.majorEvent ?? (warned ? majorDeck(state).at(-1) : undefined);
  return {
    round: state.round,
    phase: phase(frame),
    firstSeat: state.firstSeat,
    seat: viewer,
    row: state.row.map(survivorCard),
    deckSize: deckSize(state),
    atGate: frame?.kind === 'gate' ? survivorCard(frame.card) : null,
    majorEvent: major === undefined ? null : majorCard(major),
    threats: ascending(majorDeck(state)).map(majorCard),
    drawnEvent: state.drawn?.seat === viewer ? randomCard(state.drawn.card) : null,
    camps: state.camps.map((camp) => ({
      strength: camp.strength,
      food: camp.food,
      morale: camp.morale,
      leader: survivorCard(camp.leader),
      living: camp.living.map(survivorCard),
      dead: camp.dead.map(survivorCard),
      foodNeeded: foodNeeded(camp),
      searches: camp.searches,
      event: camp.event === null ? null : randomCard(camp.event),
      score: score(camp),
    })),
  };
}
