import { capitalised, counted, listed, quoted, seatName, times } from '../../engine/index.js';
import type { Area, Cell, Colour, Counter, Piece, Scene, Viewer } from '../../engine/index.js';
import {
  barrier,
  GRID,
  LOCATIONS,
  PLACE_DATA,
  placeName,
  placeOf,
  THRONE,
} from './components/board.js';
import type { Place } from './components/board.js';
import { GRAVES, nameOf, PARTS, roleName, type Who } from './components/cast.js';
import { goodsName, isBlade, ITEMS, type Item } from './components/items.js';
import type { Progress, Seen, SeenCharacter } from './seen.js';
import { ROUND_LIMIT } from './state.js';
import { homilyWords, orderWords, prophecyWords } from './words/phrases.js';

const PLACE_COLOURS: Partial<Record<Place, Colour>> = {
  'throne-room': 'purple',
  chapel: 'white',
  churchyard: 'grey',
  tavern: 'brown',
  lab: 'teal',
  'town-square': 'orange',
  'green-wood': 'green',
  heath: 'black',
  beach: 'yellow',
};
const PHASES = {
  casting: 'picking roles',
  turns: "the seats' turns",
  npcs: 'the non-player characters',
  vote: 'the vote',
  over: 'the end',
};

function bare(name: string): string {
  return name.replace(/^the /, '');
}

function short(who: Who): string {
  return bare(nameOf(who));
}

function itemThing({ id, kind }: Item) {
  return { id, label: bare(goodsName(id)), icon: ITEMS[kind].icon };
}

function pieceOf({ id, seat, life, sleep }: SeenCharacter): Piece {
  return {
    id,
    label: `${life === 'ghost' ? 'ghost of ' : ''}${short(id)}`,
    icon: life === 'ghost' ? '👻' : PARTS[id].icon,
    ...(seat === null ? { colour: 'grey', shape: 'disc' } : { seat, shape: 'meeple' }),
    ...((sleep > 0 || life === 'dying') && { down: true }),
  };
}

function fixedCell(square: number): Cell {
  const cell: Cell = { id: GRID.name(square), x: GRID.x(square), y: GRID.y(square) };
  const place = placeOf(square);
  if (place !== 'open-ground') cell.region = PLACE_DATA[place].key;
  for (const way of ['east', 'south'] as const) {
    const next = GRID.step(square, way);
    const edge = next === null ? null : barrier(square, next);
    if (edge) cell.edges = { ...cell.edges, [way]: edge };
  }
  const buried = GRAVES.get(square);
  if (buried) return { ...cell, label: `${buried}'s grave`, icon: '🪦' };
  return square === THRONE ? { ...cell, label: 'throne', icon: '🪑' } : cell;
}

const CELLS = times(GRID.size, fixedCell);
const REGIONS = LOCATIONS.map((place) => ({
  key: PLACE_DATA[place].key,
  label: bare(placeName(place)),
  colour: PLACE_COLOURS[place] ?? 'red',
}));

function island({ characters, ground }: Seen): Area {
  const cells = CELLS.map((cell) => {
    const pieces: Piece[] = [
      ...characters
        .filter(({ square, life }) => square === cell.id && life !== 'dead')
        .map(pieceOf),
      ...ground
        .filter(({ square }) => square === cell.id)
        .map(({ item }) => ({ ...itemThing(item), shape: 'cube' as const })),
    ];
    return pieces.length > 0 ? { ...cell, pieces } : cell;
  });
  return {
    kind: 'grid',
    id: 'island',
    title: 'The island',
    width: GRID.width,
    height: GRID.height,
    cells,
    regions: REGIONS,
  };
}

function conditions(who: SeenCharacter): string[] {
  const { love, tokens } = who;
  const notes = [
    who.wearing && `looks like a ${who.looks}`,
    who.sleep > 0 && `seems dead for ${counted(who.sleep, 'turn')}`,
    tokens.length > 0 && counted(tokens.length, 'Woo token'),
    who.drunk > 0 && `drunk ${who.drunk}`,
    love && `loves ${short(love.who)}${love.as ? ` as ${love.as}` : ''}`,
    who.spouse && `married to ${short(who.spouse)}`,
    who.mournedBy.length > 0 && `thought dead by ${who.mournedBy.length}`,
    who.order && orderWords(who.order),
    who.prophecy && `fated to ${prophecyWords(who.prophecy)}`,
    ...who.claims.map(({ goods }) => `may take back ${goodsName(goods)}`),
    ...who.homilies.map(homilyWords),
    who.curses > 0 && `-${who.curses} on the next roll`,
    who.favours > 0 && `+${who.favours} in the next duel`,
    who.tempered > 0 && `+${who.tempered} with the Fool`,
    who.enamoured > 0 && 'under a love philtre',
    who.heardScripture && 'heard scripture',
    who.shunsFalseLover && 'shuns the False Lover',
  ];
  return notes.filter((note) => typeof note === 'string');
}

