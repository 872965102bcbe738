import { BODIES, type BodyName } from './bodies.js';
import { bearing, leapfrog, length, Particle, rounded, TIME_STEP, wrapDegrees } from './physics.js';
import { flyAlone } from './preview.js';
import type { Launch, Orbiting } from './schemas.js';
import { feelSuns, ROUND_STEPS, SHIP_RING, sunsAt, TOTAL_MASS } from './space.js';

/** Nudges to the ship's angle and the launch speed, tried in order until one works. */
const NUDGES = [
  [0, 0],
  [2, 0],
  [-2, 0],
  [0, 0.015],
  [0, -0.015],
] as const;
/** A dive any deeper than this is thrown about by the two suns. */
const DEEPEST_DIVE = 2.2;
/** A lighter body than this needs finer aim than a few nudges give. */
const LIGHTEST_AIMED = 0.005;

interface Course {
  angle: number;
  sideways: number;
}

function shot(body: BodyName, angle: number, sideways: number): Launch {
  const bodies = [{ body, outward: 0, sideways: rounded(sideways, 1000) }];
  return { type: 'launch', angle: rounded(wrapDegrees(angle), 10), bodies };
}

/**
 * The ellipse from the ring that just touches a meeple's orbit, half a turn later, as the meeple
 * gets there. The two then move the same way at nearly the same speed, and the ellipse leads home.
 */
function transfer(target: Orbiting): Course | undefined {
  const meeple = new Particle(target);
  const alone = [meeple];
  let step = 0;
  const accelerate = (): void => feelSuns(meeple, sunsAt(step));
  accelerate();
  while (step < ROUND_STEPS / 2) {
    step++;
    leapfrog(alone, accelerate);
    const radius = length(meeple.x, meeple.y);
    const axis = (radius + SHIP_RING) / 2;
    if (step * TIME_STEP < Math.PI * Math.sqrt((axis * axis * axis) / TOTAL_MASS)) continue;
    if (radius < DEEPEST_DIVE) return undefined;
    const speed = Math.sqrt(TOTAL_MASS * (2 / SHIP_RING - 1 / axis));
    const turning = Math.sign(meeple.x * meeple.vy - meeple.y * meeple.vx);
    return { angle: bearing(meeple) + 180, sideways: turning * speed };
  }
  return undefined;
}

/** A launch by that reckoning alone, untried. */
export function roughShot(body: BodyName, target: Orbiting): Launch | undefined {
  const course = transfer(target);
  return course && shot(body, course.angle, course.sideways);
}

/** A launch that brings this meeple home when nothing else is in the sky. */
function aimedShot(body: BodyName, target: Orbiting, course: Course): Launch | undefined {
  for (const [turn, push] of NUDGES) {
    const launch = shot(body, course.angle + turn, course.sideways + push);
    if (flyAlone([target], launch).meeples.length > 0) return launch;
  }
  return undefined;
}

/** Launches of each of the two heaviest bodies at each of the first few meeples within range. */
export function aimedShots(
  owned: readonly BodyName[],
  meeples: readonly Orbiting[],
  targets: number,
): Launch[] {
  const bodies = owned.slice(0, 2).filter((body) => BODIES[body].mass >= LIGHTEST_AIMED);
  const courses: [Orbiting, Course][] = [];
  for (const meeple of meeples) {
    const course = bodies.length > 0 && courses.length < targets && transfer(meeple);
    if (course) courses.push([meeple, course]);
  }
  const launches = bodies.flatMap((body) =>
    courses.flatMap((aim) => aimedShot(body, ...aim) ?? []),
  );
  return [...new Map(launches.map((launch) => [JSON.stringify(launch), launch])).values()];
}
