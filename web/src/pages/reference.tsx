import { useEffect, useState } from 'react';
import { parse } from 'yaml';
import { boundsOf, variantsOf, type Schema } from '../forms/schema.js';
import { Page } from '../shared/page.js';
import { Loaded, useLoad } from '../shared/use-load.js';

type Content = Record<string, { schema?: Schema }>;

interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  description: string;
  security: object[];
  parameters?: {
    name: string;
    in: string;
    description?: string;
    required?: boolean;
    schema: Schema;
  }[];
  requestBody?: { content: Content };
  responses: Record<string, { description?: string; content?: Content }>;
}

type Named = Record<string, Schema>;

interface Description {
  info: { description: string };
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Named };
}

const METHOD_COLOURS: Record<string, string> = { get: 'blue', post: 'green', delete: 'red' };

function typeText(schema: Schema): string {
  if (schema.$ref) return schema.$ref.split('/').at(-1) ?? '';
  if (schema.enum) return schema.enum.join(' | ');
  const variants = variantsOf(schema);
  if (variants) return variants.map(typeText).join(' or ');
  if (schema.type === 'array') return `list of ${typeText(schema.items ?? {})}`;
  const { min, max } = boundsOf(schema);
  const span = max === undefined ? '' : ` ${min ?? ''} to ${max}`;
  return `${schema.format ?? String(schema.type ?? 'any JSON')}${span}`;
}

/** The object or enum that a field comes down to, through lists, references and nulls. */
function coreOf(schema: Schema, named: Named): Schema {
  const inner = schema.$ref ? named[typeText(schema)] : (schema.items ?? schema.anyOf?.[0]);
  return inner ? coreOf(inner, named) : schema;
}

function Field({
  name,
  schema,
  required,
  named,
}: {
  name: string;
  schema: Schema;
  required: boolean;
  named: Named;
}) {
  const [isOpen, setOpen] = useState(false);
  const core = coreOf(schema, named);
  const facts = [
    typeText(schema),
    core !== schema && core.enum && !schema.items?.enum && typeText(core),
    !required && 'optional',
    'default' in schema && `default ${JSON.stringify(schema.default)}`,
  ];
  const line = (
    <>
      <code>{name}</code> <small>{facts.filter(Boolean).join(', ')}</small> {schema.description}
    </>
  );
  if (!core.properties) return <li>{line}</li>;
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{line}</summary>
        {isOpen && <Shape schema={core} named={named} />}
      </details>
    </li>
  );
}

function Shape({ schema, named }: { schema: Schema; named: Named }) {
  const { properties = {}, required = [] } = coreOf(schema, named);
  return (
    <ul className="shape">
      {Object.entries(properties).map(([name, field]) => (
        <Field
          key={name}
          name={name}
          schema={field}
          required={required.includes(name)}
          named={named}
        />
      ))}
    </ul>
  );
}

function Body({ title, content = {}, named }: { title: string; content?: Content; named: Named }) {
  return Object.entries(content).map(([type, { schema = {} }]) => (
    <div key={type}>
      <h3>
        {title} <small>{schema.$ref ? `${typeText(schema)}, as ${type}` : type}</small>
      </h3>
      <Shape schema={schema} named={named} />
    </div>
  ));
}

function OperationView({
  method,
  path,
  named,
  ...operation
}: Operation & { method: string; path: string; named: Named }) {
  const { operationId, summary, description, security, parameters = [] } = operation;
  const needsToken = security.every((way) => Object.keys(way).length > 0);
  return (
    <details
      className="panel operation"
      id={operationId}
      open={location.hash === `#${operationId}`}
    >
      <summary>
        <b className={`method tint-${METHOD_COLOURS[method] ?? 'brown'}`}>{method.toUpperCase()}</b>
        <code>{path}</code> <small>{summary}</small>
      </summary>
      <p>
        <a href={`#${operationId}`}>{operationId}</a>: {description}{' '}
        {needsToken && <span className="tag">needs a token</span>}
      </p>
      {parameters.length > 0 && <h3>Parameters</h3>}
      <ul className="shape">
        {parameters.map(
          ({ name, in: place, description: about = '', required = false, schema }) => (
            <Field
              key={name}
              {...{ name, required, named }}
              schema={{ ...schema, description: `In the ${place}. ${about}` }}
            />
          ),
        )}
      </ul>
      <Body title="Body" content={operation.requestBody?.content} named={named} />
      {Object.entries(operation.responses).map(([status, { content }]) => (
        <Body key={status} title={`Answer ${status}`} content={content} named={named} />
      ))}
    </details>
  );
}

function Reference({ tags, paths, components: { schemas } }: Description) {
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method })),
  );
  return (
    <>
      {tags.map(({ name, description }) => (
        <section key={name}>
          <h2>{name}</h2>
          <p>{description}</p>
          {operations
            .filter((operation) => operation.tags.includes(name))
            .map((operation) => (
              <OperationView key={operation.operationId} {...operation} named={schemas} />
            ))}
        </section>
      ))}
      <section>
        <h2>Errors</h2>
        <p>Every refusal is an RFC 9457 problem.</p>
        <Shape schema={schemas.Problem ?? {}} named={schemas} />
      </section>
    </>
  );
}

async function loadDescription(signal: AbortSignal): Promise<Description> {
  const response = await fetch('/openapi.yaml', { signal });
  if (!response.ok) throw new Error(`/openapi.yaml answered with HTTP status ${response.status}.`);
  return parse(await response.text(), { maxAliasCount: -1 }) as Description;
}

export default function ReferencePage() {
  const description = useLoad(loadDescription, []);
  return (
    <Page title="REST reference">
      <p>
        Drawn from <a href="/openapi.yaml">openapi.yaml</a>. Send a token as{' '}
        <code>Authorization: Bearer …</code>. GraphQL offers the same things: read{' '}
        <a href="/schema.graphql">schema.graphql</a>, or try it in <a href="/graphiql">GraphiQL</a>.
      </p>
      <Loaded from={description}>{(loaded) => <Reference {...loaded} />}</Loaded>
    </Page>
  );
}
