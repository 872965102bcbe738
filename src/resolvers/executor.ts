import type { FastifyInstance } from 'fastify';
import { getArgumentValues, getVariableValues, Kind, OperationTypeNode } from 'graphql';
import type { FormattedExecutionResult, FragmentDefinitionNode } from 'graphql';
import type { GraphQLFormattedError, GraphQLSchema } from 'graphql';
import { collectFields } from 'graphql/execution/collectFields.js';
import mercurius, { type MercuriusOptions } from 'mercurius';
import { requestsFor } from '../api/cost.js';
import { subscribe, type Subscription } from '../api/operation.js';
import type { Budget } from '../players/work/budget.js';
import { ApiError } from '../support/errors.js';
import type { Feed } from '../support/feed.js';
import { jsonPieces } from '../support/json-pieces.js';
import type { Limits } from '../support/limits.js';
import { sharedText } from '../support/shared-text.js';
import type { Context } from './context.js';
import { Documents, InvalidDocument, type GraphqlRequest } from './documents.js';
import { formatError } from './errors.js';
import { buildSchema } from './root.js';

type Graphql = FastifyInstance['graphql'];

/**
 * Mercurius counts the documents that it keeps, and not their size, so large ones get a cache of
 * their own. They are not compiled, which would take long. A small one is, on its third use.
 */
const SMALL_DOCUMENTS = { cache: 200, jit: 2 };
const LARGE_DOCUMENTS = { cache: 8 };

/** Reading a new document counts as one request for each so many characters. */
const CHARACTERS_PER_REQUEST = 200;

/** What a request that ran came to. */
export interface Answer {
  /** The JSON of the execution result. */
  text: string;
  errors: readonly GraphQLFormattedError[] | undefined;
}

/** A subscription that has been opened. */
export interface Opened {
  feed: Feed<object>;
  /** A value of the feed as the JSON of an execution result. */
  serialise(value: object): string | Promise<string>;
}

async function registerMercurius(app: FastifyInstance, options: MercuriusOptions) {
  let graphql!: Graphql;
  await app.register(async (scope) => {
    await scope.register(mercurius, {
      ...options,
      routes: false,
      // Errors are formatted once it is known that the answer is wanted.
      errorFormatter: ({ data, errors }) => ({ statusCode: 200, response: { data, errors } }),
    });
    // Variables that are passed as an argument are checked twice, which is 6% of a move's CPU.
    scope.graphql.addHook('preExecution', async (_schema, _document, context) => {
      return { variables: (context as unknown as Context).variables };
    });
    graphql = scope.graphql.bind(scope) as Graphql;
  });
  return graphql;
}

async function writeInSteps(result: FormattedExecutionResult, budget: Budget): Promise<string> {
  const written: string[] = [];
  const pieces = jsonPieces(result);
  for (;;) {
    const { done, value } = await budget.step(() => pieces.next());
    if (done) return written.join('');
    written.push(value);
  }
}

/** Runs every GraphQL operation, from HTTP and from sockets, on Mercurius. */
export class Executor {
  readonly #schema: GraphQLSchema;
  readonly #documents: Documents;
  readonly #small: Graphql;
  readonly #large: Graphql;

  private constructor(schema: GraphQLSchema, limits: Limits, small: Graphql, large: Graphql) {
    this.#schema = schema;
    this.#documents = new Documents(schema, limits);
    this.#small = small;
    this.#large = large;
  }

  static async register(app: FastifyInstance, limits: Limits): Promise<Executor> {
    const schema = buildSchema();
    const small = await registerMercurius(app, { schema, ...SMALL_DOCUMENTS });
    const large = await registerMercurius(app, { schema, ...LARGE_DOCUMENTS });
    return new Executor(schema, limits, small, large);
  }

