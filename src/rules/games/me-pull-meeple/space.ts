import { times, type Random } from '../../engine/index.js';
import { direction, Particle, pull, TIME_STEP, type Motion } from './physics.js';

export const ROUND_STEPS = 450;
export const LAUNCH_INTERVAL = 15;
export const SHIP_RING = 6;
export const SHIP_REACH = 1;
/** The most that either part of a launch velocity may be. */
export const TOP_SPEED = 2;
export const CAPTURE_RANGE = 0.5;
/** Gravity between bodies, and from a body to a meeple, is softened over this length. */
export const SOFTENING = 0.6;
/** A meeple further out than this has escaped. */
export const EDGE = 9;

const HEAVY_SUN = 6;
const LIGHT_SUN = 4;
export const TOTAL_MASS = HEAVY_SUN + LIGHT_SUN;
/** The suns go round in this many steps, so every round finds them where the last did. */
const BINARY_STEPS = 25;
/** Their distance apart, from that period and Kepler's third law. */
const SEPARATION = 1.0044;
const INNERMOST_ORBIT = 3;
const OUTERMOST_ORBIT = 4.8;

/** Something at a distance and angle from the centre, with its velocity in those terms. */
export function polarMotion(radius: number, angle: number, outward: number, sideways: number) {
  const { x, y } = direction(angle);
  const motion: Motion = {
    x: radius * x,
    y: radius * y,
    vx: outward * x - sideways * y,
    vy: outward * y + sideways * x,
  };
  return motion;
}

function sun(step: number, mass: number, radius: number, side: number): Particle {
  const arm = (side * SEPARATION * (TOTAL_MASS - mass)) / TOTAL_MASS;
  const speed = (2 * Math.PI * arm) / (BINARY_STEPS * TIME_STEP);
  return new Particle(polarMotion(arm, (360 * step) / BINARY_STEPS, 0, speed), mass, radius);
}

type Suns = readonly [Particle, Particle];

const SUNS = times(BINARY_STEPS, (step): Suns => [
  sun(step, HEAVY_SUN, 0.35, 1),
  sun(step, LIGHT_SUN, 0.3, -1),
]);

export function sunsAt(step: number): Suns {
  return SUNS[step % BINARY_STEPS] as Suns;
}

/** Sets a particle's acceleration to the pull of the suns alone. */
export function feelSuns(particle: Particle, suns: Suns): void {
  particle.ax = 0;
  particle.ay = 0;
  pull(particle, suns[0]);
  pull(particle, suns[1]);
}

/** A slightly oval orbit that runs anticlockwise, as the suns do. */
export function randomOrbit(random: Random): Motion {
  const radius = INNERMOST_ORBIT + (OUTERMOST_ORBIT - INNERMOST_ORBIT) * random.fraction();
  const speed = Math.sqrt(TOTAL_MASS / radius);
  const outward = speed * 0.16 * (random.fraction() - 0.5);
  return polarMotion(radius, 360 * random.fraction(), outward, speed);
}
