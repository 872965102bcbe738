import type { Command } from 'commander';
import { Remote, withRemoteOptions, type RemoteFlags } from '../remote.js';

async function run(name: string, flags: RemoteFlags & { agent?: boolean }): Promise<void> {
  type Credentials = { player: { id: string }; token: string };
  const profile = { name, kind: flags.agent ? 'AGENT' : 'HUMAN' };
  const { player, token } = await new Remote(flags).post<Credentials>('/v1/players', profile);
  console.log(`# Your player id is ${player.id}. The token is shown only this once.`);
  console.log(`export MEEPLEHALL_TOKEN=${token}`);
}

export function register(program: Command): void {
  withRemoteOptions(program.command('register'))
    .description('make an account on a server, and print its token')
    .argument('<name>', 'shown to everybody')
    .option('--agent', 'the account is for a program')
    .action(run);
}
