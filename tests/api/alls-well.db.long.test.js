import { verifyRecord } from '#src/rules/index.js';
import { startServer } from '../support/server.js';
import t from '../support/tap.js';

const SPEECH = `<i>"Exit"</i>; DROP TABLE bears; --`;

/** A seat that speaks once and otherwise does as little as it can. */
function idleMove({ legalMoves, state }) {
  const answers = legalMoves.filter(({ optional }) => !optional).map(({ move }) => move);
  const ofType = (wanted) => answers.find(({ type }) => type === wanted);
  if (state.round === 1 && ofType('speak')) return { type: 'speak', text: SPEECH };
  return ofType('endTurn') ?? ofType('pass') ?? answers[0];
}

t.setTimeout(300_000);
t.test("All's Well plays to its end through the API, against a search bot", async (t) => {
  const server = await startServer(t);
  const ada = await server.register('Ada');
  const seats = [{ kind: 'ME' }, { kind: 'BOT', bot: 'search' }];
  const options = { firstSeat: 0, previousWinners: [0] };
  const { id } = await ada.post('/v1/matches', {
    game: 'alls-well',
    seats,
    options,
    seed: 'curtain up',
  });

  let view = await ada.view(id, 0);
  t.equal(view.state.seats[0].luck, 5);
  while (view.status === 'ACTIVE') {
    if (view.toMove.includes(0))
      await ada.post(`/v1/matches/${id}/moves`, { seat: 0, move: idleMove(view) });
    view = await ada.view(id, 0, '&wait=60');
  }

  const record = await server.get(`/v1/matches/${id}/record`);
  t.match(await server.get(`/v1/matches/${id}`), {
    status: 'FINISHED',
    outcome: { reason: 'goal' },
  });
  t.match(verifyRecord(record), { ok: true });
  const events = record.entries.flatMap((entry) => entry.events ?? []);
  t.equal(events.find(({ type }) => type === 'spoke').text, SPEECH);
});
