import { GraphQLBoolean, GraphQLEnumType, GraphQLFloat, GraphQLInputObjectType } from 'graphql';
import { GraphQLInt, GraphQLList, GraphQLNonNull, GraphQLObjectType, GraphQLString } from 'graphql';
import type { GraphQLFieldConfigMap, GraphQLInputFieldConfigMap, GraphQLInputType } from 'graphql';
import type { GraphQLLeafType, GraphQLNamedType, GraphQLOutputType } from 'graphql';
import { z } from 'zod';
import { elementOf, fieldsOf, peel } from '../shape.js';
import { connectionOf } from './connection.js';
import { SCALARS } from './scalars.js';

export type Fields = GraphQLFieldConfigMap<unknown, unknown>;

/** Makes the GraphQL types of the API's shapes, each once. */
export class Types {
  readonly #named = new Map<string, { from: object; type: GraphQLNamedType }>();
  readonly #extraFields: (typeName: string) => Fields;

  /** `extraFields` gives an object's fields that take arguments. */
  constructor(extraFields: (typeName: string) => Fields) {
    this.#extraFields = extraFields;
  }

  output(shape: z.ZodType): GraphQLOutputType {
    const { nullable, optional, pageOf } = peel(shape);
    const element = elementOf(shape);
    const type = pageOf
      ? this.#connection(pageOf)
      : element
        ? new GraphQLList(this.output(element))
        : (this.#leaf(shape) ?? this.#object(shape));
    return nullable || optional ? type : new GraphQLNonNull(type);
  }

  /** A field with a default stays nullable, since null means the same as leaving it out. */
  input(shape: z.ZodType): GraphQLInputType {
    const element = elementOf(shape);
    const type = element
      ? new GraphQLList(this.input(element))
      : (this.#leaf(shape) ?? this.#inputObject(shape));
    return peel(shape).optional ? type : new GraphQLNonNull(type);
  }

  inputFields(fields: readonly [string, z.ZodType][]): GraphQLInputFieldConfigMap {
    return Object.fromEntries(
      fields.map(([name, field]) => {
        const { about: description, defaultValue } = peel(field);
        return [name, { type: this.input(field), description, defaultValue }];
      }),
    );
  }

  #once<Type extends GraphQLNamedType>(
    shape: z.ZodType,
    suffix: string,
    make: (name: string) => Type,
  ) {
    const { name, core } = peel(shape);
    if (!name) throw new TypeError(`A ${core.def.type} in the API needs a name`);
    const known = this.#named.get(name + suffix) ?? { from: core.def, type: make(name) };
    if (known.from !== core.def) throw new TypeError(`Two shapes are named ${name}`);
    this.#named.set(name + suffix, known);
    return known.type as Type;
  }

  #leaf(shape: z.ZodType): GraphQLLeafType | undefined {
    const { core, scalar, name, description } = peel(shape);
    if (scalar) return SCALARS[scalar];
    if (core instanceof z.ZodEnum && name) {
      const values = Object.fromEntries(core.options.map((value) => [value, { value }]));
      return this.#once(shape, '', () => new GraphQLEnumType({ name, description, values }));
    }
    if (core instanceof z.ZodBoolean) return GraphQLBoolean;
    if (core instanceof z.ZodNumber)
      return core.format?.includes('int') ? GraphQLInt : GraphQLFloat;
    return core instanceof z.ZodObject ? undefined : GraphQLString;
  }

  #object(shape: z.ZodType): GraphQLObjectType {
    return this.#once(shape, '', (name) => {
      const own = () =>
        fieldsOf(shape).map(([key, field]) => [
          key,
          { type: this.output(field), description: peel(field).about },
        ]);
      const fields = () => ({ ...Object.fromEntries(own()), ...this.#extraFields(name) });
      return new GraphQLObjectType({ name, description: peel(shape).description, fields });
    });
  }

  #connection(item: z.ZodType): GraphQLObjectType {
    return this.#once(item, 'Connection', () => connectionOf(this.#object(item)));
  }

  #inputObject(shape: z.ZodType): GraphQLInputObjectType {
    const { description } = peel(shape);
    const fields = () => this.inputFields(fieldsOf(shape));
    return this.#once(
      shape,
      '',
      (name) => new GraphQLInputObjectType({ name, description, fields }),
    );
  }
}
