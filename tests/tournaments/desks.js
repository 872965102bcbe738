import assert from 'node:assert/strict';
import { runCommand } from '../support/server.js';

// The steps of running a tournament, taken through the API alone or the command line alone.

export function apiDesk(event) {
  const post = (part, body) => event.post(part, body);
  return {
    register: (server, name) => server.register(name),
    create: (body) => event.organizer.post('/v1/tournaments', body),
    importRoster: (file) => post('/roster', file),
    claim: (server, code) => server.post('/v1/tournaments/claim', { code }),
    enter: (player) => player.post(`${event.path}/enter`),
    checkIn: (player) => player.post(`${event.path}/check-in`),
    pair: (round) => post(`/rounds/${round}/pair`),
    swap({ number, tables }, one, other) {
      const trade = { [one]: other, [other]: one };
      const swapped = tables.map(({ seats }) =>
        seats.map(({ entrant }) => trade[entrant.number] ?? entrant.number),
      );
      return event.organizer.ok('PUT', `${event.path}/rounds/${number}`, { tables: swapped });
    },
    start: (round) => post(`/rounds/${round}/start`),
    join: (player, matchId) => player.post(`/v1/matches/${matchId}/join`),
    update: (change) => event.update(change),
    withdraw: (entrant) => post('/withdraw', { entrant }),
    hold: (reason) => post('/hold', { reason }),
    override: (ruling) => post('/rulings', { kind: 'OVERRIDE', ...ruling }),
    release: () => post('/release'),
    report: () => event.get('/report'),
    csv: () => event.get('/report.csv'),
  };
}

function flagsOf(settings) {
  return Object.entries(settings).flatMap(([name, value]) => {
    const flag = name === 'plannedRounds' ? 'rounds' : name.replaceAll(/[A-Z]/g, '-$&');
    return [`--${flag.toLowerCase()}`, ...(value === true ? [] : [String(value)])];
  });
}

/** What a command prints, run with a caller's server and token. */
export async function meeplehall({ url, token = '' }, args, input) {
  const env = { MEEPLEHALL_URL: url, MEEPLEHALL_TOKEN: token };
  const { code, stdout, stderr } = await runCommand(args.map(String), { env, input });
  assert.equal(code, 0, stderr);
  return stdout;
}

export function commandDesk(event) {
  const as = async (caller, args, input) =>
    JSON.parse(await meeplehall(caller, ['tournament', ...args, '--json'], input));
  const run = (name, ...args) => as(event.organizer, [name, event.id, ...args]);
  return {
    async register(server, name) {
      const printed = await meeplehall(server, ['register', name]);
      return server.as(printed.match(/MEEPLEHALL_TOKEN=(\S+)/)[1]);
    },
    create: ({ game, name, ...terms }) =>
      as(event.organizer, ['create', game, name, ...flagsOf(terms)]),
    importRoster: (file) => as(event.organizer, ['import', event.id, '-'], file),
    claim: (server, code) => as(server, ['claim', code]),
    enter: (player) => as(player, ['enter', event.id]),
    checkIn: (player) => as(player, ['check-in', event.id]),
    pair: () => run('pair'),
    swap: (_, one, other) => run('swap', one, other),
    start: () => run('start'),
    join: (player) => as(player, ['join', event.id]),
    update: (change) => run('update', ...flagsOf(change)),
    withdraw: (entrant) => run('withdraw', `Player ${entrant}`),
    hold: (reason) => run('hold', '--reason', reason),
    override: (ruling) => run('override', ...flagsOf(ruling)),
    release: () => run('release'),
    report: () => run('report'),
    csv: () => meeplehall(event.organizer, ['tournament', 'report', event.id, '--csv']),
  };
}
