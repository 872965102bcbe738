// Every name that a program can depend on and that no schema describes, one to a line.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { parseSync } from 'vite';
import { readSettings } from '#src/index.js';
import { overHttp } from '../mcp/client.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

/** What a declaration file exports, be it a type or a value. */
function declaredIn(file) {
  const { staticExports } = parseSync(file, readFileSync(file, 'utf8')).module;
  return staticExports
    .flatMap(({ entries }) => entries)
    .flatMap(({ exportName, moduleRequest }) => {
      if (exportName.name) return [exportName.name];
      return declaredIn(join(dirname(file), moduleRequest.value.replace(/\.js$/, '.d.ts')));
    });
}

/** The methods and accessors of a class, with those that it inherits from ours. */
function membersOf(value) {
  if (typeof value !== 'function' || !value.prototype || value === Error) return [];
  const statics = Object.getOwnPropertyNames(value).filter(
    (name) => !Object.hasOwn(Function, name),
  );
  const methods = Object.getOwnPropertyNames(value.prototype)
    .filter((name) => name !== 'constructor')
    .map((name) => `prototype.${name}`);
  return [...statics, ...methods, ...membersOf(Object.getPrototypeOf(value))];
}

async function* exportedNames() {
  for (const [path, { types }] of Object.entries(manifest.exports)) {
    const entry = manifest.name + path.slice(1);
    yield `entry ${entry}`;
    if (!types) continue;
    for (const name of declaredIn(types)) yield `declaration ${entry} ${name}`;
    for (const [name, value] of Object.entries(await import(entry))) {
      yield `value ${entry} ${name}`;
      for (const member of membersOf(value)) yield `value ${entry} ${name}.${member}`;
    }
  }
}

function* commandNames(command, parents = []) {
  for (const name of [command.name(), ...command.aliases()]) {
    const words = [...parents, name];
    const line = words.join(' ');
    yield `command ${line}`;
    for (const place of command.registeredArguments.keys()) yield `argument ${line} ${place + 1}`;
    for (const { short, long, required, optional } of command.options) {
      const value = required || optional ? ' VALUE' : '';
      for (const flag of [short, long].filter(Boolean)) yield `flag ${line} ${flag}${value}`;
    }
    for (const child of command.commands) yield* commandNames(child, words);
  }
}

/** The command line's program, caught as it is about to run. */
async function loadProgram(t) {
  const calls = t.capture(Command.prototype, 'parseAsync', function () {
    return this;
  });
  await import(`../../${manifest.bin.meeplehall}`);
  return calls()[0].returned;
}

function settingNames() {
  const variables = [];
  const settings = readSettings(new Proxy({}, { get: (_, name) => void variables.push(name) }));
  for (const file of readdirSync('dist/cli', { recursive: true })) {
    if (!file.endsWith('.js')) continue;
    const source = readFileSync(join('dist/cli', file), 'utf8');
    variables.push(...(source.match(/(?<=process\.env\.)\w+/g) ?? []));
  }
  return [
    ...variables.map((name) => `variable ${name}`),
    ...Object.keys(settings).map((name) => `setting ${name}`),
    ...Object.keys(settings.limits).map((name) => `setting limits.${name}`),
  ];
}

async function toolNames(t, server) {
  const client = await overHttp(t, server);
  const { tools } = await client.listTools();
  await client.close();
  return tools.flatMap(({ name, inputSchema }) => [
    `tool ${name}`,
    ...Object.keys(inputSchema.properties ?? {}).map((input) => `tool ${name} ${input}`),
  ]);
}

/** Call it once in a process: the command line can be loaded only once. */
export async function publicNames(t, server) {
  const names = [...commandNames(await loadProgram(t)), ...settingNames()];
  for await (const name of exportedNames()) names.push(name);
  return [...new Set([...names, ...(await toolNames(t, server))])].sort();
}
