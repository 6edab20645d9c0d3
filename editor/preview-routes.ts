import type { IncomingMessage, ServerResponse } from 'http';
import { LINK_PATH, type Orders } from '../runtime/debug/protocol';
import { readLinkInput } from '../service/link/http';
import { askMain } from './messages';

/** Anyone on the LAN can reach the preview server. This passes on telemetry, and can ask for nothing else. */
async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const orders = await readLinkInput(request)
    .then((input) => askMain<Orders>('link', input))
    .catch(() => undefined);
  response.writeHead(orders ? 200 : 400, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(orders ?? {}));
}

export const get = [{ url: LINK_PATH, handle }];
export const post = get;
