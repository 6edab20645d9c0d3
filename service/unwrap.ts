import type { Reply } from './api';

export function unwrap<T>(reply: Reply<T>): T {
  if ('error' in reply) throw new Error(reply.error);
  return reply.result;
}
