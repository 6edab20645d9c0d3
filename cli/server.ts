import { readFileSync } from 'fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'http';
import type { AddressInfo } from 'net';
import { join } from 'path';
import type { Choice } from '../audit/environment';
import { asFields } from '../audit/json';
import { errorCode, InputError } from '../audit/text';
import { LINK_PATH } from '../runtime/debug/protocol';
import { readBody, readLinkInput } from '../service/link/http';
import { ServiceClient } from '../service/client';

const MAX_BODY_BYTES = 16 * 2 ** 20;

const PAGE = `<!doctype html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Label Lens</title>
<link rel="icon" href="data:,"></head><body><div id="app"></div><script src="/ui.js"></script></body></html>`;

const SAFETY_HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; img-src data: blob:; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array, headers = {}): void {
  response.writeHead(status, { ...SAFETY_HEADERS, 'Content-Type': `${type}; charset=utf-8`, ...headers }).end(body);
}

/** Another site can point a name of its own at 127.0.0.1, but cannot make the browser send our name as the Host. */
const isOurHost = ({ headers, socket }: IncomingMessage): boolean =>
  ['127.0.0.1', 'localhost'].some((name) => headers.host === `${name}:${socket.localPort}`);

/** A page of another origin cannot send JSON without a preflight, which is never granted. */
function isFromOurPage({ headers, method }: IncomingMessage): boolean {
  const isSameOrigin = headers.origin === undefined || headers.origin === `http://${headers.host}`;
  return method === 'POST' && isSameOrigin && headers['content-type'] === 'application/json';
}

/** A debug build is served from another port. It may report, which reads and writes nothing, but only from this computer. */
const isLocalPage = (origin: string): boolean => /^https?:\/\/(127\.0\.0\.1|localhost)(:\d+)?$/.test(origin);

/** Serves the panels on the loopback address. `defaults` fills in what the user has not switched. */
export async function startServer(
  root: string,
  port: number,
  defaults: Choice,
): Promise<{ url: string; server: Server }> {
  const service = new ServiceClient(root);
  const route = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const path = request.url!.split('?')[0];
    if (!isOurHost(request)) return send(response, 403, 'text/plain', 'Forbidden');
    if (path === '/') return send(response, 200, 'text/html', PAGE);
    if (path === '/ui.js') return send(response, 200, 'text/javascript', readFileSync(join(__dirname, 'ui.js')));
    const origin = request.headers.origin ?? '';
    if (path === LINK_PATH && isLocalPage(origin)) {
      const orders = JSON.stringify(service.link.receive(await readLinkInput(request)));
      return send(response, 200, 'application/json', orders, { 'Access-Control-Allow-Origin': origin });
    }
    if (!path.startsWith('/api/')) return send(response, 404, 'text/plain', 'Not found');
    if (!isFromOurPage(request)) return send(response, 403, 'text/plain', 'Forbidden');

    const method = path.slice('/api/'.length);
    const body = asFields(JSON.parse(await readBody(request, MAX_BODY_BYTES)));
    if (method === 'cancel') service.cancel();
    if (['cancel', 'status', 'view'].includes(method)) {
      const result = method === 'view' ? service.link.view(body) : service.status;
      return send(response, 200, 'application/json', JSON.stringify({ result }));
    }
    send(response, 200, 'application/json', await service.call(method, JSON.stringify({ ...defaults, ...body })), {
      'Content-Encoding': 'gzip',
    });
  };

  const server = createServer((request, response) => {
    route(request, response).catch((error: Error) => send(response, 400, 'text/plain', error.message));
  });
  server.on('close', () => void service.close());
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => {
      const taken = {
        en: `Port ${port} is in use. Choose another with --port.`,
        zh: `端口 ${port} 已被占用，请用 --port 另选一个。`,
      };
      reject(errorCode(error) === 'EADDRINUSE' ? new InputError(taken) : error);
    });
    server.listen(port, '127.0.0.1', resolve);
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}
