// Only + - * / and square roots, which IEEE 754 rounds alike everywhere. Even the order of a sum
// is part of every replay. The constant of gravity is 1.

export const TIME_STEP = 0.08;
const RADIANS_PER_DEGREE = Math.PI / 180;

export interface Vector {
  x: number;
  y: number;
}

export interface Motion extends Vector {
  vx: number;
  vy: number;
}

/** Suns, ships, bodies and meeples are all particles, so that the hot loops see a single shape. */
export class Particle implements Motion {
  // NaN has the engine store these as doubles from the start, and update them in place.
  x = NaN;
  y = NaN;
  vx = NaN;
  vy = NaN;
  ax = NaN;
  ay = NaN;
  mass = NaN;
  radius = NaN;

  constructor({ x, y, vx, vy }: Motion, mass = 0, radius = 0) {
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
    this.ax = 0;
    this.ay = 0;
    this.mass = mass;
    this.radius = radius;
  }
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The unit vector at an angle of 0 to 360 degrees, anticlockwise from +x, by Taylor's series. */
export function direction(degrees: number): Vector {
  const angle = (degrees - 180) * RADIANS_PER_DEGREE;
  let cosine = 1;
  let sine = 1;
  for (let power = 28; power > 0; power -= 2) {
    cosine = 1 - (cosine * angle * angle) / (power * (power - 1));
    sine = 1 - (sine * angle * angle) / (power * (power + 1));
  }
  return { x: -cosine, y: -sine * angle };
}

export function wrapDegrees(degrees: number): number {
  return degrees - 360 * Math.floor(degrees / 360);
}

/** The angle of a point, in degrees: the inverse of `direction`, by Newton's method. */
export function bearing({ x, y }: Vector): number {
  const distance = length(x, y);
  let degrees = y >= 0 ? 90 : 270;
  for (let round = 0; round < 5; round++) {
    const guess = direction(degrees);
    degrees += (guess.x * y - guess.y * x) / distance / RADIANS_PER_DEGREE;
  }
  return wrapDegrees(degrees);
}

export function rounded(value: number, parts: number): number {
  return Math.round(value * parts) / parts + 0;
}

/** Adds the pull of a point mass to a particle's acceleration. */
export function pull(particle: Particle, source: Particle): void {
  const dx = source.x - particle.x;
  const dy = source.y - particle.y;
  // The last term keeps the pull finite at the very centre.
  const squared = dx * dx + dy * dy + 1e-12;
  const strength = source.mass / (squared * Math.sqrt(squared));
  particle.ax += dx * strength;
  particle.ay += dy * strength;
}

/**
 * One step of the leapfrog integrator (kick, drift, kick), which is symplectic. Accelerations must
 * be current; `accelerate` works them out afresh for the new positions.
 */
export function leapfrog(particles: readonly Particle[], accelerate: () => void): void {
  const half = TIME_STEP / 2;
  for (const particle of particles) {
    particle.vx += particle.ax * half;
    particle.vy += particle.ay * half;
    particle.x += particle.vx * TIME_STEP;
    particle.y += particle.vy * TIME_STEP;
  }
  accelerate();
  for (const particle of particles) {
    particle.vx += particle.ax * half;
    particle.vy += particle.ay * half;
  }
}

/** How near two things came during the last step, so that nothing fast slips through another. */
export function closestApproach(one: Particle, other: Particle): number {
  const dx = one.x - other.x;
  const dy = one.y - other.y;
  const vx = one.vx - other.vx;
  const vy = one.vy - other.vy;
  const receding = dx * vx + dy * vy;
  const ago = receding > 0 ? Math.min(TIME_STEP, receding / (vx * vx + vy * vy)) : 0;
  return length(dx - vx * ago, dy - vy * ago);
}
