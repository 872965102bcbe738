import { GraphiQL, type GraphiQLProps } from 'graphiql';
import 'graphiql/style.css';
import { createGraphiQLFetcher } from '@graphiql/toolkit';
import { createClient } from 'graphql-ws';
import { mount } from './shared/mount.js';

const WELCOME = `# To act as a player, put this in the Headers tab below:
#   { "Authorization": "Bearer YOUR_TOKEN" }
# The register mutation gives you a token.
{
  games {
    id
    title
    seatCounts
  }
}
`;

// A socket carries its token in its first message, so each operation gets its own.
const fetcher: GraphiQLProps['fetcher'] = (parameters, options) => {
  const authorization = new Headers(options?.headers).get('authorization');
  const wsClient = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: authorization ? { authorization } : {},
    // A refused token would otherwise be tried for half a minute before anything shows.
    retryAttempts: 0,
  });
  const send = createGraphiQLFetcher({
    url: '/graphql',
    wsClient,
    enableIncrementalDelivery: false,
  });
  return send(parameters, options);
};

document.body.style.margin = '0';
mount(
  <div style={{ height: '100dvh' }}>
    <GraphiQL fetcher={fetcher} defaultQuery={WELCOME} />
  </div>,
);
