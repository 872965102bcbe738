import type { Game } from '../rules/engine/contract.js';
import { FastRandom } from '../rules/engine/random.js';
import { resample } from '../rules/engine/runtime/resample.js';
import { seeEntry, type LogEntry } from '../rules/log/entry.js';
import type { Progress } from '../rules/log/referee.js';
import { demand } from './finding.js';

/** So many agreements with a secret, and never a miss, come by luck once in a million. */
const PROOF = 20;
/** A field that has been read this often without proof is left alone. */
const MOST_READINGS = 100;

type Path = string[];

/** One field of one type of event or move. */
interface Suspect {
  readings: number;
  values: Set<unknown>;
  /** The places in the state that it has always equalled, and how often a resample had another. */
  places: { path: Path; secret: number }[];
}

/** The paths, within `whole`, of the plain values that are wanted. */
function pathsIn(whole: object, wanted: (value: unknown) => boolean): Path[] {
  const found: Path[] = [];
  const visit = (inner: object, path: Path): void => {
    for (const [key, value] of Object.entries(inner)) {
      if (typeof value === 'object' && value !== null) visit(value, [...path, key]);
      else if (wanted(value)) found.push([...path, key]);
    }
  };
  visit(whole, []);
  return found;
}

function valueAt(state: object, path: Path): unknown {
  return path.reduce<unknown>((value, key) => (value as Record<string, unknown>)?.[key], state);
}

/**
 * Finds a secret that is told to everybody: a field of a public event or move that always equals
 * some place in the state, though `resample` takes that place to be unknown to a spectator.
 */
export class LogLeaks {
  readonly #game: Game;
  readonly #suspects = new Map<string, Suspect>();

  constructor(game: Game) {
    this.#game = game;
  }

  check(entry: LogEntry, { position, hash }: Progress): void {
    if (!this.#game.resample || position.outcome) return;
    const { move, events } = seeEntry(this.#game, entry, null);
    const { state } = position;
    let other: object | undefined;
    for (const [order, told] of (move ? [move, ...events] : events).entries()) {
      const kind = `${told === move ? 'move' : 'event'} ${told.type}`;
      const seat = 'seat' in told ? told.seat : entry.seat;
      // Every deal tells its events in the same order, so there the order tells them apart too.
      const turn = entry.kind === 'START' ? order : null;
      for (const field of pathsIn(told, (value) => value !== told.type)) {
        const value = valueAt(told, field);
        const suspect = this.#suspect(JSON.stringify([kind, seat, field, turn]), state, value);
        if (suspect.readings++ > MOST_READINGS) continue;
        suspect.places = suspect.places.filter(({ path }) => valueAt(state, path) === value);
        if (suspect.values.add(value).size === 1) continue;
        for (const place of suspect.places) {
          other ??= resample(this.#game, position, null, new FastRandom(hash)).state;
          if (valueAt(other, place.path) !== value) place.secret++;
          demand(
            place.secret < PROOF,
            () =>
              `A leak: everybody reads ${field.join('.')} of the ${kind}, which gives away ` +
              `state.${place.path.join('.')}. Tell it to fewer seats, or keep it in resample.`,
          );
        }
      }
    }
  }

  #suspect(key: string, state: object, value: unknown): Suspect {
    let suspect = this.#suspects.get(key);
    if (!suspect) {
      const places = pathsIn(state, (held) => held === value).map((path) => ({ path, secret: 0 }));
      this.#suspects.set(key, (suspect = { readings: 0, values: new Set(), places }));
    }
    return suspect;
  }
}
