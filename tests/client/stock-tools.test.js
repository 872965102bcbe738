import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Validator } from '@seriousme/openapi-schema-validator';
import { generateApi } from 'swagger-typescript-api';
import { startServer } from '../support/server.js';
import t from '../support/tap.js';

const input = fileURLToPath(new URL('../../openapi.yaml', import.meta.url));
const compiler = fileURLToPath(new URL('../../node_modules/typescript/bin/tsc', import.meta.url));

t.test('openapi.yaml is valid OpenAPI 3.1, and every reference in it resolves', async (t) => {
  const validator = new Validator();
  t.strictSame(await validator.validate(input), { valid: true });
  t.equal(validator.version, '3.1');
  t.doesNotThrow(() => validator.resolveRefs());
});

t.test('a client generated from openapi.yaml compiles, and plays a match', async (t) => {
  const output = t.testdir({ 'package.json': '{ "type": "module" }' });
  await generateApi({ input, output, fileName: 'api.ts', silent: true });
  const flags = ['--ignoreConfig', '--strict', '--module', 'nodenext'];
  execFileSync(process.execPath, [compiler, ...flags, join(output, 'api.ts')]);
  const { Api } = await import(pathToFileURL(join(output, 'api.js')));

  const server = await startServer(t);
  const securityWorker = (token) =>
    token ? { headers: { authorization: `Bearer ${token}` } } : {};
  const api = new Api({ baseUrl: server.url, securityWorker });
  api.setSecurityData((await api.v1.register({ name: 'Generated', kind: 'AGENT' })).data.token);
  const seats = [{ kind: 'ME' }, { kind: 'BOT' }, { kind: 'BOT' }, { kind: 'BOT' }];
  const { id } = (await api.v1.createMatch({ game: 'nuclear-family', seats })).data;
  const nextTurn = async () => (await api.v1.view(id, { seat: 0, wait: 60 })).data;
  let moves = 0;
  for (let view = await nextTurn(); view.status === 'ACTIVE'; view = await nextTurn()) {
    await api.v1.makeMove(id, { seat: 0, move: view.legalMoves[0].move, seenSeq: view.seq });
    moves++;
  }
  t.match((await api.v1.match(id)).data, {
    status: 'FINISHED',
    outcome: { results: { length: 4 } },
  });
  t.equal((await api.v1.log(id)).data.items.filter(({ seat }) => seat === 0).length, moves);
});
