export { pairRound as default } from './index.js';
