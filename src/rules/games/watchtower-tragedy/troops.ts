import { must, remove, times, type OfType, type Table } from '../../engine/index.js';
import type { ActionFor } from './action.js';
import { fightAt } from './combat.js';
import { findDefender, freeMarkers, headCount, healthy, quarterOf, ROLES } from './mat.js';
import { underAttack, type Defender, type Mat, type Quarter, type Role } from './mat.js';
import type { Tower } from './mat.js';
import type { Move } from './schemas.js';
import type { Frame, Types } from './state.js';

/** The soldiers and gunmen that one action may move. */
const SQUADS = [
  { soldiers: 1, gunmen: 0 },
  { soldiers: 2, gunmen: 0 },
  { soldiers: 1, gunmen: 1 },
  { soldiers: 0, gunmen: 1 },
  { soldiers: 0, gunmen: 2 },
];

function atWalls<Type>(type: Type, mat: Mat, fits: (quarter: Quarter) => boolean) {
  return mat.quarters.filter(fits).map(({ tower }) => ({ type, tower }));
}

/** The recruit leaves the town first, so the limit is one lower than the town is now. */
function recruitments<Type>(type: Type, mat: Mat, role: Role) {
  if (headCount(mat, role) + 1 > mat.townsfolk - 1) return [];
  return atWalls(type, mat, (quarter) => freeMarkers(quarter) > 0);
}

function enlist(table: Table<Types>, mat: Mat, tower: Tower, role: Role, count: number): void {
  const recruits = times(count, () => ({ role, injured: false, driven: false }));
  quarterOf(mat, tower).defenders.push(...recruits);
  table.tell({ type: 'recruited', seat: mat.seat, tower, role, count });
}

export function changeWall(defender: Defender, from: Quarter, to: Quarter): void {
  remove(from.defenders, defender);
  to.defenders.push(defender);
}

export const defend: ActionFor<'defend'> = {
  offers: (mat) => atWalls('defend' as const, mat, underAttack),
  rule: 'Only a wall with zombies in its field can fight.',
  take: (table, mat, { tower }) => fightAt(table, [quarterOf(mat, tower)]),
};

export const recruitSoldier: ActionFor<'recruitSoldier'> = {
  cost: { townsfolk: 1, deadZombies: 0 },
  offers: (mat) => recruitments('recruitSoldier' as const, mat, 'soldier'),
  rule: 'A soldier needs a free marker, and soldiers may not then outnumber your townsfolk.',
  take: (table, mat, { tower }) => enlist(table, mat, tower, 'soldier', 1),
};

export const employSoldiers: ActionFor<'employSoldiers'> = {
  cost: { townsfolk: 0, deadZombies: 10 },
  offers(mat) {
    if (headCount(mat, 'soldier') + 2 > mat.townsfolk) return [];
    return atWalls('employSoldiers' as const, mat, (quarter) => freeMarkers(quarter) >= 2);
  },
  rule: 'The wall needs two free markers, and soldiers may not then outnumber your townsfolk.',
  take: (table, mat, { tower }) => enlist(table, mat, tower, 'soldier', 2),
};

export const recruitGunman: ActionFor<'recruitGunman'> = {
  tower: 'sniper',
  cost: { townsfolk: 1, deadZombies: 1 },
  offers: (mat) => recruitments('recruitGunman' as const, mat, 'gunman'),
  rule: 'A gunman needs a free marker, and gunmen may not then outnumber your townsfolk.',
  take: (table, mat, { tower }) => enlist(table, mat, tower, 'gunman', 1),
};

export const trainGunman: ActionFor<'trainGunman'> = {
  tower: 'sniper',
  cost: { townsfolk: 0, deadZombies: 1 },
  offers(mat) {
    if (headCount(mat, 'gunman') >= mat.townsfolk) return [];
    return atWalls('trainGunman' as const, mat, (quarter) => healthy(quarter, 'soldier') > 0);
  },
  rule: 'Training needs a healthy soldier, and gunmen may not then outnumber your townsfolk.',
  take(table, mat, { tower }) {
    must(findDefender(quarterOf(mat, tower), 'soldier', false)).role = 'gunman';
    table.tell({ type: 'gunmanTrained', seat: mat.seat, tower });
    table.push({ kind: 'training' });
  },
};

export const moveTroops: ActionFor<'moveTroops'> = {
  offers(mat) {
    const moves: OfType<Move, 'moveTroops'>[] = [];
    for (const from of mat.quarters) {
      if (from.defenders.length === 0) continue;
      for (const { soldiers, gunmen } of SQUADS) {
        if (soldiers > healthy(from, 'soldier') || gunmen > healthy(from, 'gunman')) continue;
        for (const to of mat.quarters) {
          if (to === from || freeMarkers(to) < soldiers + gunmen) continue;
          moves.push({ type: 'moveTroops', from: from.tower, to: to.tower, soldiers, gunmen });
        }
      }
    }
    return moves;
  },
  rule: 'One or two healthy defenders move from one wall to free markers on another.',
  take(table, mat, { from, to, soldiers, gunmen }) {
    const source = quarterOf(mat, from);
    for (let moved = 0; moved < soldiers + gunmen; moved++) {
      const defender = must(findDefender(source, moved < soldiers ? 'soldier' : 'gunman', false));
      changeWall(defender, source, quarterOf(mat, to));
    }
    table.tell({ type: 'troopsMoved', seat: mat.seat, from, to, soldiers, gunmen });
  },
};

export const fireGuns: ActionFor<'fireGuns'> = {
  offers: ({ quarters }) =>
    quarters.some((quarter) => healthy(quarter, 'gunman') > 0) ? [{ type: 'fireGuns' }] : [],
  rule: 'Firing needs a healthy gunman.',
  take(table, { seat, quarters }) {
    const shots = quarters.flatMap((quarter) =>
      times<Frame>(healthy(quarter, 'gunman'), () => ({
        kind: 'shot',
        seat,
        tower: quarter.tower,
      })),
    );
    table.push(...shots);
  },
};

export function hasInjured({ quarters }: Mat): boolean {
  return quarters.some(({ defenders }) => defenders.some(({ injured }) => injured));
}

export const heal: ActionFor<'heal'> = {
  tower: 'medic',
  offers: (mat) => (hasInjured(mat) ? [{ type: 'heal' }] : []),
  rule: 'You have no injured defender to heal.',
  take(table, { seat, quarters }) {
    for (const { tower, defenders } of quarters) {
      for (const patient of defenders.filter(({ injured }) => injured)) {
        const roll = table.random.die();
        const result = roll >= 5 ? 'healed' : roll === 4 ? 'unchanged' : 'died';
        if (result === 'healed') patient.injured = false;
        if (result === 'died') remove(defenders, patient);
        table.tell({ type: 'treated', seat, tower, role: patient.role, roll, result });
      }
    }
  },
};

export const dismiss: ActionFor<'dismiss'> = {
  offers(mat) {
    if (!hasInjured(mat)) return [];
    return mat.quarters.flatMap((quarter) =>
      ROLES.filter((role) => findDefender(quarter, role, true)).map((role) => ({
        type: 'dismiss',
        tower: quarter.tower,
        role,
      })),
    );
  },
  rule: 'Only an injured defender can be removed.',
  take(table, mat, { tower, role }) {
    const quarter = quarterOf(mat, tower);
    remove(quarter.defenders, must(findDefender(quarter, role, true)));
    table.tell({ type: 'dismissed', seat: mat.seat, tower, role });
  },
};
