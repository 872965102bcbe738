export { atomicGoats } from './atomic-goats/index.js';
export { loveMeBlender } from './love-me-blender/index.js';
