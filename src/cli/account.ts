import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { Remote, withRemoteOptions, type RemoteFlags } from './remote.js';

export interface AccountFlags extends RemoteFlags {
  name?: string | undefined;
  tokenFile?: string | undefined;
}

/** Adds the options of a command that registers a player if it is given none. */
export function withAccountOptions(command: Command): Command {
  return withRemoteOptions(command)
    .option('--name <name>', 'the name to register, if there is no token')
    .option('--token-file <file>', 'read the token from this file, or register and keep it there');
}

/** The server with a token: the one given, the one kept in the file, or a new player's. */
export async function signIn(flags: AccountFlags, profile: { name: string; kind: string }) {
  const { tokenFile, name = profile.name } = flags;
  const kept = tokenFile && existsSync(tokenFile) ? readFileSync(tokenFile, 'utf8') : undefined;
  const { url, token: known } = new Remote({ url: flags.url, token: flags.token ?? kept });
  if (known) return { url, token: known };
  const { player, token } = await new Remote({ url }).post<{
    player: { id: string };
    token: string;
  }>('/v1/players', { ...profile, name });
  if (tokenFile) writeFileSync(tokenFile, `${token}\n`, { mode: 0o600 });
  const advice = tokenFile ? '' : ' Give --token-file to keep an account between runs.';
  console.error(`Registered as player ${player.id}.${advice}`);
  return { url, token };
}
