import { auditServer } from 'graphql-http';
import { codeOf } from '../support/queries.js';
import { startServer } from '../support/server.js';
import t from '../support/tap.js';

const server = await startServer(t);
const PLAIN = 'application/json';
const OWN = 'application/graphql-response+json';

/** The audits that stay unmet, because clients of the first release rely on the other answer. */
const KEPT = {
  '9ABE': 'a POST without a Content-Type is read as JSON',
  '58B0': 'extensions is ignored, even as a string',
  '58B1': 'or a number',
  '58B2': 'or a boolean',
  '58B3': 'or a list',
  '572B': 'in application/json, a document that does not parse is a 400',
  FDE2: 'so is one that is not valid',
  '7B9B': 'and so are variables that do not fit',
};

await t.test("graphql-http's audit passes, but for what old clients rely on", async (t) => {
  const results = await auditServer({ url: `${server.url}/graphql` });
  const unmet = results.filter(({ status }) => status !== 'ok');
  t.strictSame(unmet.map(({ id }) => id).sort(), Object.keys(KEPT).sort());
  t.notOk(unmet.some(({ name }) => name.startsWith('MUST')));
});

await t.test('answers and refusals have the type asked for, and are not cached', async (t) => {
  const cases = [
    ['*/*', PLAIN],
    ['text/html', PLAIN],
    [PLAIN, PLAIN],
    [`${OWN};q=0, */*`, PLAIN],
    [`${OWN};q=0.5, ${PLAIN}`, PLAIN],
    [OWN, OWN],
    [`${OWN}; charset=utf-8, ${PLAIN}; charset=utf-8`, OWN],
    [`${OWN}, ${PLAIN};q=0.9`, OWN],
  ];
  for (const [accept, type] of cases) {
    for (const body of [{ query: '{ me { id } }' }, { query: '{' }, '{']) {
      const { headers } = await server.request('POST', '/graphql', body, { accept });
      t.strictSame(
        [headers.get('content-type'), headers.get('cache-control')],
        [`${type}; charset=utf-8`, 'no-store'],
        accept,
      );
    }
  }
});

await t.test('a mutation by GET is 405, and a bad token is challenged', async (t) => {
  const query = encodeURIComponent('mutation { register(input: { name: "Ada" }) { token } }');
  const { status, headers, body } = await server.request('GET', `/graphql?query=${query}`);
  t.strictSame([status, headers.get('allow'), codeOf(body)], [405, 'POST', 'METHOD_NOT_ALLOWED']);
  const refused = await server.as('mh_no').request('POST', '/graphql', { query: '{ me { id } }' });
  t.strictSame([refused.status, refused.headers.get('www-authenticate')], [401, 'Bearer']);
});
