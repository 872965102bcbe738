import { judge, moveAudience } from '#src/rules/engine/runtime/legality.js';
import { scenario } from '../../support/scenario.js';
import {
  anytime,
  asking,
  decision,
  finish,
  floor,
  oneChoice,
  reaction,
  sealed,
  step,
  toyGame,
} from '../../support/toy-game.js';
import t from '../../support/tap.js';

const YES = { type: 'yes' };
const NO = { type: 'no' };
const note = ({ state }, seat, move) => void state.log.push(`${seat} ${move.type}`);
const mark = (text) => (table) => void table.state.log.push(text);

const ballot = sealed('ballot', ['yes', 'no'], {
  ...asking('yes', 'no'),
  seats: () => [2, 0, 1],
  resolve: (table, picks) => picks.forEach(({ seat, move }) => note(table, seat, move)),
});

t.test('frames run in the order pushed, ahead of older ones, unless cancelled', async (t) => {
  const rules = {
    plan: step('plan', (table) => table.push({ kind: 'a' }, { kind: 'b' }, { kind: 'c' })),
    a: step('a', (table) => {
      table.cancel(({ kind }) => kind === 'b');
      table.push({ kind: 'inner' });
    }),
    inner: step('inner', mark('inner')),
    b: step('b', mark('b')),
    c: step('c', mark('c')),
  };
  t.strictSame(scenario(toyGame({ rules })).state.log, ['inner', 'c']);
});

t.test('nothing runs, and no move is taken, after the finish', async (t) => {
  const stop = step('stop', (table) => {
    table.push({ kind: 'late' });
    finish(table);
  });
  const game = scenario(toyGame({ rules: { stop, late: step('late', mark('late')) } }));
  t.strictSame([game.state.log, game.toMove], [[], []]);
  t.equal(game.refusal(0, YES).code, 'MATCH_NOT_ACTIVE');
});

t.test('rules that go round in a circle are stopped', async (t) => {
  const spin = step('spin', (table) => table.push({ kind: 'spin' }));
  t.throws(() => scenario(toyGame({ rules: { spin } })), /never asks anybody/);
});

t.test('an automatic decision is made unasked only when it has one move', async (t) => {
  const start = (...types) => {
    const rule = { ...asking(...types), automatic: true, seat: () => 1, apply: note };
    return scenario(toyGame({ rules: { turn: decision('turn', types, rule) } }));
  };
  t.strictSame(start('yes').state.log, ['1 yes']);
  t.strictSame(start('yes', 'no').toMove, [1]);
});

t.test('a refusal has the code for what was wrong, and changes nothing', async (t) => {
  const game = scenario(oneChoice(['yes', 'no'], () => [YES]));
  const before = structuredClone(game.position);
  for (const junk of [null, 'yes', [], { type: 1 }])
    t.equal(game.refusal(0, junk).code, 'BAD_INPUT');
  t.equal(game.refusal(1, YES).code, 'NOT_YOUR_TURN');
  t.equal(game.refusal(0, NO).code, 'ILLEGAL_MOVE');
  t.equal(game.refusal(0, { ...YES, extra: 1 }).code, 'ILLEGAL_MOVE');
  t.match(game.refusal(0, { type: 'constructor' }).message, /no type of move.*yes and no/);
  t.strictSame(game.position, before);
});

t.test('sealed picks come in any order, once each, and resolve in seat order', async (t) => {
  const game = scenario(toyGame({ rules: { ballot } }), { seats: 4 });
  t.strictSame(game.toMove, [0, 1, 2]);
  game.play(2, NO).play(0, YES);
  t.strictSame([game.toMove, game.state.log], [[1], []]);
  t.equal(game.refusal(2, YES).code, 'NOT_YOUR_TURN');
  t.strictSame(game.play(1, YES).state.log, ['0 yes', '1 yes', '2 no']);
});

t.test('a sealed pick is known to its maker alone', async (t) => {
  const game = scenario(toyGame({ rules: { ballot } }), { seats: 3 });
  t.strictSame(
    moveAudience(game.game, game.position, 2, judge(game.game, game.position, 2, NO)),
    [2],
  );
  game.play(2, NO);
  t.strictSame(
    [2, 0, null].map((viewer) => game.view(viewer).sealedMove),
    [NO, null, null],
  );
  const guesses = (viewer) =>
    new Set(
      [1, 2, 3, 4, 5, 6, 7, 8].map(
        (seed) => game.resampled(viewer, seed).stack.at(-1).picks[2].type,
      ),
    );
  t.strictSame([...guesses(2)], ['no']);
  t.equal(guesses(0).size, 2);
});

