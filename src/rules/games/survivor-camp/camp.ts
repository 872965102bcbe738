import { at } from '../../engine/index.js';
import type { Power, Stats } from './powers.js';
import { SURVIVORS } from './survivors.js';

export interface Camp extends Stats {
  leader: number;
  /** Apart from the leader. */
  living: number[];
  dead: number[];
  /** This round's extra survivors, and the random event played on it. */
  searches: number;
  event: number | null;
}

const POWER_OF = SURVIVORS.map(({ power }) => power);

export function hasPower(card: number, power: Power): boolean {
  return POWER_OF[card] === power;
}

/** How many of a camp's living have a power, its leader included. */
export function countPower({ leader, living }: Camp, power: Power): number {
  let count = hasPower(leader, power) ? 1 : 0;
  for (const card of living) if (hasPower(card, power)) count++;
  return count;
}

export function foundCamp(leader: number): Camp {
  const { strength, food, morale } = at(SURVIVORS, leader);
  return { leader, strength, food, morale, living: [], dead: [], searches: 0, event: null };
}

/** Changes a camp's stats, never to below zero, and returns what really changed. */
export function adjust(camp: Camp, { strength = 0, food = 0, morale = 0 }: Partial<Stats>): Stats {
  const changes = {
    strength: Math.max(strength, 0 - camp.strength),
    food: Math.max(food, 0 - camp.food),
    morale: Math.max(morale, 0 - camp.morale),
  };
  camp.strength += changes.strength;
  camp.food += changes.food;
  camp.morale += changes.morale;
  return changes;
}

export function foodNeeded(camp: Camp): number {
  const mouths = camp.living.length + countPower(camp, 'ravenous') - countPower(camp, 'frugal');
  return Math.ceil(mouths / 2);
}

export function score(camp: Camp): number {
  const mourned = camp.dead.filter((card) => !hasPower(card, 'selfless')).length;
  return 1 + camp.living.length + countPower(camp, 'beloved') - mourned;
}
