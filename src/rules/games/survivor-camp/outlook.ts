import { at, times } from '../../engine/index.js';
import { score, type Camp } from './camp.js';
import type { Power, Stats } from './powers.js';
import { SURVIVORS } from './survivors.js';

/** A camp reduced to the sums that a bot judges it by. */
export interface Outlook extends Stats {
  points: number;
  followers: number;
  /** Food eaten each round, less what its powers bring in. */
  appetite: number;
  /** What its other powers are worth each round, in points. */
  perks: number;
}

/** What a survivor eats each round. A leader does not. */
const RATION = 0.5;
const APPETITES: Partial<Record<Power, number>> = {
  frugal: 0,
  ravenous: 1,
  grower: -0.5,
  tireless: -0.4,
  organiser: -0.3,
  hunter: 0,
  raider: 0.35,
  sentry: 0.35,
};
const PERKS: Partial<Record<Power, number>> = {
  cook: 0.05,
  medic: 0.25,
  builder: 0.05,
  lookout: 0.02,
  fixer: 0.15,
  comforter: 0.05,
  entertainer: 0.1,
  selfless: 0.06,
  bitten: -0.2,
};
const APPETITE_OF = SURVIVORS.map(({ power }) => (power && APPETITES[power]) ?? RATION);
const PERK_OF = SURVIVORS.map(({ power }) => (power && PERKS[power]) ?? 0);

export function outlookOf(camp: Camp): Outlook {
  let appetite = at(APPETITE_OF, camp.leader) - RATION;
  let perks = at(PERK_OF, camp.leader);
  for (const card of camp.living) {
    appetite += APPETITE_OF[card] ?? 0;
    perks += PERK_OF[card] ?? 0;
  }
  const { strength, food, morale } = camp;
  return {
    strength,
    food,
    morale,
    points: score(camp),
    followers: camp.living.length,
    appetite,
    perks,
  };
}

export function changed(
  outlook: Outlook,
  { strength = 0, food = 0, morale = 0 }: Partial<Stats>,
): Outlook {
  return {
    strength: Math.max(0, outlook.strength + strength),
    food: Math.max(0, outlook.food + food),
    morale: Math.max(0, outlook.morale + morale),
    points: outlook.points,
    followers: outlook.followers,
    appetite: outlook.appetite,
    perks: outlook.perks,
  };
}

export function withSurvivor(outlook: Outlook, card: number): Outlook {
  const survivor = at(SURVIVORS, card);
  const after = changed(outlook, survivor);
  after.points += survivor.power === 'beloved' ? 2 : 1;
  after.followers++;
  after.appetite += at(APPETITE_OF, card);
  after.perks += at(PERK_OF, card);
  return after;
}

export function withDeath(outlook: Outlook, card: number): Outlook {
  const { power } = at(SURVIVORS, card);
  const after = changed(outlook, { morale: -1 });
  after.points -= (power === 'beloved' ? 2 : 1) + (power === 'selfless' ? 0 : 1);
  after.followers--;
  after.appetite -= at(APPETITE_OF, card);
  after.perks -= at(PERK_OF, card);
  return after;
}

function features({ strength, food, morale, appetite, perks, followers }: Outlook): number[] {
  return [
    Math.min(food, 24),
    Math.max(0, appetite + 3 - food),
    appetite,
    Math.max(0, appetite - 2),
    Math.min(morale, 3),
    Math.min(morale, 9),
    Math.min(strength, 11),
    perks,
    Math.min(followers, 3),
  ];
}

/**
 * The points still to come for each unit of each feature, with 1, 4, 8 and 12 rounds left.
 * Fitted by least squares to simulated matches.
 */
const WEIGHTS = [
  [0.09, -0.92, -0.04, -0.28, 0.24, 0.12, 0, 0.91, -0.2],
  [0.52, -0.99, -2.18, -0.91, 0.5, 0.43, 0.43, 3.41, -0.18],
  [0.66, -0.09, -4.62, -2.85, 0.17, 0.57, 0.88, 3.05, 0.19],
  [0.6, -0.28, -4.75, 0.01, 0.47, 0.39, 0.71, 1.78, -0.39],
];
const FITTED_AT = [1, 4, 8, 12];

const WEIGHTS_BY_ROUNDS_LEFT = times(13, (rounds) => {
  const upper = Math.max(
    1,
    FITTED_AT.findIndex((fitted) => fitted >= rounds),
  );
  const [low, high] = [at(FITTED_AT, upper - 1), at(FITTED_AT, upper)];
  const share = (rounds - low) / (high - low);
  return at(WEIGHTS, upper).map(
    (weight, index) => share * weight + (1 - share) * at(at(WEIGHTS, upper - 1), index),
  );
});

/** A rough forecast of the final score, give or take a constant, with `rounds` feedings to come. */
export function forecast(outlook: Outlook, rounds: number): number {
  const weights = at(WEIGHTS_BY_ROUNDS_LEFT, rounds);
  return features(outlook).reduce(
    (total, feature, index) => total + feature * (weights[index] ?? 0),
    outlook.points,
  );
}
