import {
  GraphQLBoolean,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLString,
} from 'graphql';
import type { Page } from '../../support/paging.js';

type AnyPage = Page<unknown>;

const PageInfo = new GraphQLObjectType<AnyPage>({
  name: 'PageInfo',
  description: 'Where a page stands in its list.',
  fields: {
    hasNextPage: {
      type: new GraphQLNonNull(GraphQLBoolean),
      description: 'Whether more follow.',
      resolve: (page) => page.hasMore,
    },
    hasPreviousPage: {
      type: new GraphQLNonNull(GraphQLBoolean),
      description: 'Always false: lists are paged forward only.',
      resolve: () => false,
    },
    startCursor: {
      type: GraphQLString,
      description: "The first edge's cursor.",
      resolve: (page) => page.cursors[0],
    },
    endCursor: {
      type: GraphQLString,
      description: 'Pass this as after to get the next page.',
      resolve: (page) => page.cursors.at(-1),
    },
  },
});

function listOf(type: GraphQLObjectType) {
  return new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(type)));
}

/** The Relay connection that shows a `Page` of some type. */
export function connectionOf(node: GraphQLObjectType): GraphQLObjectType {
  const edge = new GraphQLObjectType({
    name: `${node.name}Edge`,
    description: `One ${node.name} of a page.`,
    fields: {
      cursor: { type: new GraphQLNonNull(GraphQLString), description: 'Its place in the list.' },
      node: { type: new GraphQLNonNull(node), description: `The ${node.name}.` },
    },
  });
  return new GraphQLObjectType<AnyPage>({
    name: `${node.name}Connection`,
    description: `A page of a list of ${node.name}.`,
    fields: {
      edges: {
        type: listOf(edge),
        description: 'The items with their cursors.',
        resolve: (page) =>
          page.items.map((item, index) => ({ node: item, cursor: page.cursors[index] })),
      },
      nodes: { type: listOf(node), description: 'The items alone.', resolve: (page) => page.items },
      pageInfo: {
        type: new GraphQLNonNull(PageInfo),
        description: 'How to get the next page.',
        resolve: (page) => page,
      },
    },
  });
}
