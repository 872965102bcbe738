import { at, times } from '../../engine/index.js';

export const TOWERS = ['warlord', 'engineer', 'sniper', 'medic'] as const;
export type Tower = (typeof TOWERS)[number];

export const ROLES = ['soldier', 'gunman'] as const;
export type Role = (typeof ROLES)[number];

/** A lane's spaces are numbered from the field, 0, out to the far woods, 6. */
export const FIELD = 0;
export const FAR_WOODS = 6;
export const ZOMBIES_PER_SPACE = 6;
export const MARKERS_PER_WALL = 3;
const COMBAT_VALUE: Record<Role, number> = { soldier: 2, gunman: 1 };

export interface Defender {
  role: Role;
  injured: boolean;
  /** Has had this turn's free ride in the jeep. */
  driven: boolean;
}

export interface Quarter {
  tower: Tower;
  standing: boolean;
  markers: number;
  defenders: Defender[];
  /** By space. Warlords are counted here too. */
  zombies: number[];
  warlords: number[];
}

export interface Mat {
  seat: number;
  townsfolk: number;
  deadZombies: number;
  saved: number;
  jeep: boolean;
  train: boolean;
  quarters: Quarter[];
}

export function newMat(seat: number, townsfolk: number): Mat {
  const quarters = TOWERS.map((tower) => ({
    tower,
    standing: true,
    markers: MARKERS_PER_WALL,
    defenders: [],
    zombies: times(FAR_WOODS + 1, () => 0),
    warlords: times(FAR_WOODS + 1, () => 0),
  }));
  return { seat, townsfolk, deadZombies: 0, saved: 0, jeep: false, train: false, quarters };
}

export function quarterOf(mat: Mat, tower: Tower): Quarter {
  return at(mat.quarters, TOWERS.indexOf(tower));
}

export function standingQuarters(mat: Mat): Quarter[] {
  return mat.quarters.filter((quarter) => quarter.standing);
}

export function zombiesOn(quarter: Quarter, space: number): number {
  return quarter.zombies[space] ?? 0;
}

export function warlordsOn(quarter: Quarter, space: number): number {
  return quarter.warlords[space] ?? 0;
}

export function roomOn(quarter: Quarter, space: number): number {
  return ZOMBIES_PER_SPACE - zombiesOn(quarter, space);
}

export function underAttack(quarter: Quarter): boolean {
  return quarter.standing && zombiesOn(quarter, FIELD) > 0;
}

export function freeMarkers(quarter: Quarter): number {
  return quarter.markers - quarter.defenders.length;
}

export function healthy(quarter: Quarter, role: Role): number {
  let count = 0;
  for (const defender of quarter.defenders) {
    if (defender.role === role && !defender.injured) count++;
  }
  return count;
}

/** The latest to arrive, which leaves those who may still ride the jeep for last. */
export function findDefender(quarter: Quarter, role: Role, injured: boolean): Defender | undefined {
  return quarter.defenders.findLast((one) => one.role === role && one.injured === injured);
}

/** On all the walls of a mat, injured or not. */
export function headCount(mat: Mat, role: Role): number {
  let count = 0;
  for (const { defenders } of mat.quarters) {
    for (const defender of defenders) if (defender.role === role) count++;
  }
  return count;
}

export function defenceValue(quarter: Quarter): number {
  let value = 0;
  for (const { role, injured } of quarter.defenders) if (!injured) value += COMBAT_VALUE[role];
  return value;
}

/** The zombies in the field, plus one for each warlord in the lane and each full woods space. */
export function attackValue(quarter: Quarter): number {
  if (!underAttack(quarter)) return 0;
  let warlords = warlordsOn(quarter, FIELD);
  let fullWoods = 0;
  for (let space = 1; space <= FAR_WOODS; space++) {
    warlords += warlordsOn(quarter, space);
    if (roomOn(quarter, space) === 0) fullWoods++;
  }
  return zombiesOn(quarter, FIELD) + warlords * fullWoods;
}
