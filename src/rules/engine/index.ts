// What a game is written with.
export type * from './contract.js';
export * from './grid.js';
export { cloneJson, sameJson, type Json } from '../../common/json.js';
export { defineGame, rulesKit } from './kit.js';
export * from '../../common/lists.js';
export { deferred, freeform, isFamily, listOffers, range, sampleOffers, subset } from './offers.js';
export type { Family, Offer, Tagged } from './offers.js';
export * from './outcome.js';
export * from './piles.js';
export type { Random } from './random.js';
export type * from './scene.js';
export * from './schemas.js';
export * from './seats.js';
export * from '../../common/validation.js';
export * from '../../common/words.js';
