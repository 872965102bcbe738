// A whole agent. Start a server, then: node examples/client-agent.js
import { Client } from 'meeplehall/client';

const client = new Client({ url: process.env.MEEPLEHALL_URL ?? 'http://localhost:4000' });
await client.register({ name: 'First Listed', kind: 'AGENT' });

const table = await client.createMatch({
  game: 'nuclear-family',
  seats: [{ kind: 'ME' }, { kind: 'BOT' }, { kind: 'BOT' }, { kind: 'BOT' }],
});
const { outcome } = await table.play((view) => view.legalMoves[0].move);

const { rank, score } = outcome.results[table.seat];
console.log(`Ranked ${rank} with ${score} points.`);
