import { prospects, type Advice } from '../../engine/index.js';
import { scores, type Types } from './state.js';

export const advice: Advice<Types> = {
  evaluate: (state) => prospects(scores(state), 6),
  horizon: 12,
};
