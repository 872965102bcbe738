import { counted, seatName } from '../../engine/index.js';
import type { Area, Card, Colour, Scene, Viewer } from '../../engine/index.js';
import { ROUNDS_A_STAGE, type MajorEvent } from './events.js';
import { changesText, POWER_TEXTS, STATS, type Power, type Stat } from './powers.js';
import type { Seen } from './schemas.js';
import { ROUNDS } from './state.js';
import type { Survivor } from './survivors.js';

const STAT_LOOKS: Record<Stat, { colour: Colour; icon: string }> = {
  strength: { colour: 'red', icon: '💪' },
  food: { colour: 'green', icon: '🥫' },
  morale: { colour: 'blue', icon: '🔥' },
};
const POWER_ICONS: Record<Power, string> = {
  tireless: '🔁',
  organiser: '📋',
  hunter: '🏹',
  cook: '🍲',
  beloved: '💖',
  selfless: '🎖️',
  grower: '🌽',
  frugal: '🧘',
  ravenous: '🍖',
  medic: '🩺',
  raider: '🏴',
  sentry: '🛡️',
  builder: '🧱',
  lookout: '🔭',
  fixer: '🔧',
  comforter: '🕯️',
  entertainer: '🎸',
  bitten: '🧟',
};

export function survivorText(survivor: Survivor): string {
  const { power, strength, food, morale } = survivor;
  const parts = strength || food || morale ? [changesText(survivor)] : [];
  if (power) parts.push(`${power}: ${POWER_TEXTS[power]}`);
  return parts.join('; ');
}

export function testText({ stat, needed, morale, deaths }: MajorEvent): string {
  const dead = deaths > 0 ? ` and ${counted(deaths, 'survivor')}` : '';
  return `have ${needed} ${stat}, or lose ${morale} morale${dead}`;
}

function survivorCard({ id, name, power }: Survivor, note: string | null): Card {
  return { id, label: name, icon: power ? POWER_ICONS[power] : '🙂', ...(note && { note }) };
}

function stranger(survivor: Survivor): Card {
  return survivorCard(survivor, survivorText(survivor));
}

function majorEvents({ majorEvent, threats, round, phase }: Seen): Area {
  const card = (event: MajorEvent): Card => ({
    id: event.id,
    label: event.name,
    note: testText(event),
    ...STAT_LOOKS[event.stat],
  });
  if (!majorEvent) {
    const note = `one of these each round, to round ${Math.ceil(round / ROUNDS_A_STAGE) * ROUNDS_A_STAGE}`;
    return { kind: 'row', id: 'major', title: 'Major event', note, cards: threats.map(card) };
  }
  const note = phase === 'actions' || phase === 'survivors' ? 'seen by your lookout' : 'this round';
  return { kind: 'row', id: 'major', title: 'Major event', note, cards: [card(majorEvent)] };
}

/** Powers are spelled out in the viewer's own camp, and named in the others. */
function campAreas(camp: Seen['camps'][number], seat: number, own: boolean): Area[] {
  const note = [
    counted(camp.score, 'point'),
    `eats ${camp.foodNeeded} food`,
    ...(camp.dead.length > 0 ? [`${camp.dead.length} dead`] : []),
    ...(camp.searches > 0 ? [`takes ${1 + camp.searches} survivors this round`] : []),
    ...(camp.event ? [`has had ${camp.event.name}`] : []),
  ].join(', ');
  const counters = STATS.map((stat) => ({
    id: `${stat}-${seat}`,
    label: stat,
    value: camp[stat],
    ...STAT_LOOKS[stat],
  }));
  const cards = [camp.leader, ...camp.living].map((member) => ({
    ...survivorCard(member, own && member.power ? POWER_TEXTS[member.power] : member.power),
    seat,
  }));
  return [
    {
      kind: 'counters',
      id: `stats-${seat}`,
      title: `${seatName(seat)}'s camp`,
      note,
      seat,
      counters,
    },
    { kind: 'row', id: `camp-${seat}`, title: 'Leader and survivors', seat, cards },
  ];
}

export function scene(seen: Seen, viewer: Viewer): Scene {
  const areas: Area[] = [
    majorEvents(seen),
    { kind: 'row', id: 'row', title: 'Row', cards: seen.row.map(stranger) },
    { kind: 'pile', id: 'deck', title: 'Survivor deck', cards: [], hidden: seen.deckSize },
    ...seen.camps.flatMap((camp, seat) => campAreas(camp, seat, seat === viewer)),
  ];
  if (seen.atGate) {
    areas.push({ kind: 'row', id: 'gate', title: 'At the gate', cards: [stranger(seen.atGate)] });
  }
  if (seen.drawnEvent && viewer !== null) {
    const { id, name } = seen.drawnEvent;
    const cards = [{ id, label: name, icon: '🎲', note: changesText(seen.drawnEvent) }];
    areas.push({ kind: 'hand', id: 'hand', title: 'Your random event', seat: viewer, cards });
  }
  const first = `${seatName(seen.firstSeat)} goes first`;
  return { headline: `Round ${seen.round} of ${ROUNDS}: ${seen.phase} (${first})`, areas };
}
