import { capitalised, counted, seatName } from '../../engine/index.js';
import type { Area, Colour, Counter, Piece, Scene, Space } from '../../engine/index.js';
import { FAR_WOODS, FIELD, warlordsOn, type Defender, type Tower } from './mat.js';
import type { Seen } from './schemas.js';
import { SAVED_TO_WIN } from './state.js';

type SeenMat = Seen['mats'][number];
type SeenQuarter = SeenMat['quarters'][number];

const TOWER_LOOKS: Record<Tower, { colour: Colour; icon: string }> = {
  warlord: { colour: 'orange', icon: '👹' },
  engineer: { colour: 'grey', icon: '🔧' },
  sniper: { colour: 'brown', icon: '🎯' },
  medic: { colour: 'green', icon: '⛑️' },
};
const ROLE_ICONS = { soldier: '💂', gunman: '🤠' };

export function wallId(seat: number, tower: Tower): string {
  return `wall-${seat}-${tower}`;
}

export function spaceId(seat: number, tower: Tower, space: number): string {
  return `space-${seat}-${tower}-${space}`;
}

export function townId(
  seat: number,
  thing: 'townsfolk' | 'dead' | 'saved' | 'jeep' | 'train',
): string {
  return `${thing}-${seat}`;
}

function defenderPiece(id: string, seat: number, { role, injured, driven }: Defender): Piece {
  const label = injured ? `injured ${role}` : role;
  const piece: Piece = { id, label, seat, shape: 'meeple', icon: ROLE_ICONS[role], down: injured };
  return driven ? { ...piece, note: 'has ridden' } : piece;
}

function wall(seat: number, quarter: SeenQuarter): Space {
  const { tower, markers, attack, defence } = quarter;
  const id = wallId(seat, tower);
  if (!quarter.standing) return { id, label: `Fallen ${tower} tower`, colour: 'black', icon: '🏚️' };
  const odds = attack > 0 ? `, defence ${defence} v attack ${attack}` : '';
  return {
    id,
    label: `${capitalised(tower)} tower`,
    note: counted(markers, 'marker') + odds,
    ...TOWER_LOOKS[tower],
    pieces: quarter.defenders.map((one, index) => defenderPiece(`${id}-${index}`, seat, one)),
  };
}

function lane(seat: number, quarter: SeenQuarter): Space[] {
  return quarter.zombies.map((zombies, space) => {
    const id = spaceId(seat, quarter.tower, space);
    if (!quarter.standing && zombies === 0) return { id, label: 'closed', colour: 'black' };
    const warlords = warlordsOn(quarter, space);
    const pieces = [
      {
        id: `${id}-zombies`,
        label: 'zombie',
        icon: '🧟',
        colour: 'teal',
        count: zombies - warlords,
      },
      { id: `${id}-warlords`, label: 'warlord', icon: '👹', colour: 'orange', count: warlords },
    ] satisfies Piece[];
    return {
      id,
      label: space === FIELD ? 'field' : String(space),
      colour: space === FIELD ? 'yellow' : 'green',
      pieces: pieces.filter(({ count }) => count > 0),
    };
  });
}

function town(seat: number, mat: SeenMat): Counter[] {
  const counters: Counter[] = [
    { id: townId(seat, 'townsfolk'), label: 'townsfolk', icon: '🧑', value: mat.townsfolk },
    { id: townId(seat, 'dead'), label: 'dead zombies', icon: '💀', value: mat.deadZombies },
    { id: townId(seat, 'saved'), label: 'saved', icon: '🏁', value: mat.saved, max: SAVED_TO_WIN },
  ];
  if (mat.jeep) counters.push({ id: townId(seat, 'jeep'), label: 'jeep', icon: '🚙', value: 1 });
  if (mat.train) counters.push({ id: townId(seat, 'train'), label: 'train', icon: '🚂', value: 1 });
  return counters;
}

function matAreas(seen: Seen, mat: SeenMat, seat: number): Area[] {
  const name = seatName(seat);
  const counters = town(seat, mat);
  const townArea: Area = {
    kind: 'counters',
    id: `town-${seat}`,
    title: `${name}'s town`,
    seat,
    counters,
  };
  if (seen.eliminated.includes(seat)) return [{ ...townArea, note: 'out' }];
  const spaces = mat.quarters.flatMap((quarter) => [wall(seat, quarter), ...lane(seat, quarter)]);
  const columns = FAR_WOODS + 2;
  return [
    townArea,
    { kind: 'track', id: `mat-${seat}`, title: `${name}'s mat`, seat, columns, spaces },
  ];
}

export function scene(seen: Seen): Scene {
  const stock: Area = {
    kind: 'counters',
    id: 'stock',
    title: 'Stock',
    counters: [
      { id: 'stock-jeep', label: 'jeeps', icon: '🚙', value: seen.stock.jeep },
      { id: 'stock-train', label: 'trains', icon: '🚂', value: seen.stock.train },
    ],
  };
  const goal = `Lose ${seen.towerLimit} towers and you are out. Zombies walk from woods 6 to 1, then the field.`;
  return {
    headline: `Round ${seen.round}, ${seatName(seen.active)}'s turn: ${seen.phase}. ${goal}`,
    areas: [stock, ...seen.mats.flatMap((mat, seat) => matAreas(seen, mat, seat))],
  };
}
