import { getNamedType, getNullableType, isListType, isObjectType, Kind } from 'graphql';
import type { DocumentNode, FieldNode, FragmentDefinitionNode, GraphQLField } from 'graphql';
import type {
  GraphQLNamedType,
  GraphQLSchema,
  OperationDefinitionNode,
  SelectionSetNode,
} from 'graphql';
import { MAX_LOG_PAGE } from '../../support/limits.js';
import { costOf, isLongRead } from '../cost.js';
import type { Operation } from '../operation.js';
import { JsonScalar } from './scalars.js';

const JSON_COST = 5;
/** An alias is the only way to get one large field many times over. */
const ALIAS_COST = 20;
/** Introspection is answered at one go, so it is limited by its cost alone. */
const INTROSPECTION_COST = { __schema: 10_000, __type: 2000 };
const INTROSPECTION_ALIAS_COST = 5000;
/** The length assumed of an operation's list that is not paged. */
const LIST_LENGTH = 20;

export type Variables = Record<string, unknown>;

export interface Measure {
  /** The most that it can cost. */
  cost: number;
  /** What is charged before it runs. */
  upfront: number;
  depth: number;
  /** How many of each it has once its fragments are spread. */
  fields: number;
  aliases: number;
  operations: number;
  longReads: number;
}

const TOTALS = ['cost', 'upfront', 'fields', 'aliases', 'operations', 'longReads'] as const;

function nothing(): Measure {
  return { cost: 0, upfront: 0, depth: 0, fields: 0, aliases: 0, operations: 0, longReads: 0 };
}

type Field = GraphQLField<unknown, unknown>;

/** Measures one valid operation before it runs, each fragment once. */
export class Meter {
  readonly #schema: GraphQLSchema;
  readonly #operation: OperationDefinitionNode;
  readonly #variables: Variables;
  readonly #fragments = new Map<string, FragmentDefinitionNode>();
  readonly #measured = new Map<SelectionSetNode, Measure>();
  /** The measure depends on the variables, and so cannot be kept. */
  readsVariables = false;

  constructor(
    schema: GraphQLSchema,
    document: DocumentNode,
    operation: OperationDefinitionNode,
    variables: Variables,
  ) {
    this.#schema = schema;
    this.#operation = operation;
    this.#variables = variables;
    for (const node of document.definitions) {
      if (node.kind === Kind.FRAGMENT_DEFINITION) this.#fragments.set(node.name.value, node);
    }
  }

  measure(): Measure {
    const { selectionSet, operation } = this.#operation;
    return this.#selections(selectionSet, this.#schema.getRootType(operation));
  }

  #selections(
    set: SelectionSetNode | undefined,
    type: GraphQLNamedType | null | undefined,
  ): Measure {
    const total = (set && this.#measured.get(set)) ?? nothing();
    if (!set || this.#measured.has(set)) return total;
    for (const node of set.selections) {
      const inner =
        node.kind === Kind.FRAGMENT_SPREAD ? this.#fragments.get(node.name.value) : node;
      const part =
        node.kind === Kind.FIELD
          ? this.#field(node, type)
          : this.#selections(inner?.selectionSet, type);
      for (const name of TOTALS) total[name] += part[name];
      total.depth = Math.max(total.depth, part.depth);
    }
    this.#measured.set(set, total);
    return total;
  }

  #field(node: FieldNode, parent: GraphQLNamedType | null | undefined): Measure {
    const field = isObjectType(parent) ? parent.getFields()[node.name.value] : undefined;
    const type = field && getNamedType(field.type);
    const inner = this.#selections(node.selectionSet, type);
    const operation = field?.extensions.operation as Operation | undefined;
    const name = node.name.value;
    const introspects = name === '__schema' || name === '__type';
    const replays = node.arguments?.some((argument) => argument.name.value === 'atSeq') ?? false;
    let own = type === JsonScalar ? JSON_COST : 1;
    let copies = 1;
    if (introspects) own = INTROSPECTION_COST[name];
    if (field && operation) {
      own = costOf(operation, replays);
      copies = this.#length(node, field);
    }
    if (node.alias) own += parent ? ALIAS_COST : INTROSPECTION_ALIAS_COST;
    const isLong = introspects || (operation !== undefined && isLongRead(operation, replays));
    return {
      cost: own + copies * inner.cost,
      upfront: own + (operation?.chargesByItem ? 1 : copies) * inner.upfront,
      depth: inner.depth + 1,
      fields: inner.fields + 1,
      aliases: inner.aliases + Number(node.alias !== undefined),
      operations: inner.operations + Number(operation !== undefined),
      longReads: inner.longReads + Number(isLong),
    };
  }

  #length(node: FieldNode, field: Field): number {
    const declared = field.args.find(({ name }) => name === 'first');
    if (!declared) return isListType(getNullableType(field.type)) ? LIST_LENGTH : 1;
    let value = node.arguments?.find(({ name }) => name.value === 'first')?.value;
    let asked: unknown;
    if (value?.kind === Kind.VARIABLE) {
      const name = value.name.value;
      const definitions = this.#operation.variableDefinitions;
      this.readsVariables = true;
      asked = this.#variables[name];
      value = definitions?.find(({ variable }) => variable.name.value === name)?.defaultValue;
    }
    if (asked === undefined && value?.kind === Kind.INT) asked = Number(value.value);
    // A length out of range is refused when the field runs, with a message that gives the range.
    const inRange = typeof asked === 'number' && asked >= 1 && asked <= MAX_LOG_PAGE;
    return inRange ? (asked as number) : Number(declared.defaultValue);
  }
}
