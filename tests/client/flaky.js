/**
 * A `fetch` that goes to the real server, but first offers each request to `meddle`, which may
 * answer in its place. `send()` makes the real request.
 */
export function meddling(meddle) {
  const requests = [];
  const meddled = (url, options) => {
    const request = { url, ...options, at: performance.now(), send: () => fetch(url, options) };
    requests.push(request);
    return meddle(request, requests.length) ?? request.send();
  };
  return Object.assign(meddled, { requests });
}

/** The server's stream, cut off in the middle of its second event. */
export async function cutShort(request) {
  const response = await request.send();
  async function* chunks() {
    let received = '';
    let isFirstSent = false;
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      received += text;
      const [first, second] = received.split('\n\n');
      if (second === undefined) continue;
      if (!isFirstSent) yield `${first}\n\n`;
      isFirstSent = true;
      if (second === '') continue;
      yield second.startsWith(':') ? `${second}\n\n` : second.slice(0, second.length / 2);
      return;
    }
  }
  return new Response(ReadableStream.from(chunks()).pipeThrough(new TextEncoderStream()), response);
}
