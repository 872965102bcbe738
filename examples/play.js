// Plays whole matches between two new players, with nothing but fetch and the stock graphql-ws
// client, and saves each match's record for "meeplehall verify".
//
//   npm install graphql-ws   # a clone has it already
//   node examples/play.js [game ...]
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from 'graphql-ws';

const url = process.env.MEEPLEHALL_URL ?? 'http://127.0.0.1:4000';
const named = process.argv.slice(2);
const games = named.length > 0 ? named : ['atomic-goats', 'card-racks', 'for-science'];
// Node has had its own WebSocket since version 22.
const webSocketImpl = globalThis.WebSocket ?? (await import('ws')).default;

async function graphql(token, query, variables) {
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(`${errors[0].extensions.code}: ${errors[0].message}`);
  return Object.values(data)[0];
}

const REGISTER = `mutation ($name: String!) { register(input: { name: $name, kind: AGENT }) { token } }`;
const SEATS = `query ($game: ID!) { game(id: $game) { seatCounts } }`;
const CREATE = `mutation ($game: ID!, $seats: [SeatInput!]!) { createMatch(input: { game: $game, seats: $seats }) { id } }`;
const JOIN = `mutation ($id: ID!) { joinMatch(input: { matchId: $id }) { seat } }`;
const MOVE = `mutation ($input: MoveInput!) { makeMove(input: $input) { seq } }`;
const RESULT = `query ($id: ID!) { match(id: $id) { record outcome { reason results { score } } } }`;
const UPDATES = `subscription ($id: ID!, $seat: Int) {
  matchUpdates(matchId: $id, seat: $seat) { view { seq toMove legalMoves { move optional } } }
}`;

/** Follows a match from one seat, and moves at random whenever that seat is waited for. */
async function playSeat(token, id, seat) {
  const connectionParams = { authorization: `Bearer ${token}` };
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    connectionParams,
    webSocketImpl,
  });
  let movedAt = 0;
  for await (const { data } of client.iterate({ query: UPDATES, variables: { id, seat } })) {
    const { seq, toMove, legalMoves } = data.matchUpdates.view;
    if (!toMove.includes(seat) || seq < movedAt) continue;
    const answers = legalMoves.filter(({ optional }) => !optional);
    const { move } = answers[Math.floor(Math.random() * answers.length)];
    const receipt = await graphql(token, MOVE, {
      input: { matchId: id, seat, move, seenSeq: seq },
    });
    movedAt = receipt.seq;
  }
  await client.dispose();
}

const host = await graphql(null, REGISTER, { name: 'Example host' });
const guest = await graphql(null, REGISTER, { name: 'Example guest' });
const folder = mkdtempSync(join(tmpdir(), 'meeplehall-records-'));

for (const game of games) {
  const { seatCounts } = await graphql(null, SEATS, { game });
  const length = seatCounts.find((count) => count >= 2);
  const seats = Array.from({ length }, (_, seat) => ({ kind: ['ME', 'OPEN'][seat] ?? 'BOT' }));
  const { id } = await graphql(host.token, CREATE, { game, seats });
  const { seat } = await graphql(guest.token, JOIN, { id });
  await Promise.all([playSeat(host.token, id, 0), playSeat(guest.token, id, seat)]);

  const { record, outcome } = await graphql(null, RESULT, { id });
  const file = join(folder, `${game}.json`);
  writeFileSync(file, JSON.stringify(record));
  const scores = outcome.results.map(({ score }) => score).join(' to ');
  console.log(`${game}: ${scores} after ${record.entries.length} entries (${outcome.reason})`);
  console.log(`  check it: npx meeplehall verify ${file}`);
}