  /** Checks a request's body, and charges its cost. Only a large new document is waited for. */
  admit(body: unknown, context: Context): GraphqlRequest | Promise<GraphqlRequest> {
    const { gate, pacer } = context.services;
    const { caller } = context;
    gate.admit(caller);
    const pending = this.#documents.accept(body);
    gate.admit(caller, Math.floor(pending.newCharacters / CHARACTERS_PER_REQUEST));
    const read = (): GraphqlRequest => {
      const request = pending.read();
      gate.admit(caller, requestsFor(request.cost) - 1);
      return request;
    };
    return pending.isSlow ? pacer.budgetOf(caller).step(read) : read();
  }

  /** Runs a query or a mutation. */
  async execute(request: GraphqlRequest, { services, caller }: Context): Promise<Answer> {
    const budget = request.isLong ? services.pacer.budgetOf(caller) : undefined;
    if (budget && request.kind === OperationTypeNode.MUTATION) budget.refusable = false;
    try {
      return await this.#answer(request, { services, caller, budget });
    } catch (error) {
      // A mutation has run by now, and must not be reported as a request that was refused whole.
      if (!(error instanceof ApiError) || request.kind !== OperationTypeNode.MUTATION) throw error;
      const errors = [formatError(error, { services, caller })];
      return { text: JSON.stringify({ data: null, errors }), errors };
    }
  }

  async open(request: GraphqlRequest, { services, caller }: Context): Promise<Opened> {
    const { operation, input } = this.#subscriptionOf(request);
    const feed = await subscribe(operation, services, caller, input);
    // The feed may last long, so it keeps the document's text and lets go of its parsed form.
    const { source, variables, isLarge, isLong, dependsOnCaller } = request;
    const lasting = { source, variables, isLarge };
    // A selection with a directive may depend on the variables.
    const way = source.includes('@') ? JSON.stringify([source, variables]) : source;
    const write = async (value: object): Promise<string> => {
      const budget = isLong ? services.pacer.budgetOf(caller) : undefined;
      const { text } = await this.#answer(lasting, { services, caller, budget, value });
      budget?.renew();
      return text;
    };
    // A long answer is its own caller's to pay for, and to be refused.
    if (isLong || dependsOnCaller) return { feed, serialise: write };
    return { feed, serialise: (value) => sharedText(value, way, () => write(value)) };
  }

  async #answer(
    request: Pick<GraphqlRequest, 'source' | 'variables' | 'isLarge'>,
    context: Context,
  ) {
    const { budget } = context;
    context.variables = request.variables;
    const graphql = request.isLarge ? this.#large : this.#small;
    const run = () => graphql(request.source, context);
    // In braces, the step ends once the work is begun: its resolvers need steps of their own.
    const { running } = budget ? await budget.step(() => ({ running: run() })) : { running: run() };
    const { data, errors: thrown } = await running;
    if (budget?.failure) throw budget.failure;
    if (data === undefined) throw new InvalidDocument(thrown ?? []);
    const errors = thrown?.map((error) => formatError(error, context));
    const result = { data, errors };
    return { text: budget ? await writeInSteps(result, budget) : JSON.stringify(result), errors };
  }

  #subscriptionOf({ document, operation, variables }: GraphqlRequest) {
    const schema = this.#schema;
    const root = schema.getSubscriptionType();
    const { errors, coerced } = getVariableValues(
      schema,
      operation.variableDefinitions ?? [],
      variables,
    );
    if (errors || !root) throw new InvalidDocument(errors ?? []);
    const fragments: Record<string, FragmentDefinitionNode> = {};
    for (const node of document.definitions) {
      if (node.kind === Kind.FRAGMENT_DEFINITION) fragments[node.name.value] = node;
    }
    const [nodes] = collectFields(
      schema,
      fragments,
      coerced,
      root,
      operation.selectionSet,
    ).values();
    const node = nodes?.[0];
    const field = node && root.getFields()[node.name.value];
    if (!field) throw new ApiError('BAD_INPUT', 'A subscription must select one field.');
    const input = getArgumentValues(field, node, coerced);
    return { operation: field.extensions.operation as Subscription, input };
  }
}
