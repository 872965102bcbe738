import { once } from 'node:events';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { ErrorCode, isJSONRPCRequest } from '@modelcontextprotocol/sdk/types.js';

/**
 * Passes MCP messages between standard input and output and a server's `/mcp`, until the input
 * ends. The server keeps no session, so this outlives its restarts.
 */
export async function relayMcp(url: string, token: string): Promise<void> {
  const local = new StdioServerTransport();
  const remote = new StreamableHTTPClientTransport(new URL(`${url}/mcp`), {
    requestInit: { headers: { authorization: `Bearer ${token}` } },
  });
  remote.onmessage = (message) => void local.send(message);
  local.onmessage = (message) => {
    remote.send(message).catch(async (cause: unknown) => {
      if (!isJSONRPCRequest(message)) return;
      const text = `The call to ${url} failed, and may or may not have taken effect: ${String(cause)}`;
      const error = { code: ErrorCode.InternalError, message: text };
      await local.send({ jsonrpc: '2.0', id: message.id, error });
    });
  };
  local.onerror = (cause) => {
    const error =
      cause instanceof SyntaxError
        ? { code: ErrorCode.ParseError, message: 'That line is not valid JSON.' }
        : { code: ErrorCode.InvalidRequest, message: 'Send one JSON-RPC 2.0 message a line.' };
    void local.send({ jsonrpc: '2.0', error });
  };
  await remote.start();
  await local.start();
  await once(process.stdin, 'end');
  await remote.close();
}
