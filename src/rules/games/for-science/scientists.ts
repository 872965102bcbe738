import { at, remove, type Table } from '../../engine/index.js';
import { AWAY, SCIENTIST_IDS, weightOf } from './pieces.js';
import { doorBit, GRID } from './ship.js';
import { has, type State, type Types } from './state.js';

export function scientistsWhere(state: State, test: (square: number) => boolean): number[] {
  return state.scientists.flatMap((square, scientist) =>
    square !== AWAY && test(square) ? [scientist] : [],
  );
}

export function switchDoor(table: Table<Types>, door: string): void {
  table.state.closedDoors ^= doorBit(door);
  table.tell({ type: 'doorChanged', door, open: !(table.state.closedDoors & doorBit(door)) });
}

export function standUp(table: Table<Types>, scientist: number): void {
  if (!has(table.state.down, scientist)) return;
  table.state.down ^= 1 << scientist;
  table.tell({ type: 'stoodUp', scientist: at(SCIENTIST_IDS, scientist) });
}

function escape(table: Table<Types>, scientist: number, pod: number): void {
  const { state } = table;
  remove(state.readyPods, pod);
  state.spentPods.push(pod);
  state.scientists[scientist] = AWAY;
  state.lastOff = [scientist];
  const place = state.scoreTrack.push(scientist);
  table.tell({
    type: 'escaped',
    scientist: at(SCIENTIST_IDS, scientist),
    pod: GRID.name(pod),
    place,
    points: place * weightOf(scientist),
  });
}

export function moveScientist(table: Table<Types>, scientist: number, to: number): void {
  const from = at(table.state.scientists, scientist);
  if (table.state.readyPods.includes(to)) {
    escape(table, scientist, to);
  } else if (to !== from) {
    table.state.scientists[scientist] = to;
    const id = at(SCIENTIST_IDS, scientist);
    table.tell({ type: 'scientistMoved', scientist: id, from: GRID.name(from), to: GRID.name(to) });
  }
}
