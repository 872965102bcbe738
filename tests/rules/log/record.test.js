import { catalogue, findGame, hashSeed, verifyRecord } from '#src/rules/index.js';
import { Perspective } from '#src/rules/engine/runtime/perspective.js';
import { frozenRecord } from '../suite/frozen.js';
import { randomMatch } from '#src/testing/random-match.js';
import t from '../../support/tap.js';

const { game, record, standings } = randomMatch(findGame('atomic-goats'), {
  seats: 2,
  seed: 'one',
});
const last = record.entries.length;
const sealedSeq = record.entries.find(({ audience }) => audience).seq;
const [lead] = standings[0].position.toMove;
const otherLead = new Perspective(game, standings[0].position, lead).legalMoves.find(
  ({ move }) => move.card !== record.entries[1].move.card,
).move;

/** What is done to the record, and the entry that is named. Null: a fault outside the entries. */
const TAMPERINGS = [
  ['another legal move', 2, ({ entries }) => (entries[1].move = otherLead)],
  ['an illegal move', 2, ({ entries }) => (entries[1].move = { type: 'dropOut' })],
  ['no move', 2, ({ entries }) => delete entries[1].move],
  ['another seat', 2, ({ entries }) => (entries[1].seat = 1 - lead)],
  ['a seat that is no number', 2, ({ entries }) => (entries[1].seat = { toString: 1 })],
  ['another kind', 3, ({ entries }) => (entries[2].kind = 'TIMEOUT')],
  ['a second start', 3, ({ entries }) => (entries[2].kind = 'START')],
  ['a better hand', 1, ({ entries }) => entries[0].events.at(-1).cards.reverse()],
  ['a lost event', 4, ({ entries }) => entries[3].events.pop()],
  ['a secret made public', sealedSeq, ({ entries }) => delete entries[sealedSeq - 1].audience],
  ['an added field', 4, ({ entries }) => (entries[3].note = 'fair')],
  ['another time', 5, ({ entries }) => (entries[4].at = '2027-01-01T00:00:00.000Z')],
  ['another hash', 5, ({ entries }) => (entries[4].hash = entries[3].hash)],
  ['a dropped entry', 6, ({ entries }) => entries.splice(5, 1)],
  ['a doubled entry', 7, ({ entries }) => entries.splice(5, 0, entries[5])],
  ['swapped entries', 6, ({ entries }) => entries.splice(5, 2, entries[6], entries[5])],
  ['an entry that is no object', 6, ({ entries }) => (entries[5] = null)],
  ['a lost ending', last, ({ entries }) => entries.pop()],
  ['no entries', 1, ({ entries }) => entries.splice(0)],
  [
    'an entry after the end',
    last + 1,
    ({ entries }) => entries.push({ ...entries[1], seq: last + 1 }),
  ],
  ["the last entry's outcome", last, ({ entries }) => entries.at(-1).outcome.results[0].score++],
  [
    'two faults',
    4,
    ({ entries }) => [entries[8], entries[3]].forEach((entry) => (entry.hash = '')),
  ],
  ['another player', 1, ({ seats }) => (seats[0].player = 'somebody')],
  ['other entropy', 1, ({ seats }) => (seats[1].entropy = 'luck')],
  ['other options', 1, ({ options }) => (options.firstSeat = lead)],
  ['another id', 1, (copy) => (copy.id = 'other')],
  [
    'another seed and its hash',
    1,
    (copy) => Object.assign(copy, { seed: 'x', seedHash: hashSeed('x') }),
  ],
  ['another seed', null, (copy) => (copy.seed = 'x')],
  ['the stated outcome', null, ({ outcome }) => outcome.results[0].score++],
  ['the stated status', null, (copy) => (copy.status = 'ABORTED')],
  ['a table of one', null, ({ seats }) => seats.pop()],
  ['an unknown game', null, (copy) => (copy.game = 'toy')],
  ['later rules', null, (copy) => (copy.rulesVersion = game.rulesVersion + 1)],
  ['a later format', null, (copy) => copy.formatVersion++],
];

t.test('an honest record verifies, to its last hash', async (t) => {
  t.match(verifyRecord(record), { ok: true, entries: last, hash: record.entries.at(-1).hash });
});

t.test('the first tampered entry is named', async (t) => {
  for (const [name, seq, tamper] of TAMPERINGS) {
    const copy = structuredClone(record);
    tamper(copy);
    const verdict = verifyRecord(copy);
    t.strictSame([verdict.ok, verdict.seq], [false, seq], name);
  }
});

t.test('what is no record gets a verdict too', async (t) => {
  for (const junk of [null, 7, 'text', [], {}]) {
    t.match(verifyRecord(junk), { ok: false, problem: /not a match record/ });
  }
});

t.test(
  'a record stripped of its options fails at its start, in every game that has any',
  async (t) => {
    for (const other of catalogue) {
      const frozen = frozenRecord(other, other.rulesVersion);
      if (Object.keys(frozen.options).length === 0) continue;
      t.match(verifyRecord({ ...frozen, options: {} }), { ok: false, seq: 1 }, other.id);
    }
  },
);
