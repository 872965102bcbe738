import type { FastifyInstance } from 'fastify';
import { getArgumentValues, getVariableValues, Kind, OperationTypeNode } from 'graphql';
import type { ExecutionResult, FormattedExecutionResult, FragmentDefinitionNode } from 'graphql';
import type { GraphQLFormattedError, GraphQLSchema } from 'graphql';
import { collectFields } from 'graphql/execution/collectFields.js';
import mercurius from 'mercurius';
import type { Budget } from '../../players/work/budget.js';
import { requestsFor } from '../../schema/cost.js';
import { subscribe, type Subscription } from '../../schema/operation.js';
import type { Feed } from '../../support/async/feed.js';
import { sharedText } from '../../support/async/shared-text.js';
import { ApiError } from '../../support/errors.js';
import type { Limits } from '../../support/limits.js';
import type { Context } from './context.js';
import { Documents, InvalidDocument, type GraphqlRequest } from './documents.js';
import { formatError } from './errors.js';
import { jsonPieces } from './json-pieces.js';
import { buildSchema } from './root.js';

/** Mercurius counts the documents that it keeps, and not their size, so it may keep only a few. */
const KEPT_BY_MERCURIUS = 8;

/** Reading a new document counts as one request for each so many characters. */
const CHARACTERS_PER_REQUEST = 200;

type Runnable = Pick<GraphqlRequest, 'source' | 'variables' | 'compiled'>;

/** What a request that ran came to. */
export interface Answer {
  /** The execution result. A long one is bytes, which wait for their reader outside the heap. */
  json: string | Buffer;
  errors: readonly GraphQLFormattedError[] | undefined;
}

/** A subscription that has been opened. */
export interface Opened {
  feed: Feed<object>;
  /** A value of the feed as the JSON of an execution result. */
  serialise(value: object): string | Promise<string>;
}

async function writeInSteps(result: FormattedExecutionResult, budget: Budget): Promise<Buffer> {
  const written: Buffer[] = [];
  const pieces = jsonPieces(result);
  for (;;) {
    const { done, value } = await budget.step(() => pieces.next());
    if (done) return Buffer.concat(written);
    written.push(Buffer.from(value));
  }
}

/** The errors are formatted only now, when it is known that the answer is wanted. */
function formatted({ data, errors }: ExecutionResult, context: Context) {
  if (context.budget?.failure) throw context.budget.failure;
  if (data === undefined) throw new InvalidDocument(errors ?? []);
  return { data, errors: errors?.map((error) => formatError(error, context)) };
}

function answerOf(result: ExecutionResult, context: Context): Answer {
  const shown = formatted(result, context);
  return { json: JSON.stringify(shown), errors: shown.errors };
}

/** Runs every GraphQL operation, from HTTP and from sockets alike. */
export class Executor {
  readonly #app: FastifyInstance;
  readonly #schema: GraphQLSchema;
  readonly #documents: Documents;

  private constructor(app: FastifyInstance, schema: GraphQLSchema, limits: Limits) {
    this.#app = app;
    this.#schema = schema;
    this.#documents = new Documents(schema, limits);
  }

  static async register(app: FastifyInstance, limits: Limits): Promise<Executor> {
    const schema = buildSchema();
    await app.register(mercurius, {
      schema,
      routes: false,
      cache: KEPT_BY_MERCURIUS,
      errorFormatter: ({ data, errors }) => ({ statusCode: 200, response: { data, errors } }),
    });
    return new Executor(app, schema, limits);
  }

  /** Checks a request's body, and charges its cost. Only a large new document is waited for. */
  admit(body: unknown, context: Context): GraphqlRequest | Promise<GraphqlRequest> {
    const { admission, pacer } = context.services;
    const { caller } = context;
    admission.admit(caller);
    const pending = this.#documents.accept(body);
    admission.admit(caller, Math.floor(pending.newCharacters / CHARACTERS_PER_REQUEST));
    const read = (): GraphqlRequest => {
      const request = pending.read();
      admission.admit(caller, requestsFor(request.cost) - 1);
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
      return { json: JSON.stringify({ data: null, errors }), errors };
    }
  }

  async open(request: GraphqlRequest, { services, caller }: Context): Promise<Opened> {
    const { operation, input } = this.#subscriptionOf(request);
    const feed = await subscribe(operation, services, caller, input);
    // The feed may last long, so it lets go of the parsed document.
    const { source, variables, compiled, isLong, dependsOnCaller } = request;
    const lasting = { source, variables, compiled };
    // A selection with a directive may depend on the variables.
    const way = source.includes('@') ? JSON.stringify([source, variables]) : source;
    const budget = isLong ? services.pacer.budgetOf(caller) : undefined;
    const textOf = ({ json }: Answer): string => {
      budget?.renew();
      return json.toString();
    };
    const write = (value: object): string | Promise<string> => {
      const answer = this.#answer(lasting, { services, caller, budget, value });
      return answer instanceof Promise ? answer.then(textOf) : textOf(answer);
    };
    // A long answer is its own caller's to pay for, and to be refused.
    if (isLong || dependsOnCaller) return { feed, serialise: write };
    return { feed, serialise: (value) => sharedText(value, way, () => write(value)) };
  }

  #answer(request: Runnable, context: Context): Answer | Promise<Answer> {
    if (context.budget) return this.#answerInSteps(request, context, context.budget);
    const result = this.#run(request, context);
    return result instanceof Promise
      ? result.then((settled) => answerOf(settled, context))
      : answerOf(result, context);
  }

  async #answerInSteps(request: Runnable, context: Context, budget: Budget): Promise<Answer> {
    // In braces, the step ends once the work is begun: its resolvers need steps of their own.
    const { running } = await budget.step(() => ({ running: this.#run(request, context) }));
    const shown = formatted(await running, context);
    return { json: await writeInSteps(shown, budget), errors: shown.errors };
  }

  /**
   * A document that is used again goes straight to graphql-jit, the compiler that Mercurius uses.
   * Mercurius's own way to it was measured to cost a move 4% to 10% more CPU.
   */
  #run({ source, variables, compiled }: Runnable, context: Context) {
    return (
      compiled()?.query(undefined, context, variables) ??
      this.#app.graphql(source, context, variables)
    );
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
