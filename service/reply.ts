import { gunzipSync, gzipSync } from 'zlib';
import { dig } from '../audit/json';
import { describeError, InputError } from '../audit/text';
import type { Reply } from './api';

export function errorReply(error: unknown, request: unknown): Reply<never> {
  if (!(error instanceof InputError)) console.error(error);
  return { error: describeError(error)[dig(request, 'language') === 'zh' ? 'zh' : 'en'] };
}

export const packReply = (reply: Reply<unknown>): Buffer => gzipSync(JSON.stringify(reply), { level: 1 });

export const unpackReply = <T>(bytes: Uint8Array): Reply<T> => JSON.parse(gunzipSync(bytes).toString());
