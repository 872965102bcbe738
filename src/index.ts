export { buildApp, type App } from './app.js';
export { readSettings, type Settings } from './support/settings.js';
