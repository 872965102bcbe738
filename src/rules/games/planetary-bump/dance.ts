import { at, sum, type Random, type Table } from '../../engine/index.js';
import type { Couple, Face } from './schemas.js';
import { MODES, step, TEAMS, type Types } from './state.js';

const FACES: readonly Face[] = ['1', '2', '3', 'blank', '5', '6'];
const BABIES: Record<Face, number> = { 1: 1, 2: 1, 3: 2, blank: 2, 5: 3, 6: 3 };

/** Who rolls each of a team's dice. A seat with no partner rolls both. */
function rollers(seats: number, team: number): number[] {
  return [team, (team + TEAMS) % seats];
}

function rollPastThrees(random: Random): Face[] {
  const faces = [random.pick(FACES)];
  while (faces.at(-1) === '3') faces.push(random.pick(FACES));
  return faces;
}

function makeBabies(table: Table<Types>, team: number, { couple, bonus }: Couple): void {
  const { state, random } = table;
  table.tell({ type: 'musicPlayed', team, couple });
  const dice = rollers(table.seats, team).map((seat) => ({ seat, face: random.pick(FACES) }));
  state.dice = dice.map(({ face }) => face);
  const babies = sum(state.dice.map((face) => BABIES[face])) + bonus;
  at(state.teams, team).babies += babies;
  table.tell({ type: 'babiesRolled', team, couple, dice, bonus, babies });
}

/** Returns whether the couple go on waiting. */
function rollForMood(table: Table<Types>, team: number, dancers: Couple): boolean {
  const { state, random } = table;
  const { couple } = dancers;
  const dice = rollers(table.seats, team).map((seat) => ({ seat, faces: rollPastThrees(random) }));
  state.dice = dice.map(({ faces }) => at(faces, faces.length - 1));
  table.tell({ type: 'moodRolled', team, couple, dice });
  if (state.dice.includes('5') || state.dice.includes('6')) {
    makeBabies(table, team, dancers);
    return false;
  }
  if (!state.dice.includes('blank')) {
    table.tell({ type: 'parted', team, couple, bonusLost: dancers.bonus });
    return false;
  }
  dancers.bonus += MODES[state.mode].bonus;
  table.tell({ type: 'waited', team, couple, bonus: dancers.bonus });
  return true;
}

export const dance = step('dance', (table, { team }) => {
  const hosts = at(table.state.teams, team);
  hosts.waiting = hosts.waiting.filter((dancers) => rollForMood(table, team, dancers));
});
