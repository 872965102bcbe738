export { atomicGoats } from './atomic-goats/index.js';
