import { isDeepStrictEqual } from 'node:util';
import { verifyRecord } from '#src/rules/log/record.js';

/** What a move is told when another entry has answered its decision first. */
const OVERTAKEN = ['STALE_MOVE', 'NOT_YOUR_TURN', 'MATCH_NOT_ACTIVE'];

async function readLog(client, id, seat) {
  const log = [];
  for (;;) {
    const query = `afterSeq=${log.at(-1)?.seq ?? 0}${seat === null ? '' : `&seat=${seat}`}`;
    const { items } = await client.get(`/v1/matches/${id}/log?${query}`);
    if (items.length === 0) return log;
    log.push(...items);
  }
}

/** What the database holds of a match. Logs and records are read from rows, never from a cache. */
export async function readStored(clients, { id, playerSeats }) {
  const { status } = await clients[0].get(`/v1/matches/${id}`);
  const logs = {};
  for (const seat of [null, ...playerSeats])
    logs[seat] = await readLog(clients[seat ?? 0], id, seat);
  const record = status === 'ACTIVE' ? null : await clients[0].get(`/v1/matches/${id}/record`);
  return { status, logs, record };
}

function entryAt(log, seq) {
  return log.find((entry) => entry.seq === seq);
}

function lostReceipts({ told, stored }) {
  return told.receipts.filter(({ seat, move, seq }) => {
    const entry = entryAt(stored.logs[seat], seq);
    return entry?.kind !== 'MOVE' || entry.seat !== seat || !isDeepStrictEqual(entry.move, move);
  });
}

function lostPublished({ told, stored }) {
  return told.streams
    .flatMap(({ entries }) => entries)
    .filter(({ seq, hash }) => entryAt(stored.logs.null, seq)?.hash !== hash);
}

function playersMoves({ told, stored }) {
  return stored.logs.null.filter(
    ({ kind, seat }) => kind === 'MOVE' && told.playerSeats.includes(seat),
  );
}

/** Every request was retried until it was answered, so each stored move has one receipt. */
function unaccounted(match) {
  const receipts = (seq) => match.told.receipts.filter((receipt) => receipt.seq === seq).length;
  return playersMoves(match).filter(({ seq }) => receipts(seq) !== 1);
}

function wrongRefusals({ told }) {
  const raced = told.races.flatMap((race) => race.flatMap(({ code }) => code ?? []));
  const allRefused = told.races.filter((race) => race.every(({ code }) => code));
  const unexplained = [...raced, ...told.refusals].filter((code) => !OVERTAKEN.includes(code));
  return told.hurried ? unexplained : [...unexplained, ...told.refusals, ...allRefused];
}

const one = () => 1;

/** For one match: how many things each check finds wrong, and how many it looks at. */
const CHECKS = {
  'acknowledged moves missing': [
    (match) => lostReceipts(match).length,
    ({ told }) => told.receipts.length,
  ],
  'published entries missing': [
    (match) => lostPublished(match).length,
    ({ told }) => told.streams.flatMap(({ entries }) => entries).length,
  ],
  'moves stored twice or never acknowledged': [
    (match) => unaccounted(match).length,
    (match) => playersMoves(match).length,
  ],
  'streams unequal to their log': [
    ({ told, stored }) =>
      told.streams.filter(({ seat, entries }) => !isDeepStrictEqual(entries, stored.logs[seat]))
        .length,
    ({ told }) => told.streams.length,
  ],
  'records that do not verify': [({ stored }) => Number(!verifyRecord(stored.record).ok), one],
  'matches unfinished': [({ stored }) => Number(stored.status !== 'FINISHED'), one],
  'matches lost on time through a stall': [
    ({ told, stored }) =>
      Number(told.strict && stored.logs.null.some(({ kind }) => kind === 'TIMEOUT')),
    ({ told }) => Number(told.strict),
  ],
  'matches with a stale read': [({ told }) => Number(told.staleReads > 0), one],
  'matches with a wrong refusal': [(match) => Number(wrongRefusals(match).length > 0), one],
  'matches that lost a shown move': [
    (match) => Number(lostReceipts(match).length + lostPublished(match).length > 0),
    one,
  ],
  'simultaneous rounds with a move dropped': [
    ({ told }) => told.rounds.filter((round) => round.some(({ code }) => code)).length,
    ({ told }) => told.rounds.length,
  ],
  'races with both moves confirmed': [
    ({ told }) => told.races.filter((race) => race.every(({ seq }) => seq)).length,
    ({ told }) => told.races.length,
  ],
};

/** Compares what clients were `told` of each match with what is `stored`: `{ name, found, of }`. */
export function judge(matches) {
  const total = (count) => matches.reduce((sum, match) => sum + count(match), 0);
  return Object.entries(CHECKS).map(([name, [found, of]]) => ({
    name,
    found: total(found),
    of: total(of),
  }));
}
