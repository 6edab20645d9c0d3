import type { IncomingMessage } from 'http';
import { LINK_LIMITS } from '../../runtime/debug/protocol';

export async function readBody(request: IncomingMessage, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > maxBytes) throw new Error('The request is too large.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** A POST's whole message, or a GET's part of one. The editor's server may have read the body already. */
export async function readLinkInput(request: IncomingMessage & { body?: unknown }): Promise<unknown> {
  if (request.method === 'GET') return Object.fromEntries(new URL(request.url!, 'http://localhost').searchParams);
  return typeof request.body === 'string' ? request.body : readBody(request, LINK_LIMITS.messageLength);
}
