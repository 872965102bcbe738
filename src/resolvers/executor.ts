import type { FastifyInstance } from 'fastify';
import { getArgumentValues, getVariableValues, GraphQLError, Kind } from 'graphql';
import type {
  ExecutionResult,
  FormattedExecutionResult,
  FragmentDefinitionNode,
  GraphQLSchema,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { collectFields } from 'graphql/execution/collectFields.js';
import mercurius from 'mercurius';
import { requestsFor } from '../api/cost.js';
import { subscribe, type Subscription } from '../api/operation.js';
import { ApiError } from '../support/errors.js';
import type { Feed } from '../support/feed.js';
import type { Limits } from '../support/limits.js';
import { sharedText, shareText } from '../support/shared-text.js';
import { Documents, InvalidDocument, type GraphqlRequest, type Prepared } from './documents.js';
import { formatError } from './errors.js';
import { buildSchema, type Context } from './root.js';

/** A document is compiled on its third use, so that one-off queries are not. */
const USES_BEFORE_COMPILING = 2;
const USES_BEFORE_HOT = 20;

/** Reading a new document counts as one request for each so many characters. */
const CHARACTERS_PER_REQUEST = 200;

/** A subscription that has been opened. */
export interface Opened {
  feed: Feed<object>;
  /** A value of the feed as the JSON of an execution result. */
  serialise(value: object): string | Promise<string>;
}

function resultText({ data, errors }: ExecutionResult, context: Context): string {
  return JSON.stringify({ data, errors: errors?.map((error) => formatError(error, context)) });
}

/** Runs GraphQL for both transports: queries and mutations on Mercurius, subscriptions on its JIT. */
export class Executor {
  readonly #app: FastifyInstance;
  readonly #schema: GraphQLSchema;
  readonly #documents: Documents;
  readonly #compiled = new WeakMap<Prepared, CompiledQuery>();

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
      jit: USES_BEFORE_COMPILING,
      errorFormatter: ({ data, errors }, context) => {
        const formatted = errors.map((error) => formatError(error, context as unknown as Context));
        return { statusCode: 200, response: { data, errors: formatted } };
      },
    });
    return new Executor(app, schema, limits);
  }

  /** Checks a request's body, and charges its cost to the caller. */
  admit(body: unknown, { services: { gate }, caller }: Context): GraphqlRequest {
    gate.admit(caller);
    const request = this.#documents.read(body, (characters) => {
      gate.admit(caller, Math.floor(characters / CHARACTERS_PER_REQUEST));
    });
    const requests = requestsFor(request.cost);
    if (requests > 1) gate.admit(caller, requests - 1);
    return request;
  }

  execute({ prepared, variables }: GraphqlRequest, { services, caller }: Context) {
    const result = this.#app.graphql(prepared.source, { services, caller }, variables);
    return result as Promise<FormattedExecutionResult>;
  }

  /** The same as JSON. Mercurius checks variables once more than the JIT needs, so a hot one skips it. */
  async executeToText(request: GraphqlRequest, context: Context): Promise<string> {
    const { prepared, variables } = request;
    if (prepared.uses++ < USES_BEFORE_HOT)
      return JSON.stringify(await this.execute(request, context));
    return resultText(await this.#compile(prepared).query(undefined, context, variables), context);
  }

  async open({ prepared, variables }: GraphqlRequest, context: Context): Promise<Opened> {
    const { operation, input } = this.#subscriptionOf(prepared, variables);
    const compiled = this.#compile(prepared);
    const feed = await subscribe(operation, context.services, context.caller, input);
    const finish = (result: ExecutionResult): string => resultText(result, context);
    // A selection with a directive may depend on the variables.
    const key = prepared.source.includes('@')
      ? JSON.stringify([prepared.source, variables])
      : prepared.source;
    const serialise = (value: object): string | Promise<string> => {
      const known = sharedText(value, key);
      if (known !== undefined) return known;
      const result = compiled.query(value, context, variables);
      // Only fields that ask who the caller is are asynchronous, so only their results are not shared.
      if (result instanceof Promise) return result.then(finish);
      return shareText(value, key, finish(result));
    };
    return { feed, serialise };
  }

  #subscriptionOf({ document, operation }: Prepared, variables: GraphqlRequest['variables']) {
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

  #compile(prepared: Prepared): CompiledQuery {
    const compiled = this.#compiled.get(prepared) ?? compileQuery(this.#schema, prepared.document);
    if (!isCompiledQuery(compiled)) {
      throw new InvalidDocument(compiled.errors ?? [new GraphQLError('This cannot be run.')]);
    }
    this.#compiled.set(prepared, compiled);
    return compiled;
  }
}
