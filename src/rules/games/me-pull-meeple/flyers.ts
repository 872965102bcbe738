import { BODIES, type BodyName } from './bodies.js';
import { Particle, rounded, type Vector } from './physics.js';
import type { FlightPath, Launch, Orbiting } from './schemas.js';
import { LAUNCH_INTERVAL, polarMotion, SHIP_RING } from './space.js';

/** Paths have a point at every this many steps. */
export const PATH_INTERVAL = 5;

export function meepleId(meeple: number): string {
  return `meeple-${meeple}`;
}

export function bodyId(seat: number, body: BodyName): string {
  return `${seat}-${body}`;
}

export function mark(path: FlightPath, x: number, y: number): void {
  path.points.push([rounded(x, 100), rounded(y, 100)]);
}

export interface FlyingMeeple {
  meeple: number;
  at: Particle;
  /** While it is captured: where it is from its body. */
  offset: Vector | null;
  path: FlightPath;
}

export interface FlyingBody {
  seat: number;
  body: BodyName;
  ship: Particle;
  leavesAt: number;
  at: Particle;
  /** It has left its ship's reach, and so can collide or be recovered. */
  clear: boolean;
  gone: boolean;
  cargo: FlyingMeeple[];
  path: FlightPath;
}

export function flyingMeeple(orbit: Orbiting): FlyingMeeple {
  const { meeple } = orbit;
  const path = { id: meepleId(meeple), seat: null, start: 0, points: [] };
  return { meeple, at: new Particle(orbit), offset: null, path };
}

export function flyingBodies(seat: number, { angle, bodies }: Launch): FlyingBody[] {
  const ship = new Particle(polarMotion(SHIP_RING, angle, 0, 0));
  return bodies.map(({ body, outward, sideways }, place) => {
    const { mass, radius } = BODIES[body];
    const leavesAt = place * LAUNCH_INTERVAL;
    return {
      seat,
      body,
      ship,
      leavesAt,
      at: new Particle(polarMotion(SHIP_RING, angle, outward, sideways), mass, radius),
      clear: false,
      gone: false,
      cargo: [],
      path: { id: bodyId(seat, body), seat, start: leavesAt / PATH_INTERVAL, points: [] },
    };
  });
}
