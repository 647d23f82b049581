// An HTTP server on loopback that stands in for a model's API.
import { once } from 'node:events';
import http from 'node:http';

/** Ends the program's run at its first request. */
export const REFUSAL = { status: 400, json: { error: { code: 400, message: 'The mock stops here.' } } };

function send(response, { status = 200, json, events }) {
  response.writeHead(status, { 'content-type': events ? 'text/event-stream' : 'application/json' });
  const frame = (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
  response.end(events ? events.map(frame).join('') : JSON.stringify(json));
}

/** While `use(url)` runs, `answer({ url, method, body })` gives each request `{ status, json }` or `{ events }`. */
export async function withMock(answer, use) {
  const server = http.createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray().catch(() => [])).toString();
    const body = text.startsWith('{') ? JSON.parse(text) : undefined;
    send(response, answer({ url: request.url, method: request.method, body }) ?? { status: 404, json: {} });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

/** Adds to what `use` returns the `requests` that went to a model's `route`. Each is answered by `reply(body)`. */
export async function withModel(route, reply, use) {
  const requests = [];
  const answer = ({ url, body }) => {
    if (!body || !route.test(url)) return REFUSAL;
    requests.push(body);
    return reply?.(body) ?? REFUSAL;
  };
  return { ...(await withMock(answer, use)), requests };
}
