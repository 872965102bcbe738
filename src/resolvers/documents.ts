import { getOperationAST, GraphQLError, parse, print, separateOperations, validate } from 'graphql';
import type { DocumentNode, GraphQLSchema, OperationDefinitionNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { Meter, type Measure, type Variables } from '../schema/cost.js';
import { ApiError } from '../support/errors.js';
import type { Limits } from '../support/limits.js';

const CACHED_DOCUMENTS = 500;
const CACHED_CHARACTERS = 2_000_000;

/** One valid operation, alone in its document. */
export interface Prepared {
  source: string;
  document: DocumentNode;
  operation: OperationDefinitionNode;
  /** Null if it depends on the variables. */
  measure: Measure | null;
  /** How often it has been run over a socket. */
  uses: number;
}

export interface GraphqlRequest {
  prepared: Prepared;
  variables: Variables;
  /** What to charge before running it. */
  cost: number;
}

/** A request that is not valid GraphQL for this schema. */
export class InvalidDocument extends Error {
  override readonly name = 'InvalidDocument';
  readonly errors: readonly GraphQLError[];

  constructor(errors: readonly GraphQLError[]) {
    super(errors[0]?.message);
    this.errors = errors;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Parses, validates and measures every GraphQL request, from HTTP and from sockets alike. */
export class Documents {
  readonly #schema: GraphQLSchema;
  readonly #limits: Limits;
  readonly #cache = new LRUCache<string, Prepared>({
    max: CACHED_DOCUMENTS,
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_, key) => key.length + 1,
  });

  constructor(schema: GraphQLSchema, limits: Limits) {
    this.#schema = schema;
    this.#limits = limits;
  }

  /** `onMiss` is called before the work of reading a document not seen before. */
  read(body: unknown, onMiss: (characters: number) => void): GraphqlRequest {
    if (!isObject(body) || typeof body.query !== 'string') {
      const message =
        'Send one JSON object with a "query". For several things at once, use aliases.';
      throw new ApiError('BAD_INPUT', message);
    }
    const variables = body.variables ?? {};
    const name = body.operationName ?? '';
    if (!isObject(variables)) throw new ApiError('BAD_INPUT', '"variables" must be an object.');
    if (typeof name !== 'string' || !/^\w*$/.test(name)) {
      throw new ApiError('BAD_INPUT', '"operationName" must be the name of an operation.');
    }
    const key = name === '' && !body.query.startsWith(':') ? body.query : `:${name}:${body.query}`;
    let prepared = this.#cache.get(key);
    if (!prepared) {
      onMiss(key.length);
      prepared = this.#prepare(body.query, name || undefined);
      this.#cache.set(key, prepared);
    }
    return { prepared, variables, cost: this.#checkCost(prepared, variables) };
  }

  #parse(query: string): DocumentNode {
    const { queryTokens } = this.#limits;
    try {
      return parse(query, { maxTokens: queryTokens });
    } catch (error) {
      if (error instanceof GraphQLError && !error.message.includes('tokens. Parsing aborted')) {
        throw new InvalidDocument([error]);
      }
      throw new ApiError(
        'TOO_LARGE',
        `A document may have ${queryTokens} tokens at most. Split it.`,
      );
    }
  }

  #prepare(query: string, name: string | undefined): Prepared {
    const whole = this.#parse(query);
    const errors = validate(this.#schema, whole, undefined, { maxErrors: 5 });
    if (errors.length > 0) throw new InvalidDocument(errors);
    const operation = getOperationAST(whole, name);
    if (!operation) {
      throw new ApiError('BAD_INPUT', '"operationName" must name one operation of the document.');
    }
    // Mercurius compiles one operation for each source text, so each gets a text of its own.
    const parts = separateOperations(whole);
    const alone = Object.keys(parts).length === 1;
    const document = parts[operation.name?.value ?? ''] ?? whole;
    return { source: alone ? query : print(document), document, operation, measure: null, uses: 0 };
  }

  #checkCost(prepared: Prepared, variables: Variables): number {
    let { measure } = prepared;
    if (!measure) {
      const meter = new Meter(this.#schema, prepared.document, prepared.operation, variables);
      measure = meter.measure();
      if (!meter.readsVariables) prepared.measure = measure;
    }
    const { queryDepth, queryCost } = this.#limits;
    if (measure.depth > queryDepth) {
      throw new ApiError(
        'TOO_LARGE',
        `This is ${measure.depth} fields deep; the limit is ${queryDepth}.`,
      );
    }
    if (measure.cost <= queryCost) return measure.upfront;
    throw new ApiError(
      'TOO_LARGE',
      `This would cost ${measure.cost}; the limit is ${queryCost}. Ask for smaller pages (first), or fewer aliases or past views.`,
    );
  }
}
