import { at, must, remove, type OfType } from '../../engine/index.js';
import { flyingBodies, flyingMeeple, mark, PATH_INTERVAL } from './flyers.js';
import type { FlyingBody, FlyingMeeple } from './flyers.js';
import { closestApproach, leapfrog, length, type Particle } from './physics.js';
import type { FlightPath, Happening, Launch, Orbiting } from './schemas.js';
import { CAPTURE_RANGE, EDGE, feelSuns, ROUND_STEPS, SHIP_REACH } from './space.js';
import { SOFTENING, sunsAt } from './space.js';

type Cause = OfType<Happening, 'disintegrated'>['cause'];

/** Squared distances beyond which nothing can have touched within a step: pairs, and the suns. */
const NEARBY = 1;
const NEAR_SUNS = 4;
const SOFTENING_SQUARED = SOFTENING * SOFTENING;

/** How much to work out: what becomes of the bodies; of the meeples too; or all that and paths. */
export type Detail = 'bodies' | 'meeples' | 'paths';

export interface FlightResult {
  /** In the order that they happened. */
  happenings: Happening[];
  /** The meeples that are in orbit at the end. */
  meeples: Orbiting[];
  paths: FlightPath[];
}

/** One round in the sky. */
class Flight {
  readonly happenings: Happening[] = [];
  readonly paths: FlightPath[];
  /** The meeples that are neither captured nor lost. */
  readonly free: FlyingMeeple[];
  readonly #waiting: FlyingBody[];
  readonly #sunPaths: FlightPath[];
  #bodies: FlyingBody[] = [];
  /** Those of the bodies, then those of the free meeples. */
  #particles: Particle[] = [];
  #nearBodies: [FlyingBody, FlyingBody][] = [];
  #nearMeeples: [FlyingBody, FlyingMeeple][] = [];
  /** Something has joined or left since accelerations were last worked out. */
  #changed = true;
  #step = 0;

