import { counted, seatName } from '../../engine/index.js';
import type { Area, Body, Path, Scene, Sketch } from '../../engine/index.js';
import { bodyId, meepleId } from './flyers.js';
import { rounded } from './physics.js';
import type { FlightPath, Launch, Orbiting, Seen } from './schemas.js';
import { polarMotion, SHIP_REACH, SHIP_RING, sunsAt } from './space.js';
import { ROUNDS } from './state.js';

const EXTENT = SHIP_RING + 2 * SHIP_REACH;
const SUN_LOOK = { colour: 'yellow', icon: '☀️' } as const;
const MEEPLE_LOOK = { colour: 'green', icon: '🧍' } as const;

const FIXTURES: Body[] = [
  ...sunsAt(0).map(({ x, y, radius, mass }, index) => ({
    id: `sun-${index + 1}`,
    label: `Sun of mass ${mass}`,
    x: rounded(x, 1000),
    y: rounded(y, 1000),
    radius,
    ...SUN_LOOK,
  })),
  {
    id: 'ring',
    label: `Ship ring of radius ${SHIP_RING}`,
    x: 0,
    y: 0,
    radius: SHIP_RING,
    outline: true,
  },
];

function meepleBody({ meeple, x, y, vx, vy }: Orbiting): Body {
  const note = `velocity ${rounded(vx, 100)},${rounded(vy, 100)}`;
  const label = `Meeple ${meeple}`;
  const badge = String(meeple);
  return { id: meepleId(meeple), label, note, badge, x, y, radius: 0.15, ...MEEPLE_LOOK };
}

function ship(id: string, label: string, seat: number, angle: number): Body {
  const { x, y } = polarMotion(SHIP_RING, angle, 0, 0);
  const place = { x: rounded(x, 1000), y: rounded(y, 1000), radius: SHIP_REACH };
  return { id, label, seat, icon: '🛸', badge: String(seat), outline: true, ...place };
}

function lastShip({ angle }: Seen['seats'][number], seat: number): Body[] {
  if (angle === null) return [];
  return [ship(`ship-${seat}`, `${seatName(seat)}'s last position`, seat, angle)];
}

function trail({ id, seat, start, points }: FlightPath): Path {
  const look = seat === null ? (id.startsWith('sun') ? SUN_LOOK : MEEPLE_LOOK) : { seat };
  return { id: `path-${id}`, label: `Path of ${id}`, start, points, ...look };
}

export function launchSketch(
  { angle }: Launch,
  seat: number,
  flown: FlightPath[],
): Omit<Sketch, 'label'> {
  return {
    bodies: [{ ...ship('aimed-ship', 'Your ship', seat, angle), badge: 'you' }],
    paths: flown.map(trail),
  };
}

function hold({ score, bodies }: Seen['seats'][number], seat: number): Area {
  return {
    kind: 'row',
    id: `hold-${seat}`,
    title: `${seatName(seat)}'s bodies`,
    note: `${counted(score, 'meeple')} home`,
    seat,
    cards: bodies.map((body) => ({ id: bodyId(seat, body), label: body, seat, icon: '🪐' })),
  };
}

export function scene(seen: Seen): Scene {
  const sky: Area = {
    kind: 'field',
    id: 'sky',
    title: 'Sky',
    note: 'heavier bodies capture more easily, and pull rivals off course',
    extent: EXTENT,
    bodies: [...FIXTURES, ...seen.meeples.map(meepleBody), ...seen.seats.flatMap(lastShip)],
    paths: seen.paths.map(trail),
  };
  return { headline: `Round ${seen.round} of ${ROUNDS}`, areas: [sky, ...seen.seats.map(hold)] };
}
