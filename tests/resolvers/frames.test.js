import { once } from 'node:events';
import t from 'tap';
import WebSocket, { WebSocketServer } from 'ws';
import { FrameWriter } from '#src/resolvers/websocket/frames.js';

/** What a stock client hears, up to the close, of a server that does this. */
async function heard(act) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket, request) =>
    act(new FrameWriter(socket, request.socket), socket, request.socket),
  );
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const messages = [];
  client.on('message', (data, binary) => messages.push(binary ? data : String(data)));
  const [code] = await once(client, 'close');
  server.close();
  return { messages, code };
}

t.test('texts of every length form and script arrive whole and in order', async (t) => {
  const sizes = [0, 1, 41, 42, 125, 126, 127, 21_845, 21_846, 65_535, 65_536, 300_000];
  const texts = sizes.flatMap((size) => ['x', 'é', '€', '😀'].map((unit) => unit.repeat(size)));
  const { messages, code } = await heard((writer, socket) => {
    for (const text of texts) {
      writer.send(text);
      socket.ping();
    }
    setImmediate(() => socket.close(1000));
  });
  t.equal(messages.length, texts.length);
  t.ok(messages.every((message, index) => message === texts[index]));
  t.equal(code, 1000);
});

t.test('what is flushed comes before the close, and nothing follows it', async (t) => {
  let wroteLate;
  const result = await heard((writer, socket, transport) => {
    writer.send('before');
    writer.flush();
    socket.close(4400);
    const { bytesWritten } = transport;
    writer.send('after');
    writer.flush();
    wroteLate = transport.bytesWritten > bytesWritten;
  });
  t.strictSame(result, { messages: ['before'], code: 4400 });
  t.equal(wroteLate, false);
});
