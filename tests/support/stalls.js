import postgres from 'postgres';

async function connected(url, work) {
  const sql = postgres(url, { max: 1, onnotice: () => {} });
  try {
    return await work(sql);
  } finally {
    await sql.end();
  }
}

/** Awaits `meanwhile` while a table is locked against writes, as `create index` locks it. */
export function whileLocked(url, table, meanwhile) {
  return connected(url, (sql) =>
    sql.begin(async (tx) => {
      await tx`lock table ${tx(table)} in share mode`;
      await meanwhile();
    }),
  );
}

/**
 * Awaits `meanwhile` while the servers' connections are read-only. Those opened during the spell
 * stay so after it, as they do when a provider lifts a storage limit.
 */
export function whileReadOnly(url, meanwhile) {
  return connected(url, async (sql) => {
    const name = sql(new URL(url).pathname.slice(1));
    await sql`alter database ${name} set default_transaction_read_only = on`;
    try {
      await sql`
        select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and application_name = 'meeplehall'`;
      await meanwhile();
    } finally {
      await sql`alter database ${name} reset default_transaction_read_only`;
    }
  });
}
