import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Passes loopback connections on to the port `target`, so that they can be cut or frozen in mid-flight. */
export async function startRelay(target) {
  const sockets = new Set();
  let held = null;
  const join = (from, to) => {
    sockets.add(from);
    from
      .setNoDelay()
      .on('data', (chunk) => (held ? held.push(() => to.write(chunk)) : to.write(chunk)));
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
    /** Passes nothing on until the function that it returns is called. */
    freeze() {
      held = [];
      return () => {
        for (const pass of held) pass();
        held = null;
      };
    },
    close() {
      server.close();
      relay.cut();
    },
  };
  return relay;
}
