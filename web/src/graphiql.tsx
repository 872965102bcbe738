import { createGraphiQLFetcher, type FetcherParams, type Observable } from '@graphiql/toolkit';
import 'graphiql/style.css';
import { GraphiQL, type GraphiQLProps } from 'graphiql';
import { getOperationAST, OperationTypeNode, parse, type ExecutionResult } from 'graphql';
import { createClient, type Sink } from 'graphql-ws';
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

const post = createGraphiQLFetcher({ url: '/graphql', enableIncrementalDelivery: false });

/**
 * A socket carries its token in its first message, so each subscription gets its own. The toolkit's
 * socket fetcher is not used, since it leaves a rejection unhandled for every error.
 */
function follow(parameters: FetcherParams, authorization: string | null) {
  const client = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: authorization ? { authorization } : {},
    // A refused token would otherwise be tried for half a minute before anything shows.
    retryAttempts: 0,
  });
  return {
    subscribe: (sink: Sink) => ({
      unsubscribe: client.subscribe(parameters, {
        ...sink,
        error: (error) => sink.error(explain(error)),
      }),
    }),
    // GraphiQL calls only the overload that takes a sink.
  } as Observable<ExecutionResult>;
}

function explain(error: unknown): unknown {
  if (!(error instanceof CloseEvent)) return error;
  return { message: `The socket closed with code ${error.code}. ${error.reason}`.trim() };
}

/** Reads the text itself, since the tree that GraphiQL passes lags behind the editor. */
function isSubscription({ query, operationName }: FetcherParams): boolean {
  try {
    const operation = getOperationAST(parse(query), operationName);
    return operation?.operation === OperationTypeNode.SUBSCRIPTION;
  } catch {
    // The server will explain the syntax error.
    return false;
  }
}

const fetcher: GraphiQLProps['fetcher'] = (parameters, options) =>
  isSubscription(parameters)
    ? follow(parameters, new Headers(options?.headers).get('authorization'))
    : post(parameters, options);

document.body.style.margin = '0';
mount(
  <div style={{ height: '100dvh' }}>
    <GraphiQL fetcher={fetcher} defaultQuery={WELCOME} />
  </div>,
);
