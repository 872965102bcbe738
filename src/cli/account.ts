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

/** Makes the file if need be, so that a bad path fails before there is a token to lose. */
function readTokenFile(file: string): string {
  try {
    if (!existsSync(file)) writeFileSync(file, '', { mode: 0o600 });
    return readFileSync(file, 'utf8');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot keep a token in ${file}: ${code}.`, { cause: error });
  }
}

/** The server with a token: the one given, the one kept in the file, or a new player's. */
export async function signIn(flags: AccountFlags, profile: { name: string; kind: string }) {
  const { tokenFile, name = profile.name } = flags;
  const given = flags.token ?? (tokenFile && readTokenFile(tokenFile));
  const { url, token: known } = new Remote({ url: flags.url, token: given });
  if (known) return { url, token: known };
  const { player, token } = await new Remote({ url }).post<{
    player: { id: string };
    token: string;
  }>('/v1/players', { ...profile, name });
  console.error(`Registered as player ${player.id}.`);
  if (tokenFile) writeFileSync(tokenFile, `${token}\n`);
  // An agent's standard error goes to its host's log, which is no place for a token.
  else if (profile.kind === 'AGENT') console.error('Give --token-file to keep an account.');
  else console.error(`To come back as that player: export MEEPLEHALL_TOKEN=${token}`);
  return { url, token };
}
