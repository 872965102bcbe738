import type { Viewer } from '../../engine/index.js';
import { attackValue, defenceValue, type Mat } from './mat.js';
import type { Seen } from './schemas.js';
import { inStock, isIn, type Frame, type State } from './state.js';

function phase(state: State, frame: Frame | null): Seen['phase'] {
  if (frame === null) return 'over';
  if (!isIn(state, state.active)) return 'elimination';
  const { kind } = frame;
  if (kind === 'volley' || kind === 'actions' || kind === 'training') return kind;
  return kind === 'placement' ? 'zombies' : 'combat';
}

function seeMat({ townsfolk, deadZombies, saved, jeep, train, ...mat }: Mat): Seen['mats'][number] {
  const quarters = mat.quarters.map((quarter) => ({
    tower: quarter.tower,
    standing: quarter.standing,
    markers: quarter.markers,
    defenders: quarter.defenders.map(({ role, injured, driven }) => ({ role, injured, driven })),
    zombies: [...quarter.zombies],
    warlords: [...quarter.warlords],
    defence: defenceValue(quarter),
    attack: attackValue(quarter),
  }));
  return { townsfolk, deadZombies, saved, jeep, train, quarters };
}

export function view(state: State, viewer: Viewer, frame: Frame | null): Seen {
  return {
    round: state.round,
    phase: phase(state, frame),
    seat: viewer,
    active: state.active,
    zombiesToPlace: frame?.kind === 'placement' ? frame.left : 0,
    actionsLeft: state.actionsLeft,
    hordeMoved: state.hordeMoved,
    towerLimit: state.towerLimit,
    stock: { jeep: inStock(state, 'jeep'), train: inStock(state, 'train') },
    eliminated: [...state.eliminated],
    mats: state.mats.map(seeMat),
  };
}