t.test('a reaction window asks in order until it is shut', async (t) => {
  const window = reaction('window', ['yes', 'no'], {
    ...asking('yes', 'no'),
    seats: () => [2, 0, 1],
    apply(table, seat, move) {
      if (move.type === 'yes') table.push({ kind: 'effect' });
      return move.type === 'yes';
    },
    otherwise: mark('unopposed'),
  });
  const start = () =>
    scenario(toyGame({ rules: { window, effect: step('effect', mark('effect')) } }), { seats: 3 });
  t.strictSame(start().toMove, [2]);
  t.equal(start().refusal(0, NO).code, 'NOT_YOUR_TURN');
  t.strictSame(start().play(2, NO).play(0, NO).play(1, NO).state.log, ['unopposed']);
  const shut = start().play(2, NO).play(0, YES);
  t.strictSame([shut.state.log, shut.toMove], [['effect'], []]);
});

t.test('a floor takes moves in any order, at once, until nobody is waited for', async (t) => {
  const talk = floor('talk', ['yes', 'no'], {
    ...asking('yes', 'no'),
    seats: ({ log }) => [1, 0].filter((seat) => !log.includes(`${seat} no`)),
    apply: note,
    close: mark('closed'),
  });
  const game = scenario(toyGame({ rules: { talk } }))
    .play(1, YES)
    .play(1, YES);
  t.strictSame(
    [game.toMove, game.state.log],
    [
      [0, 1],
      ['1 yes', '1 yes'],
    ],
  );
  t.strictSame(game.play(0, NO).toMove, [1]);
  t.strictSame(game.play(1, NO).state.log.slice(2), ['0 no', '1 no', 'closed']);
});

t.test('an optional move may interrupt a sealed round, which then resumes', async (t) => {
  const shout = anytime(['shout'], {
    choices: ({ log }, seat) => (seat === 3 && log.length === 0 ? [{ type: 'shout' }] : []),
    explain: () => 'Only Seat 3 may shout, once.',
    apply: (table) => table.push({ kind: 'reply' }),
  });
  const reply = decision('reply', ['yes'], { ...asking('yes'), seat: () => 3, apply: note });
  const game = scenario(toyGame({ rules: { ballot, reply }, anytime: shout }), { seats: 4 });
  const { id } = game.play(0, NO).position.stack.at(-1);
  t.match(game.view(3).legalMoves, [{ move: { type: 'shout' }, optional: true }]);
  t.strictSame(game.refusal(1, { type: 'shout' }), {
    code: 'ILLEGAL_MOVE',
    message: 'Only Seat 3 may shout, once.',
  });
  t.strictSame(game.play(3, { type: 'shout' }).toMove, [3]);
  t.strictSame(game.play(3, YES).toMove, [1, 2]);
  t.equal(game.position.stack.at(-1).id, id, 'as the same decision');
  t.strictSame(game.play(1, YES).play(2, YES).state.log, ['3 yes', '0 no', '1 yes', '2 yes']);
});

t.test('a timer that runs out takes its decision away', async (t) => {
  const timed = { ...ballot, timer: { seconds: () => 30, expire: mark('expired') } };
  const game = scenario(toyGame({ rules: { ballot: timed } }), { seats: 3 });
  t.strictSame(game.play(0, YES).expire().state.log, ['expired']);
  t.ok(game.outcome);
});

t.test('a whisper reaches its seats alone, and an event keeps its moment', async (t) => {
  const speak = (table) => {
    table.tell({ type: 'said', text: 'aloud', log: table.state.log });
    table.whisper([1], { type: 'said', text: 'softly' });
    table.state.log.push('later');
  };
  const game = scenario(oneChoice(['yes'], () => [YES], speak)).play(0, YES);
  const aloud = { type: 'said', text: 'aloud', log: [] };
  t.strictSame(game.heard(1), [aloud, { type: 'said', text: 'softly' }]);
  t.strictSame([game.heard(0), game.heard(null)], [[aloud], [aloud]]);
});
