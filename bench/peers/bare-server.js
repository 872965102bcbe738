// Our stack with nothing on it: Fastify, Mercurius, a group commit and two JSON pushes for each move.
// It has no rules and no auth, and sends views recorded from a real match.
import Fastify from 'fastify';
import mercurius from 'mercurius';
import postgres from 'postgres';
import { Environment } from '../../dist/rules/index.js';

const match = Environment.start('atomic-goats', { seats: 2, seed: 1 });
const views = [];
while (!match.outcome) {
  const [seat] = match.toMove;
  const { state, legalMoves } = match.view(seat);
  views.push({ state, legalMoves: legalMoves.map(({ move }) => ({ move })) });
  match.apply(seat, legalMoves[0].move);
}

const sql = postgres(process.env.DATABASE_URL);
await sql`create table if not exists log (match_id uuid, seq int, body text, primary key (match_id, seq))`;
let waiting = [];
let committing = false;

async function commitAll() {
  while (waiting.length > 0) {
    const batch = waiting;
    waiting = [];
    const column = (name) => batch.map((row) => row[name]);
    await sql`insert into log select * from
      unnest(${column('id')}::uuid[], ${column('seq')}::int[], ${column('body')}::text[])`;
    for (const { resolve } of batch) resolve();
  }
  committing = false;
}

function commit(row) {
  if (!committing) setImmediate(commitAll);
  committing = true;
  return new Promise((resolve) => waiting.push({ ...row, resolve }));
}

const app = Fastify();
await app.register(mercurius, {
  jit: 1,
  subscription: { fullWsTransport: true },
  schema: `scalar JSON
    type Query { ready: Boolean }
    type Mutation { makeMove(id: ID!, seq: Int!, move: JSON): Int }
    type Subscription { matchUpdates(id: ID!, seat: Int!): JSON }`,
  resolvers: {
    Mutation: {
      async makeMove(_, { id, seq, move }, { pubsub }) {
        await commit({ id, seq, body: JSON.stringify(move) });
        const matchUpdates = { seq, ...views[seq % views.length] };
        for (const seat of [0, 1])
          pubsub.publish({ topic: `${id} ${seat}`, payload: { matchUpdates } });
        return seq;
      },
    },
    Subscription: {
      matchUpdates: {
        subscribe: (_, { id, seat }, { pubsub }) => pubsub.subscribe(`${id} ${seat}`),
      },
    },
  },
});
await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
