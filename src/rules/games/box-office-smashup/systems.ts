import { at } from '../../engine/index.js';
import type { Film } from './films.js';

/** Spaces, punctuation and accents, as fixed ranges so that no Unicode update changes a replay. */
const NOT_LETTERS = /[^0-9a-z\u00c0-\u02ff\u0370-\u1fff\u2070-\u2fff\u3040-\u{10ffff}]/gu;

function letters(text: string): string[] {
  return Array.from(text.normalize('NFD').toLowerCase().replaceAll(NOT_LETTERS, ''));
}

interface Key {
  name: string;
  of(film: Film): string | number;
}

export const KEYS = {
  secondLetter: { name: 'second letter of the title', of: ({ title }) => letters(title)[1] ?? '' },
  releaseDate: { name: 'release date', of: ({ released }) => released },
  leadActor: { name: 'lead actor', of: ({ lead }) => letters(lead).join('') },
  wordCount: {
    name: 'number of words in the title',
    of: ({ title }) => title.split(' ').filter((word) => letters(word).length > 0).length,
  },
  title: { name: 'title', of: ({ title }) => letters(title).join('') },
  lastLetter: { name: 'last letter of the title', of: ({ title }) => letters(title).at(-1) ?? '' },
  letterCount: { name: 'number of letters in the title', of: ({ title }) => letters(title).length },
  releaseMonth: { name: 'month of release', of: ({ released }) => released.slice(5, 7) },
  runningTime: { name: 'running time', of: ({ minutes }) => minutes },
} as const satisfies Record<string, Key>;

export type KeyName = keyof typeof KEYS;
export const KEY_NAMES = Object.keys(KEYS) as KeyName[];
export const DIRECTIONS = ['ascending', 'descending'] as const;

export interface System {
  key: KeyName;
  direction: (typeof DIRECTIONS)[number];
}

export function systemText({ key, direction }: System): string {
  return `${KEYS[key].name}, ${direction}`;
}

/** For each key, how many films of the collection come strictly before each one. */
export type Ranks = Record<KeyName, number[]>;

export function rankFilms(films: readonly Film[]): Ranks {
  const rank = (key: KeyName): number[] => {
    const values = films.map((film) => KEYS[key].of(film));
    return values.map((value) => values.filter((other) => other < value).length);
  };
  return Object.fromEntries(KEY_NAMES.map((key) => [key, rank(key)])) as Ranks;
}

/** Whether one film may stand anywhere before another. Equal keys may stand either way. */
export function mayPrecede(ranks: Ranks, system: System, left: number, right: number): boolean {
  const gap = at(ranks[system.key], right) - at(ranks[system.key], left);
  return system.direction === 'ascending' ? gap >= 0 : gap <= 0;
}

/** How many films at the start of a shelf are in order. */
export function orderedRun(ranks: Ranks, system: System, shelf: readonly number[]): number {
  let length = Math.min(1, shelf.length);
  while (length < shelf.length) {
    if (!mayPrecede(ranks, system, at(shelf, length - 1), at(shelf, length))) break;
    length++;
  }
  return length;
}
