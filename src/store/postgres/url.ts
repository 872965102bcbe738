import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '../../support/settings.js';
import { FIXED_SETTINGS } from '../session.js';

/** What a connection string asks for. */
export interface Address {
  /** For the driver, in the order to try them: with TLS and without, as far as `sslmode` allows. */
  urls: string[];
  /** As SQL writes it, if the string names a schema. */
  searchPath: string | undefined;
  /** `pgbouncer=true`, with which providers mark a pooler in transaction mode. */
  saysPooled: boolean;
}

/** These tune other clients. The driver would send them to the server, which refuses them. */
const IGNORED = new Set(
  [
    // libpq
    'keepalives keepalives_idle keepalives_interval keepalives_count tcp_user_timeout',
    'fallback_application_name load_balance_hosts sslcompression sslsni krbsrvname gsslib',
    'gssencmode=disable gssencmode=prefer target_session_attrs=any',
    // Prisma
    'pgbouncer connection_limit pool_timeout socket_timeout statement_cache_size sslaccept',
    // node-postgres, pgx, JDBC
    'uselibpqcompat pool_max_conns pool_min_conns preparethreshold',
    // Supabase and Vercel
    'supa workaround',
    // Ours to choose.
    'client_encoding',
    ...Object.keys(FIXED_SETTINGS),
  ].flatMap((names) => names.split(' ')),
);

/** For each `sslmode`, the driver's modes to try. Its `prefer` gives up if the server refuses TLS. */
const TLS_MODES = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'require']],
  ['prefer', ['prefer', 'disable']],
  ['require', ['require']],
  ['no-verify', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
]);

const SEARCH_PATH_OPTION = /(?:^|\s)(?:-c\s*|--)search[_-]path=((?:\\.|\S)+)/i;

/** Reads a parameter, and removes it. */
function take(query: URLSearchParams, name: string): string | undefined {
  const value = query.getAll(name).at(-1);
  query.delete(name);
  return value || undefined;
}

function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

function takeSearchPath(query: URLSearchParams): string | undefined {
  const options = take(query, 'options') ?? '';
  const otherOptions = options.replace(SEARCH_PATH_OPTION, '').trim();
  if (otherOptions) query.set('options', otherOptions);
  const schema = take(query, 'schema');
  const path = [
    schema && quoted(schema),
    take(query, 'search_path'),
    take(query, 'currentSchema'),
    SEARCH_PATH_OPTION.exec(options)?.[1]?.replace(/\\(.)/g, '$1'),
  ].find(Boolean);
  return path
    ?.match(/"(?:[^"]|"")+"|[^\s,]+/g)
    ?.map((name) => (/^"(?:[^"]|"")+"$/.test(name) ? name : quoted(name.toLowerCase())))
    .join(', ');
}

function takeTlsModes(query: URLSearchParams, environment: Environment): string[] {
  const hasFiles = ['sslrootcert', 'sslcert', 'sslkey'].some((name) => query.has(name));
  const given = [
    take(query, 'sslmode'),
    take(query, 'ssl'),
    environment.PGSSLMODE,
    environment.PGSSL,
  ].find(Boolean);
  const mode = (given ?? (hasFiles ? 'require' : 'prefer'))
    .replace(/^(?:true|1)$/, 'verify-full')
    .replace(/^(?:false|0)$/, 'disable');
  const modes = TLS_MODES.get(mode);
  if (!modes) throw new Error(`sslmode must be one of ${[...TLS_MODES.keys()].join(', ')}`);
  if (query.get('sslaccept') === 'strict' && mode !== 'disable') return ['verify-full'];
  if (mode === 'no-verify') query.delete('sslrootcert');
  if (mode.startsWith('verify') && !query.has('sslrootcert')) {
    const usual = join(homedir(), '.postgresql', 'root.crt');
    const file = environment.PGSSLROOTCERT || (existsSync(usual) && usual);
    if (file) query.set('sslrootcert', file);
  }
  return modes;
}

/** Reads a URL as libpq and hosting providers write it. A parameter not known here is passed on. */
export function readAddress(url: string, environment: Environment = process.env): Address {
  const [base = ''] = url.split('?', 1);
  const query = new URLSearchParams(url.slice(base.length));
  const saysPooled = query.get('pgbouncer') === 'true';
  const searchPath = takeSearchPath(query);
  const modes = takeTlsModes(query, environment);
  // The driver takes a standby for read-write.
  if (query.get('target_session_attrs') === 'read-write') {
    query.set('target_session_attrs', 'primary');
  }
  const kept = [...query].filter(
    ([name, value]) => !IGNORED.has(name.toLowerCase()) && !IGNORED.has(`${name}=${value}`),
  );
  const urls = modes.map(
    (mode) => `${base}?${new URLSearchParams([...kept, ['sslmode', mode]]).toString()}`,
  );
  return { urls, searchPath, saysPooled };
}

/** Where a URL points, without its password. */
export function placeOf(url: string): string {
  return url.replace(/^[^/]*\/\/(?:.*@)?/s, '').replace(/\?.*/s, '');
}
