import { ascending, at, rankSeats, times } from '../../engine/index.js';
import { CAMPS, SHUFFLED_TILES, TILE_COUNT, TILE_OF } from './board.js';
import { DICE, scores, step, TURNS_A_SEAT, type Tile } from './state.js';

export const round = step('round', (table) => {
  const { state, seats } = table;
  const shuffled = table.random.shuffle([...SHUFFLED_TILES]);
  let dealt = 0;
  state.tiles = times(TILE_COUNT, (tile): Tile => {
    const seat = CAMPS.findIndex(({ home }) => TILE_OF[home] === tile);
    if (seat < 0) return { terrain: at(shuffled, dealt++), faceUp: false, space: null };
    if (seat >= seats) return { terrain: 'plain', faceUp: true, space: null };
    return { terrain: 'camp', faceUp: true, space: at(CAMPS, seat).home };
  });
  state.spaces = CAMPS.slice(0, seats).flatMap(({ starts }) => starts);
  state.sweets = state.spaces.map(() => []);
  state.round++;
  table.tell({ type: 'roundStarted', round: state.round });
  table.push({ kind: 'turn' });
});

export const turn = step('turn', (table) => {
  const { state, seats } = table;
  if (state.turns === TURNS_A_SEAT * seats) {
    table.finish(rankSeats('limit', scores(state)));
    return;
  }
  const seat = (state.firstSeat + state.turns++) % seats;
  const dice = ascending(times(DICE, () => table.random.die()));
  state.turn = { seat, dice, used: [], moved: [], headings: state.spaces.map(() => null) };
  table.tell({ type: 'rolled', seat, dice });
  table.push({ kind: 'turnUp' }, { kind: 'walk' }, { kind: 'turn' });
});
