import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Passes loopback connections on to the port `target`, so that they can be cut in mid-flight. */
export async function startRelay(target) {
  const sockets = new Set();
  const join = (from, to) => {
    sockets.add(from);
    from.setNoDelay().pipe(to);
    from.on('error', () => to.destroy());
    from.on('close', () => {
      sockets.delete(from);
      to.end();
    });
  };
  const server = createServer((inbound) => {
    const outbound = connect(relay.target, '127.0.0.1');
    join(inbound, outbound);
    join(outbound, inbound);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const relay = {
    target,
    port: server.address().port,
    cut() {
      for (const socket of sockets) socket.destroy();
    },
    close() {
      server.close();
      relay.cut();
    },
  };
  return relay;
}
