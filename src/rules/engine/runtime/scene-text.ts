import { times } from '../../../common/lists.js';
import { columnName, opposite, type Direction } from '../grid.js';
import type { Area, Cell, Edge, GridArea, Piece, Scene, Space, Thing } from '../scene.js';

const EDGE_MARKS: Record<Edge, string> = { wall: '#', door: '/', closedDoor: '+', hole: 'o' };
const EDGE_NAMES: Record<Edge, string> = {
  wall: 'wall',
  door: 'open door',
  closedDoor: 'closed door',
  hole: 'hole',
};

function withNote(text: string, note: string | undefined): string {
  return note ? `${text} (${note})` : text;
}

function pieceText(piece: Piece): string {
  const count = piece.count === undefined || piece.count === 1 ? '' : `${piece.count}× `;
  const facing = piece.facing ? ` facing ${piece.facing}` : '';
  return withNote(`${count}${piece.label}${facing}`, piece.note);
}

function thingText(thing: Thing & { pieces?: Piece[] }): string {
  const text = withNote(thing.label, thing.note);
  return thing.pieces?.length ? `${text} [${thing.pieces.map(pieceText).join(', ')}]` : text;
}

/** Runs of alike things are told once. */
function thingsText(things: readonly Space[]): string[] {
  const runs: { text: string; count: number }[] = [];
  for (const text of things.map(thingText)) {
    const run = runs.at(-1);
    if (run?.text === text) run.count++;
    else runs.push({ text, count: 1 });
  }
  return runs.map(({ text, count }) => (count > 1 ? `${count}× ${text}` : text));
}

function gridMap(grid: GridArea): string[] {
  const byPlace = new Map(grid.cells.map((cell) => [`${cell.x},${cell.y}`, cell]));
  const cellAt = (x: number, y: number): Cell | undefined => byPlace.get(`${x},${y}`);
  const used = new Set<Edge>();
  const mark = (from: Cell | undefined, to: Cell | undefined, way: Direction): string => {
    const edge = from?.edges?.[way] ?? to?.edges?.[opposite(way)];
    if (!edge || !from || !to) return ' ';
    used.add(edge);
    return EDGE_MARKS[edge];
  };
  const glyph = (cell: Cell | undefined): string => {
    if (!cell) return ' ';
    return cell.blocked ? '%' : (cell.region ?? '.');
  };
  const lines = [`   ${times(grid.width, columnName).join(' ')}`];
  for (let y = 0; y < grid.height; y++) {
    const row = times(grid.width, (x) => {
      return glyph(cellAt(x, y)) + mark(cellAt(x, y), cellAt(x + 1, y), 'east');
    });
    lines.push(`${String(y + 1).padStart(2)} ${row.join('')}`.trimEnd());
    const below = times(grid.width, (x) => mark(cellAt(x, y), cellAt(x, y + 1), 'south'));
    if (below.some((edge) => edge !== ' ')) lines.push(`   ${below.join(' ')}`.trimEnd());
  }
  const legend = [
    ...(grid.regions ?? []).map(({ key, label }) => `${key} ${label}`),
    ...(grid.cells.some((cell) => cell.blocked) ? ['% impassable'] : []),
    ...[...used].map((edge) => `${EDGE_MARKS[edge]} ${EDGE_NAMES[edge]}`),
  ];
  return legend.length > 0 ? [...lines, `Key: ${legend.join(', ')}`] : lines;
}

function gridText(grid: GridArea): string[] {
  const notable = grid.cells.flatMap((cell) => {
    const parts = (cell.pieces ?? []).map(pieceText);
    if (cell.label) parts.unshift(withNote(cell.label, cell.note));
    return parts.length > 0 ? [`${cell.id}: ${parts.join(', ')}`] : [];
  });
  return notable.length > 0 ? [...gridMap(grid), notable.join('; ')] : gridMap(grid);
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function areaText(area: Area): string {
  const title = withNote(area.title, area.note);
  const inline = (parts: string[]): string => `${title}: ${parts.join('; ') || 'none'}`;
  switch (area.kind) {
    case 'grid':
      return [`${title}:`, ...gridText(area)].join('\n');
    case 'notes':
      if (area.lines.length === 0) return inline([]);
      return [`${title}:`, ...area.lines.map((line) => `- ${line}`)].join('\n');
    case 'track':
      return inline(thingsText(area.spaces));
    case 'dice':
      return inline(
        area.dice.map((die) => `${thingText(die)} shows ${die.face}${die.spent ? ', spent' : ''}`),
      );
    case 'counters':
      return inline(
        area.counters.map(({ label, value, max, note }) =>
          withNote(`${label} ${value}${max === undefined ? '' : `/${max}`}`, note),
        ),
      );
    case 'field':
      return inline(
        area.bodies.map((body) => `${thingText(body)} at ${rounded(body.x)},${rounded(body.y)}`),
      );
    default:
      return inline([...thingsText(area.cards), ...(area.hidden ? [`${area.hidden} unseen`] : [])]);
  }
}

/** Any scene as compact text, for a language model or a terminal. */
export function sceneText(scene: Scene): string {
  return [scene.headline, ...scene.areas.map(areaText)].join('\n');
}