  constructor(meeples: FlyingMeeple[], bodies: FlyingBody[]) {
    this.free = meeples;
    this.#waiting = bodies.toSorted((left, right) => left.leavesAt - right.leavesAt).reverse();
    this.#sunPaths = ['sun-1', 'sun-2'].map((id) => ({ id, seat: null, start: 0, points: [] }));
    this.paths = [...this.#sunPaths, ...[...meeples, ...bodies].map(({ path }) => path)];
  }

  run(detail: Detail): void {
    for (;;) {
      this.#launch();
      if (detail === 'paths' && this.#step % PATH_INTERVAL === 0) this.#trace();
      if (this.#step === ROUND_STEPS) break;
      if (detail === 'bodies' && this.#bodies.length + this.#waiting.length === 0) break;
      this.#step++;
      leapfrog(this.#particles, this.#accelerate);
      this.#meet();
    }
    for (const body of this.#bodies) this.#disintegrate(body, 'time');
  }

  #launch(): void {
    while (this.#waiting.at(-1)?.leavesAt === this.#step) {
      this.#bodies.push(must(this.#waiting.pop()));
      this.#changed = true;
    }
    if (!this.#changed) return;
    this.#changed = false;
    this.#bodies = this.#bodies.filter(({ gone }) => !gone);
    this.#particles = [...this.#bodies, ...this.free].map((flyer) => flyer.at);
    this.#accelerate();
  }

  /** Works out every acceleration, and notes which pairs are near enough to need a closer look. */
  readonly #accelerate = (): void => {
    const suns = sunsAt(this.#step);
    if (this.#nearBodies.length > 0) this.#nearBodies = [];
    if (this.#nearMeeples.length > 0) this.#nearMeeples = [];
    for (const particle of this.#particles) feelSuns(particle, suns);
    for (let index = 0; index < this.#bodies.length; index++) this.#attract(index);
  };

  /** Adds the softened pull between one body and each particle after it. */
  #attract(index: number): void {
    const particles = this.#particles;
    const body = particles[index] as Particle;
    const { x, y, mass } = body;
    let { ax, ay } = body;
    for (let later = index + 1; later < particles.length; later++) {
      const other = particles[later] as Particle;
      const dx = other.x - x;
      const dy = other.y - y;
      const squared = dx * dx + dy * dy;
      const softened = squared + SOFTENING_SQUARED;
      const strength = 1 / (softened * Math.sqrt(softened));
      ax += dx * strength * other.mass;
      ay += dy * strength * other.mass;
      other.ax -= dx * strength * mass;
      other.ay -= dy * strength * mass;
      if (squared < NEARBY) this.#noteNear(index, later);
    }
    body.ax = ax;
    body.ay = ay;
  }

  #noteNear(index: number, later: number): void {
    const body = at(this.#bodies, index);
    const count = this.#bodies.length;
    if (later < count) this.#nearBodies.push([body, at(this.#bodies, later)]);
    else this.#nearMeeples.push([body, at(this.free, later - count)]);
  }

  #meet(): void {
    if (this.#nearBodies.length > 0) this.#collide();
    if (this.#nearMeeples.length > 0) this.#meetMeeples();
    for (const body of this.#bodies) {
      if (body.gone) continue;
      if (this.#inSun(body.at)) this.#disintegrate(body, 'sun');
      else if (closestApproach(body.at, body.ship) > SHIP_REACH) body.clear = true;
      else if (body.clear) this.#recover(body);
    }
    for (let index = this.free.length - 1; index >= 0; index--) {
      const meeple = this.free[index] as FlyingMeeple;
      const { x, y } = meeple.at;
      if (x * x + y * y > EDGE * EDGE) this.#lose(meeple, 'escape');
      else if (this.#inSun(meeple.at)) this.#lose(meeple, 'sun');
    }
  }

  #inSun(particle: Particle): boolean {
    if (particle.x * particle.x + particle.y * particle.y > NEAR_SUNS) return false;
    return sunsAt(this.#step).some(
      (sun) => closestApproach(particle, sun) < sun.radius + particle.radius,
    );
  }

  #collide(): void {
    for (const [one, other] of this.#nearBodies) {
      if (!one.clear || !other.clear) continue;
      if (closestApproach(one.at, other.at) >= one.at.radius + other.at.radius) continue;
      this.#disintegrate(one, 'collision');
      this.#disintegrate(other, 'collision');
    }
  }

  /** The nearest meeting comes first, so that a seat's number never decides who gets a meeple. */
  #meetMeeples(): void {
    const meetings: { body: FlyingBody; meeple: FlyingMeeple; distance: number }[] = [];
    for (const [body, meeple] of this.#nearMeeples) {
      const distance = closestApproach(body.at, meeple.at);
      if (distance < CAPTURE_RANGE) meetings.push({ body, meeple, distance });
    }
    meetings.sort((left, right) => left.distance - right.distance);
    for (const { body, meeple, distance } of meetings) {
      // An earlier meeting in this step may have captured the meeple, or even lost it.
      if (body.gone || !this.free.includes(meeple)) continue;
      const speed = length(body.at.vx - meeple.at.vx, body.at.vy - meeple.at.vy);
      const gap = Math.max(distance, body.at.radius);
      if (speed * speed * gap < 2 * body.at.mass) this.#capture(body, meeple);
      else if (distance < body.at.radius && body.clear) this.#disintegrate(body, 'meeple');
    }
  }

  #capture(flyer: FlyingBody, captive: FlyingMeeple): void {
    const { seat, body, at: centre } = flyer;
    captive.offset = { x: captive.at.x - centre.x, y: captive.at.y - centre.y };
    flyer.cargo.push(captive);
    remove(this.free, captive);
    this.#changed = true;
    this.happenings.push({
      type: 'captured',
      step: this.#step,
      seat,
      body,
      meeple: captive.meeple,
    });
  }

  /** Takes a body out of the sky, and says what an event needs to know of it. */
  #retire(flyer: FlyingBody) {
    flyer.gone = true;
    this.#changed = true;
    const meeples = flyer.cargo.map(({ meeple }) => meeple);
    return { step: this.#step, seat: flyer.seat, body: flyer.body, meeples };
  }

  #recover(flyer: FlyingBody): void {
    this.happenings.push({ type: 'recovered', ...this.#retire(flyer) });
  }

  #disintegrate(flyer: FlyingBody, cause: Cause): void {
    if (flyer.gone) return;
    this.happenings.push({ type: 'disintegrated', cause, ...this.#retire(flyer) });
    const { x, y, vx, vy } = flyer.at;
    for (const meeple of flyer.cargo) {
      const offset = must(meeple.offset);
      Object.assign(meeple.at, { x: x + offset.x, y: y + offset.y, vx, vy });
      meeple.offset = null;
      this.free.push(meeple);
      if (length(meeple.at.x, meeple.at.y) > EDGE) this.#lose(meeple, 'escape');
    }
  }

  #lose(flyer: FlyingMeeple, cause: 'sun' | 'escape'): void {
    remove(this.free, flyer);
    this.#changed = true;
    this.happenings.push({ type: 'meepleLost', step: this.#step, meeple: flyer.meeple, cause });
  }

  #trace(): void {
    sunsAt(this.#step).forEach(({ x, y }, index) => mark(at(this.#sunPaths, index), x, y));
    for (const { path, at: place } of this.free) mark(path, place.x, place.y);
    for (const { path, at: place, cargo } of this.#bodies) {
      mark(path, place.x, place.y);
      for (const captive of cargo) {
        const { x, y } = must(captive.offset);
        mark(captive.path, place.x + x, place.y + y);
      }
    }
  }
}

/** Runs a round, and changes none of its arguments. */
export function fly(
  meeples: readonly Orbiting[],
  launches: readonly { seat: number; move: Launch }[],
  detail: Detail,
): FlightResult {
  const bodies = launches.flatMap(({ seat, move }) => flyingBodies(seat, move));
  const flight = new Flight(meeples.map(flyingMeeple), bodies);
  flight.run(detail);
  const left = flight.free.map(({ meeple, at: { x, y, vx, vy } }) => ({ meeple, x, y, vx, vy }));
  return {
    happenings: flight.happenings,
    meeples: left.sort((left, right) => left.meeple - right.meeple),
    paths: detail === 'paths' ? flight.paths : [],
  };
}
