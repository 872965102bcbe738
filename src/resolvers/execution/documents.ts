import { getOperationAST, GraphQLError, parse, print, separateOperations, validate } from 'graphql';
import type {
  DocumentNode,
  GraphQLSchema,
  OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { Meter, type Measure, type Variables } from '../../schema/graphql/query-cost.js';
import { ApiError } from '../../support/errors.js';
import type { Limits } from '../../support/limits.js';

/** What parsed and compiled documents may take of memory, at about so much for each token. */
const CACHED_BYTES = 32_000_000;
const BYTES_A_TOKEN = 2000;

/** A document is compiled on its third use, so that one-off queries are not. */
const USES_BEFORE_COMPILING = 2;

/** Past any of these a document is large: compiling it would hold others up, so it never is. */
const SMALL = { characters: 4000, tokens: 400, fields: 400 };

/** Validation compares fields in pairs, so it is quick only for so many characters. */
const QUICKLY_READ = 1000;

/** Beyond this many aliases an answer may be long, however short the thing that they repeat. */
const FEW_ALIASES = 4;

/** One valid operation, alone in its document. */
interface Prepared {
  source: string;
  tokens: number;
  document: DocumentNode;
  operation: OperationDefinitionNode;
  /** Null if it depends on the variables. */
  measure: Measure | null;
  compiled: () => CompiledQuery | undefined;
}

export interface GraphqlRequest extends Pick<Prepared, 'source' | 'document' | 'operation'> {
  kind: OperationTypeNode;
  /** Those that the operation declares. */
  variables: Variables;
  /** What to charge before running it. */
  cost: number;
  /** Counts a use, and gives the compiled document once that is worthwhile. */
  compiled: () => CompiledQuery | undefined;
  /** The answer may be long, and is built within a budget. */
  isLong: boolean;
  /** Within its one root field it runs operations, which may ask who the caller is. */
  dependsOnCaller: boolean;
}

/** A request whose document has yet to be looked into. */
export interface Pending {
  /** The document's length if it is new to this node, or else 0. */
  newCharacters: number;
  /** Reading it may take a while. */
  isSlow: boolean;
  read(): GraphqlRequest;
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

function declaredVariables({ variableDefinitions = [] }: OperationDefinitionNode, all: Variables) {
  const declared: Variables = {};
  for (const { variable } of variableDefinitions) {
    const name = variable.name.value;
    if (Object.hasOwn(all, name)) declared[name] = all[name];
  }
  return declared;
}

function neverCompiled(): undefined {}

function compiledWhenUsed(schema: GraphQLSchema, document: DocumentNode) {
  let uses = 0;
  let compiled: CompiledQuery | undefined;
  return (): CompiledQuery | undefined => {
    if (uses++ !== USES_BEFORE_COMPILING) return compiled;
    const result = compileQuery(schema, document);
    return (compiled = isCompiledQuery(result) ? result : undefined);
  };
}

/** Parses, validates and measures every GraphQL request, from HTTP and from sockets alike. */
export class Documents {
  readonly #schema: GraphQLSchema;
  readonly #limits: Limits;
  readonly #cache = new LRUCache<string, Prepared>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ tokens }, key) => tokens * BYTES_A_TOKEN + key.length * 2,
  });

  constructor(schema: GraphQLSchema, limits: Limits) {
    this.#schema = schema;
    this.#limits = limits;
  }

  /** Checks the form of a request's body. */
  accept(body: unknown): Pending {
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
    const { query } = body;
    const key = name === '' && !query.startsWith(':') ? query : `:${name}:${query}`;
    const known = this.#cache.get(key);
    const newCharacters = known ? 0 : key.length;
    const read = (): GraphqlRequest => {
      const prepared = known ?? this.#prepare(query, name || undefined);
      if (!known) this.#cache.set(key, prepared);
      return this.#requestFor(prepared, variables);
    };
    return { newCharacters, isSlow: newCharacters > QUICKLY_READ, read };
  }

  #requestFor(prepared: Prepared, variables: Variables): GraphqlRequest {
    const { source, tokens, document, operation } = prepared;
    const { upfront, fields, aliases, operations, longReads } = this.#checkCost(
      prepared,
      variables,
    );
    const isLarge =
      source.length > SMALL.characters || tokens > SMALL.tokens || fields > SMALL.fields;
    return {
      source,
      document,
      operation,
      kind: operation.operation,
      variables: declaredVariables(operation, variables),
      cost: upfront,
      compiled: isLarge ? neverCompiled : prepared.compiled,
      isLong: isLarge || aliases > FEW_ALIASES || longReads > 0,
      dependsOnCaller: operations > 1,
    };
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
    // Each operation gets a text of its own, which then says all about what is to be run.
    const parts = separateOperations(whole);
    const alone = Object.keys(parts).length === 1;
    const document = parts[operation.name?.value ?? ''] ?? whole;
    const source = alone ? query : print(document);
    const compiled = compiledWhenUsed(this.#schema, document);
    return { source, tokens: whole.tokenCount ?? 0, document, operation, measure: null, compiled };
  }

  #checkCost(prepared: Prepared, variables: Variables): Measure {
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
    if (measure.cost <= queryCost) return measure;
    throw new ApiError(
      'TOO_LARGE',
      `This would cost ${measure.cost}; the limit is ${queryCost}. Ask for smaller pages (first), or fewer aliases or past views.`,
    );
  }
}
