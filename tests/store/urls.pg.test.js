import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '#src/store/open.js';
import { findProgram, startCluster } from '../support/cluster.js';
import { startServer, until } from '../support/server.js';
import { checkPlay, psql } from './hall-checks.js';
import t from '../support/tap.js';

const cluster = await startCluster(['fsync=off']);
t.teardown(() => cluster.destroy());

async function ask(databaseUrl, expression) {
  const { run, close } = await openDatabase({ databaseUrl, databasePool: 1 });
  const [{ value }] = await run(`select (${expression}) as value`).finally(close);
  return value;
}

const usesTls = (url) => ask(url, 'select ssl from pg_stat_ssl where pid = pg_backend_pid()');

/** Writes a self-signed certificate for localhost into the cluster's folder. */
function certify(name) {
  const [key, certificate] = ['key', 'crt'].map((ending) =>
    join(cluster.data, `${name}.${ending}`),
  );
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'pipe' });
  const { uid, gid } = statSync(cluster.data);
  chownSync(key, uid, gid);
  chmodSync(key, 0o600);
  return certificate;
}

await t.test('URLs open as providers and other clients write them', async (t) => {
  for (const query of [
    'keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=5',
    'pgbouncer=true&connection_limit=1&pool_timeout=20',
    'schema=public&sslaccept=accept_invalid_certs',
    'supa=base-pooler.x&workaround=supabase-pooler.vercel',
    'target_session_attrs=any&gssencmode=disable&channel_binding=prefer&connect_timeout=10',
    'target_session_attrs=read-write&client_encoding=latin1',
    'ssl=false',
    'sslmode=',
  ]) {
    t.equal(await ask(`${cluster.url}?${query}`, "length('波')"), 1, query);
  }
});

await t.test('a schema can be named in any of the usual ways', async (t) => {
  await psql(cluster.url, 'create schema hall', 'create schema "My, Hall"');
  for (const [query, schema] of [
    ['schema=My,%20Hall', 'My, Hall'],
    ['currentSchema=HALL', 'hall'],
    ['search_path=$user,%22My,%20Hall%22,public', 'My, Hall'],
    ['options=-csearch_path%3Dmissing,hall', 'hall'],
    ['options=--search_path=%22My,%5C%20Hall%22', 'My, Hall'],
  ]) {
    for (const more of ['', '&pgbouncer=true']) {
      t.equal(
        await ask(`${cluster.url}?${query}${more}`, 'current_schema()'),
        schema,
        query + more,
      );
    }
  }
});

await t.test("the server's settings are passed on, and a mistyped name is refused", async (t) => {
  const query = 'application_name=mine&options=-c%20search_path=public%20-c%20work_mem=7MB';
  const both = "current_setting('application_name') || current_setting('work_mem')";
  t.equal(await ask(`${cluster.url}?${query}`, both), 'mine7MB');
  await t.rejects(usesTls(`${cluster.url}?sslmod=require`), /DATABASE_URL.*parameter "sslmod"$/);
  await t.rejects(usesTls(`${cluster.url}?gssencmode=require`), /parameter "gssencmode"/);
  await t.rejects(usesTls(`${cluster.url}?sslmode=yes`), /sslmode must be one of disable, allow/);
});

await t.test('of several hosts, read-write passes over a standby', async (t) => {
  const standby = await startCluster(['fsync=off'], { standbyOf: cluster });
  t.teardown(() => standby.destroy());
  const hosts = `127.0.0.1:${standby.port},127.0.0.1:${cluster.port}`;
  const url = `postgres://postgres@${hosts}/postgres?target_session_attrs=read-write`;
  t.equal(await ask(url, 'pg_is_in_recovery()'), false);
});

await t.test('a server without TLS is used unless TLS is required', async (t) => {
  t.equal(await usesTls(cluster.url), false);
  for (const mode of ['require', 'no-verify', 'verify-ca', 'verify-full']) {
    await t.rejects(usesTls(`${cluster.url}?sslmode=${mode}`), /does not support SSL/, mode);
  }
});

const needsOpenSsl = { skip: !findProgram('openssl') && 'OpenSSL is not installed' };

await t.test("sslmode means what libpq's does", needsOpenSsl, async (t) => {
  const [ours, another] = [certify('server'), certify('another')];
  const rules = [
    'hostssl all only_tls 127.0.0.1/32 trust',
    'hostnossl all only_plain 127.0.0.1/32 trust',
    'host all postgres 127.0.0.1/32 trust',
  ];
  writeFileSync(join(cluster.data, 'pg_hba.conf'), `${rules.join('\n')}\n`);
  await psql(
    cluster.url,
    'create user only_tls superuser',
    'create user only_plain',
    'alter system set ssl = on',
    'select pg_reload_conf()',
  );
  await until(() => usesTls(cluster.url));
  const at = (who, query) => `postgres://${who}:${cluster.port}/postgres?${query}`;
  for (const [who, query, expected] of [
    ['postgres@127.0.0.1', 'sslmode=disable', false],
    ['postgres@127.0.0.1', 'sslmode=allow', false],
    ['only_tls@127.0.0.1', 'sslmode=allow', true],
    ['only_tls@127.0.0.1', 'sslmode=disable', /no encryption/],
    ['only_tls@127.0.0.1', '', true],
    ['only_plain@127.0.0.1', '', false],
    ['only_plain@127.0.0.1', 'sslmode=require', /SSL encryption/],
    ['postgres@127.0.0.1', 'sslmode=require', true],
    ['postgres@127.0.0.1', `sslmode=require&sslrootcert=${another}`, /self-signed/],
    ['postgres@127.0.0.1', `sslmode=no-verify&sslrootcert=${another}`, true],
    ['postgres@127.0.0.1', `sslmode=verify-ca&sslrootcert=${ours}`, true],
    ['postgres@127.0.0.1', `sslmode=verify-ca&sslrootcert=${another}`, /self-signed/],
    ['postgres@127.0.0.1', `sslmode=verify-full&sslrootcert=${ours}`, /does not match/],
    ['postgres@localhost', `sslmode=verify-full&sslrootcert=${ours}`, true],
    ['postgres@localhost', 'sslmode=verify-full', /self-signed/],
    ['postgres@localhost', 'ssl=true', /self-signed/],
    ['postgres@localhost', 'sslmode=require&sslaccept=strict', /self-signed/],
    ['postgres@localhost', 'sslrootcert=system', /self-signed/],
    ['postgres@localhost', 'sslmode=verify-ca&sslrootcert=/no/such.crt', /no\/such.crt/],
  ]) {
    const name = `${who} ${query}`;
    if (expected instanceof RegExp) await t.rejects(usesTls(at(who, query)), expected, name);
    else t.equal(await usesTls(at(who, query)), expected, name);
  }
  await checkPlay(t, await startServer(t, { DATABASE_URL: at('only_tls@127.0.0.1', '') }));

  Object.assign(process.env, { PGSSLMODE: 'verify-full', PGSSLROOTCERT: ours });
  t.equal(await usesTls(at('postgres@localhost', '')), true);
  await t.rejects(usesTls(at('postgres@127.0.0.1', '')), /does not match/);
});