function itemNote(who: SeenCharacter, { id, kind }: Item, seen: Seen): string | undefined {
  if (kind === who.wearing) return 'worn';
  if (kind === 'tankard') return seen.tankardFull ? 'full' : 'empty';
  return id === who.blade && who.items.filter(isBlade).length > 1 ? 'drawn' : undefined;
}

function sheet(who: SeenCharacter, seen: Seen): Area[] {
  const notes = conditions(who);
  if (who.life === 'dead' || (who.seat === null && notes.length + who.items.length === 0))
    return [];
  const { woo, duel, acquire } = PARTS[who.id].skills;
  if (who.seat !== null && who.life === 'alive')
    notes.unshift(`${seatName(who.seat)}, woo ${woo} duel ${duel} acquire ${acquire}`);
  const cards = who.items.map((item) => {
    const note = itemNote(who, item, seen);
    return { ...itemThing(item), ...(note && { note }) };
  });
  return [
    {
      kind: 'row',
      id: `sheet-${who.id}`,
      title: short(who.id),
      cards,
      ...(who.seat !== null && { seat: who.seat }),
      ...(notes.length > 0 && { note: notes.join(', ') }),
    },
  ];
}

function tally({ possible, steps }: Progress): string {
  if (!possible) return 'out of reach';
  return steps.length === 0 ? 'met' : `${steps.filter(({ done }) => done).length}/${steps.length}`;
}

function luck(
  { role, luck: value, won, vows, ineligible, goals }: Seen['seats'][number],
  seat: number,
): Counter {
  const notes = [
    ...(role ? [bare(roleName(role))] : []),
    ...(won ? ['has won'] : goals.map((goal) => `${goal.kind} ${tally(goal)}`)),
    ...(vows.length > 0 ? [`vowed to ${listed(vows.map(seatName))}`] : []),
    ...(ineligible ? ['cannot win the next vote'] : []),
  ];
  return {
    id: `luck-${seat}`,
    label: `${seatName(seat)}:`,
    seat,
    icon: '🍀',
    value,
    ...(role && { note: notes.join(', ') }),
  };
}

function goalLine(goal: Progress): string {
  const left = goal.steps.filter(({ done }) => !done).map(({ text }) => text);
  return `${capitalised(goal.kind)}, ${tally(goal)}: ${goal.text}.${left.length > 0 ? ` Still needed: ${left.join('; ')}.` : ''}`;
}

function secrets({ arrases, doses }: Seen): string[] {
  return [
    ...arrases.flatMap(({ place, costume, taken }) =>
      costume ? [`Behind ${placeName(place)}: ${taken ? 'nothing now' : goodsName(costume)}`] : [],
    ),
    ...doses.map(
      ({ philtre, round, suspects, vessel }) =>
        `Since round ${round}, ${ITEMS[philtre].name} in or on ${listed((vessel ? [vessel] : suspects).map(goodsName), 'or')}`,
    ),
  ];
}

function notes(id: string, title: string, lines: string[]): Area[] {
  return lines.length > 0 ? [{ kind: 'notes', id, title, lines }] : [];
}

export function scene(seen: Seen, viewer: Viewer): Scene {
  const goals = viewer === null ? [] : (seen.seats[viewer]?.goals ?? []);
  const stage =
    seen.round === 0 ? 'Before the play' : `Round ${seen.round} of at most ${ROUND_LIMIT}`;
  return {
    headline: `${stage}: ${PHASES[seen.phase]}. ${seatName(seen.diva)} has the Diva token`,
    areas: [
      island(seen),
      { kind: 'counters', id: 'luck', title: 'Luck', counters: seen.seats.map(luck) },
      ...notes('goals', 'Your goals', goals.map(goalLine)),
      ...seen.characters.flatMap((who) => sheet(who, seen)),
      ...notes('secrets', 'Arrases and philtres', secrets(seen)),
      ...notes(
        'speeches',
        'Speeches this round',
        seen.speeches.map(({ seat, text }) => `${seatName(seat)}: ${quoted(text)}`),
      ),
    ],
  };
}
