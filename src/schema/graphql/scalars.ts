import { GraphQLID, GraphQLScalarType } from 'graphql';
import type { Scalar } from '../shape.js';

export const JsonScalar = new GraphQLScalarType({
  name: 'JSON',
  description: 'Any JSON value. Pass one as a variable.',
});

const DateTime = new GraphQLScalarType({
  name: 'DateTime',
  description: 'A moment in ISO 8601, like 2026-03-01T12:00:00.000Z.',
  serialize: (value) => (value instanceof Date ? value.toISOString() : value),
});

export const SCALARS: Record<Scalar, GraphQLScalarType> = {
  ID: GraphQLID,
  JSON: JsonScalar,
  DateTime,
};
