import type { Language } from '../audit/text';
import type { Status } from '../service/api';
import { unwrap } from '../service/unwrap';
import type { Host } from './host';
import { translateTo } from './shared/words';

export function browserHost(): Host {
  const preferred = new URLSearchParams(location.search).get('lang') ?? navigator.language;
  const language: Language = preferred.startsWith('zh') ? 'zh' : 'en';

  async function post<T>(method: string, request: object = {}): Promise<T> {
    const body = JSON.stringify({ ...request, language });
    const response = await fetch(`/api/${method}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
    }).catch(() => {
      throw new Error(translateTo(language)('status.offline'));
    });
    return unwrap<T>(response.ok ? await response.json() : { error: await response.text() });
  }

  // Files are edited in other windows, so coming back to this one is when they may have changed.
  let revision = 0;
  addEventListener('focus', () => revision++);
  return {
    language,
    call: post,
    status: () => post<Status>('status').then((status) => ({ ...status, revision: status.revision + revision })),
    view: (request) => post('view', request),
    openAtlasViewer: () => void open(`/?panel=atlas&lang=${language}`, 'label-lens-atlas'),
    cancel: () => post('cancel'),
  };
}
