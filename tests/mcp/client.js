import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

/** The SDK's own client. `ask` gives a tool's text, and throws a refusal's. */
export async function connect(t, transport) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  t.teardown(() => client.close());
  const ask = async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    return content[0].text;
  };
  return Object.assign(client, { ask });
}

export function overHttp(t, { url, headers }) {
  const options = { requestInit: { headers } };
  return connect(t, new StreamableHTTPClientTransport(new URL(`${url}/mcp`), options));
}

/** The first listed move of an answer's last match, read from its text as a model would. */
export function firstMove(text) {
  const [, matchId, seq] = [...text.matchAll(/^Match (\S+), \w+, seq (\d+)/gm)].at(-1);
  const [, line] = text.match(/^Legal moves.*\n(.*)/m);
  const pattern = line.slice(0, line.lastIndexOf('} ') + 1);
  const move = JSON.parse(pattern.replaceAll(/<(.*?)(?:(?:\||\.\.).*?)?>/g, '$1'));
  return { matchId, move, seenSeq: Number(seq) };
}

/** Plays on from an answer, with one call a turn, for as long as each answer is a turn. */
export async function playOut(client, first, extra = {}) {
  const answers = [first];
  while (/^Your turn/m.test(answers.at(-1))) {
    answers.push(await client.ask('move', { ...firstMove(answers.at(-1)), ...extra }));
  }
  return answers;
}
