export { atomicGoats } from './atomic-goats/index.js';
export { cardRacks } from './card-racks/index.js';
export { inTheWoods } from './in-the-woods/index.js';
export { loveMeBlender } from './love-me-blender/index.js';
export { nuclearFamily } from './nuclear-family/index.js';
export { queuePid } from './queue-pid/index.js';
export { watchtowerTragedy } from './watchtower-tragedy/index.js';
export { whereIsMyLunch } from './where-is-my-lunch/index.js';
