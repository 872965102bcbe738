import { getNamedType, isObjectType, isIntrospectionType } from 'graphql';
import type { GraphQLFieldResolver, GraphQLResolveInfo, GraphQLSchema } from 'graphql';
import { collectSubfields } from 'graphql/execution/collectFields.js';
import type { Budget } from '../../players/work/budget.js';
import type { Context } from './context.js';

type Fields = Record<string, unknown>;
type Resolver = GraphQLFieldResolver<Fields, Context>;

/** The quotes, colon and comma around a key. */
const PUNCTUATION = 4;

/** What a selection takes from each object by itself, without the objects within it. */
interface Leaves {
  keyBytes: number;
  /** How often each field is selected, under any alias. */
  counts: Map<string, number>;
}

const known = new WeakMap<Budget, Map<unknown, Leaves>>();

function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value ?? null));
}

function findLeaves(info: GraphQLResolveInfo): Leaves {
  const { schema, fragments, variableValues, fieldNodes } = info;
  const leaves: Leaves = { keyBytes: 0, counts: new Map() };
  const type = getNamedType(info.returnType);
  if (!isObjectType(type)) return leaves;
  const selected = collectSubfields(schema, fragments, variableValues, type, fieldNodes);
  for (const [key, [node]] of selected) {
    const name = node?.name.value ?? '';
    leaves.keyBytes += key.length + PUNCTUATION;
    if (!type.getFields()[name]?.resolve)
      leaves.counts.set(name, (leaves.counts.get(name) ?? 0) + 1);
  }
  return leaves;
}

function leavesOf(budget: Budget, info: GraphQLResolveInfo): Leaves {
  const bySelection = known.get(budget) ?? new Map<unknown, Leaves>();
  known.set(budget, bySelection);
  const leaves = bySelection.get(info.fieldNodes) ?? findLeaves(info);
  bySelection.set(info.fieldNodes, leaves);
  return leaves;
}

/** Gives each object to the executor in a step of its own, once the answer has room for it. */
function release(value: unknown, budget: Budget, info: GraphQLResolveInfo): unknown {
  if (value === null || value === undefined) return value;
  if (!isObjectType(getNamedType(info.returnType))) {
    return budget.step(() => {
      budget.add(jsonBytes(value));
      return value;
    });
  }
  const { keyBytes, counts } = leavesOf(budget, info);
  const releaseOne = (object: Fields): Promise<Fields> =>
    budget.step(() => {
      let bytes = keyBytes;
      for (const [name, count] of counts) bytes += count * jsonBytes(object[name]);
      budget.add(bytes);
      return object;
    });
  return Array.isArray(value) ? value.map(releaseOne) : releaseOne(value as Fields);
}

function paced(resolve: Resolver): Resolver {
  return (parent, input, context, info) => {
    const value = resolve(parent, input, context, info);
    const { budget } = context;
    if (!budget) return value;
    return value instanceof Promise
      ? value.then((resolved) => release(resolved, budget, info))
      : release(value, budget, info);
  };
}

/** Makes a schema build a long answer in steps, and stop as soon as it grows too large. */
export function paceAnswers(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const { name, resolve } = field;
      if (!resolve && !isObjectType(getNamedType(field.type))) continue;
      field.resolve = paced(resolve ?? ((parent: Fields) => parent[name]));
    }
  }
  return schema;
}
