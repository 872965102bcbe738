import { at, redeal, type Random, type Viewer } from '../../engine/index.js';
import type { State } from './state.js';

export function resample(state: State, _viewer: Viewer, random: Random): void {
  const faceDown = state.tiles.filter((tile) => !tile.faceUp);
  const terrains = faceDown.map(({ terrain }) => terrain);
  redeal([terrains], random);
  faceDown.forEach((tile, index) => {
    tile.terrain = at(terrains, index);
  });
}
