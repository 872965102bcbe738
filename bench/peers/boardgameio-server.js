import { createRequire } from 'node:module';
import { goats } from './boardgameio-game.js';

const require = createRequire(import.meta.url);
const { Server } = require('boardgame.io/server');
const { PostgresStore } = require('bgio-postgres');

const url = process.env.DATABASE_URL;
const db = url ? new PostgresStore(url, { logging: false, pool: { max: 10 } }) : undefined;
const server = Server({ games: [goats], db, origins: true });
// Its own run() takes no host, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, onListening) => listen(port, '127.0.0.1', onListening);
await server.run(Number(process.env.PORT));
