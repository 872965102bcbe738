import { at, listed, quoted, seatName } from '../../engine/index.js';
import type { Area, Colour, Scene } from '../../engine/index.js';
import type { Seen } from './schemas.js';

const COLOURS: Colour[] = ['pink', 'red', 'green', 'purple', 'orange', 'yellow', 'blue', 'teal'];

export function planetId({ planets }: Seen, name: string): string {
  return `planet-${planets.findIndex((planet) => planet.name === name) + 1}`;
}

export function coupleText(couple: readonly string[]): string {
  return listed(couple.map(quoted));
}

export function teamName(team: number): string {
  return `Team ${team}`;
}

function solarSystem(seen: Seen): Area {
  const cards = seen.planets.map(({ name, size }, index) => ({
    id: planetId(seen, name),
    label: quoted(name),
    note: `size ${size}`,
    colour: at(COLOURS, index % COLOURS.length),
    icon: '🪐',
  }));
  return { kind: 'row', id: 'planets', title: 'Planets', cards };
}

function nursery({ teams }: Seen): Area {
  const counters = teams.map(({ seats, babies }, team) => ({
    id: `babies-${team}`,
    label: `${teamName(team)} (${listed(seats.map(seatName))})`,
    seat: team,
    icon: '🍼',
    value: babies,
  }));
  return { kind: 'counters', id: 'babies', title: 'Baby planets', counters };
}

function waitingCouples(seen: Seen): Area[] {
  return seen.teams.map(({ waiting }, team) => ({
    kind: 'row',
    id: `waiting-${team}`,
    title: `${teamName(team)}'s waiting couples`,
    seat: team,
    cards: waiting.map(({ couple, bonus }) => ({
      id: [`couple-${team}`, ...couple.map((name) => planetId(seen, name))].join('-'),
      label: coupleText(couple),
      note: `bonus ${bonus}`,
      icon: '💬',
    })),
  }));
}

export function scene(seen: Seen): Scene {
  const dice = seen.dice.map((face, index) => ({
    id: `die-${index + 1}`,
    label: `die ${index + 1}`,
    face: face === 'blank' ? face : Number(face),
  }));
  const waits = `Each wait adds ${seen.bonusPerWait} to a couple's bonus.`;
  return {
    headline: `Round ${seen.round} of ${seen.rounds}. ${waits}`,
    areas: [
      solarSystem(seen),
      nursery(seen),
      ...waitingCouples(seen),
      { kind: 'dice', id: 'dice', title: 'Last roll', dice },
    ],
  };
}
