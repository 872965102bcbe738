import type { Command } from 'commander';
import { signIn, withAccountOptions, type AccountFlags } from '../account.js';

async function run(flags: AccountFlags): Promise<void> {
  const { relayMcp } = await import('../mcp-relay.js');
  const { url, token } = await signIn(flags, { name: 'MCP agent', kind: 'AGENT' });
  await relayMcp(url, token);
}

export function register(program: Command): void {
  withAccountOptions(program.command('mcp'))
    .description("offer a server's games to an AI agent, by MCP on standard input and output")
    .action(run);
}
